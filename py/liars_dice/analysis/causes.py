"""Why a move was an error, from how it differs from the better one. docs/review.md lists them."""

from liars_dice.analysis.claims import SWAYED
from liars_dice.analysis.results import Cause, Claim, Grounds
from liars_dice.engine.bids import FACES, Bid, Call, Move, Reroll, bid_of, strength
from liars_dice.engine.view import View, action_from_data

KNOWN_BLUFFS, KNOWN_SHARE = 3, 0.3
"""A known bluffer has been seen to bid a face that they lacked so many times, and this often."""


def bluffs_seen(view: View, seat: int) -> list[int]:
    """Its bids on a face that it did not hold, and all its bids, where it could see its dice."""
    held = [
        reveal.this_round.worth(reveal.hands[seat], bid)
        for reveal in view.reveals
        # After a re-roll the dice that were lifted are not those that it bid on.
        if reveal.this_round.sight == "own" and not reveal.this_round.shown_by(seat)
        for bidder, bid in reveal.bids
        if bidder == seat and seat not in reveal.guessed
    ]
    return [held.count(0), len(held)]


def backers(view: View, called: Claim) -> list[int]:
    """Those whose bids on its face made the standing bid likelier than the plain odds say."""
    if (called["read"] or 0) <= (called["plain"] or 0):
        return []
    named = {seat for seat, bid in view.bids if bid.face == view.bids[-1][1].face}
    return [seat for seat in called["swayed_by"] if seat in named]


def pointers(played: Claim, better: Claim) -> list[int]:
    """Those whose bids spoke for the better bid, or else against the one that was made."""
    if better["swayed_by"] and (better["read"] or 0) > (better["plain"] or 0):
        return better["swayed_by"]
    return played["swayed_by"] if (played["read"] or 0) < (played["plain"] or 0) else []


def _of_a_raise(view: View, bid: Bid, other: Bid, played: Claim, better: Claim) -> Cause:
    if (better["read"] or 0) - (played["read"] or 0) >= SWAYED:
        looked_safe = bid.face != other.face and (played["plain"] or 0) >= (better["plain"] or 0)
        return "ignored-bids" if looked_safe and pointers(played, better) else "overbid"
    held = {face: view.this_round.worth(view.hand, Bid(1, face, bid.plain)) for face in FACES}
    if held[bid.face] == max(held.values()) > held[other.face]:
        return "gave-away"
    if not view.bids and strength(bid, view.wild)[0] < strength(other, view.wild)[0]:
        return "opened-low"
    return "overbid" if bid.face == other.face and bid > other else "easy-answer"


def cause_of(view: View, grounds: Grounds) -> Cause:
    made, wanted = grounds["played"], grounds["better"]
    played = action_from_data(made["action"])
    if wanted is None:
        return "out-of-turn"
    better = action_from_data(wanted["action"])
    if played is Call.CALZA:
        return "rash-calza"
    on_a_pass = view.this_round.passer is not None and Call.LIAR in (played, better)
    if on_a_pass or isinstance(played, Move) or isinstance(better, Move):
        return "house-move"
    if played is Call.LIAR:
        return "called-backed" if backers(view, made) else "called-early"
    if isinstance(better, Call):
        bluffs, bids = grounds["bluffs"]
        known = better is Call.LIAR and bluffs >= max(KNOWN_BLUFFS, KNOWN_SHARE * bids)
        return "believed-bluffer" if known else "missed-call"
    bid, other = bid_of(played), bid_of(better)
    assert bid is not None and other is not None
    if bid == other or isinstance(played, Reroll) != isinstance(better, Reroll):
        return "house-move"
    return _of_a_raise(view, bid, other, made, wanted)
