"""How likely a move's bid is: by the plain odds, by the bids, and whose bids made the gap."""

from math import comb

from liars_dice.analysis.results import Claim, Holding, Holdings, Odds
from liars_dice.bots.appraisal import Evaluator, Reading, read_chance
from liars_dice.engine.bids import ACE, FULL_HAND, Action, Bid, Call, Reroll, bid_of
from liars_dice.engine.odds import chance, full_hand_rolls
from liars_dice.engine.view import View, action_to_data

SWAYED = 0.05
"""A smaller gap between the plain odds and the reading is not worth a player's notice."""
NAMED = 2
"""The most seats that are named for it."""


def plain_holding(view: View, seat: int, bid: Bid) -> list[float]:
    """The chance that a seat's hidden dice are worth 0, 1, ... before it has said anything."""
    hidden = view.dice[seat] - len(view.sees(seat))
    sides = 2 if view.this_round.wild_for(bid) and bid.face != ACE else 1
    if view.rules.bonuses and hidden == FULL_HAND:
        return [rolls / 6**hidden for rolls in full_hand_rolls(sides)]
    p = sides / 6
    return [comb(hidden, k) * p**k * (1 - p) ** (hidden - k) for k in range(hidden + 1)]


def mean(holding: list[float]) -> float:
    return sum(worth * share for worth, share in enumerate(holding))


def _swayers(view: View, bid: Bid, reading: Reading, way: float) -> list[int]:
    """Those whose reading leans in that direction, or in either if it is 0, the furthest first."""
    movers = {seat for seat, _ in view.this_round.moves} - {view.seat}
    leans = {s: mean(reading[s]) - mean(plain_holding(view, s, bid)) for s in movers & {*reading}}
    sizes = {seat: lean * way if way else abs(lean) for seat, lean in leans.items()}
    ranked = sorted((seat for seat in sizes if sizes[seat] > 0), key=lambda seat: -sizes[seat])
    return [seat for seat in ranked[:NAMED] if 3 * sizes[seat] >= sizes[ranked[0]]]


def claim(judge: Evaluator, view: View, action: Action) -> Claim:
    on_a_bid = isinstance(action, Call) and view.this_round.passer is None
    bid, data = view.standing if on_a_bid else bid_of(action), action_to_data(action)
    if bid is None:
        return {"action": data, "plain": None, "read": None, "swayed_by": []}
    reading, exactly = judge.reading(view, bid), action is Call.CALZA
    if isinstance(action, Reroll):
        view = view.imagining(view.this_round.shown_by(view.seat) + action.shows)
        reading = reading | {view.seat: plain_holding(view, view.seat, bid)}
    plain = float(chance(view, bid, exactly=exactly))
    read = read_chance(view, bid, reading, exactly=exactly)
    way = 0 if exactly else read - plain
    swayers = _swayers(view, bid, reading, way) if abs(read - plain) >= SWAYED else []
    found = Claim(action=data, plain=plain, read=read, swayed_by=swayers)
    if isinstance(action, Bid) and (standing := view.standing) and view.this_round.passer is None:
        found["doubt"] = 1 - read_chance(view, standing, judge.reading(view, standing))
    return found


def read(judge: Evaluator, view: View, bid: Bid | None, *, exactly: bool = False) -> float | None:
    return read_chance(view, bid, judge.reading(view, bid), exactly=exactly) if bid else None


def odds_of(judge: Evaluator, view: View, made: Claim, action: Action) -> Odds:
    standing, bids = view.standing, bid_of(action) is not None
    return {
        "plain": made["plain"] if bids else None,
        "read": made["read"] if bids else None,
        "standing_plain": float(chance(view, standing)) if standing else None,
        "standing_read": read(judge, view, standing),
    }


def holdings(judge: Evaluator, view: View, bid: Bid) -> Holdings:
    seats = [
        Holding(seat=seat, before=plain_holding(view, seat, bid), after=after)
        for seat, after in judge.reading(view, bid).items()
        if seat != view.seat
    ]
    return {"bid": action_to_data(bid), "seats": seats}
