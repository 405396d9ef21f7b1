"""A reader of bids: takes each player to be long in the faces that they have bid."""

import random
from functools import lru_cache

from liars_dice.bots.plain import PlainBot
from liars_dice.bots.pricing import added, raises_by_face
from liars_dice.engine.bids import ACE, FULL_HAND, Bid, Call
from liars_dice.engine.odds import full_hand_rolls
from liars_dice.engine.view import View, fault

NAMED, FOLLOWED, PASSED_OVER = 2.2, 1.5, 0.8
"""What multiplies the odds on each of a player's dice: for a face that they brought up, one that
they only went along with, and one that they left alone when they bid."""
CONFIDENT = 0.75


@lru_cache(maxsize=1024)
def hidden_counts(hands: tuple[tuple[int, float], ...], sides: int, bonuses: bool) -> list[float]:
    """The chance of each count among hidden hands of (dice, lean), when `sides` faces count."""
    chances = [1.0]
    for dice, lean in hands:
        if bonuses and dice == FULL_HAND:
            weights = [n * lean ** min(k, dice) for k, n in enumerate(full_hand_rolls(sides))]
            chances = added(chances, [weight / sum(weights) for weight in weights])
            continue
        odds = sides / (6 - sides) * lean
        p = odds / (1 + odds)
        for _ in range(dice):
            chances = added(chances, [1 - p, p])
    return chances


def leans(view: View, face: int) -> dict[int, float]:
    current = view.this_round
    # A bid says nothing of dice that the bidder has not seen, or has thrown since.
    if current.sight != "own":
        return {}
    thrown = {seat for seat, _ in current.shown}
    lean: dict[int, float] = {}
    previous = None
    for seat, bid in current.bids:
        sign = PASSED_OVER if bid.face != face else FOLLOWED if previous == face else NAMED
        lean[seat] = 1 if seat in thrown else max(lean.get(seat, 0), sign)
        previous = bid.face
    return lean


def _table_counts(view: View, bid: Bid) -> list[float]:
    """The chance of each count on the whole table, from 0 up, for a bid of any quantity."""
    current, dice, lean = view.table.this_round, view.table.dice, leans(view, bid.face)
    seen = [*map(view.sees, range(len(dice)))]
    hidden = [(held - len(seen[seat]), lean.get(seat, 1)) for seat, held in enumerate(dice)]
    sides = 2 if current.wild_for(bid) and bid.face != ACE else 1
    known = sum(current.worth(hand, bid) for hand in seen)
    unknown = tuple(sorted(hand for hand in hidden if hand[0]))
    return [0.0] * known + hidden_counts(unknown, sides, current.rules.bonuses)


class Reader(PlainBot):
    false_passes, calls_calza = 0.25, True

    def raise_or_call(self, view: View, rng: random.Random) -> Bid | Call:
        known: dict[tuple[int, bool], list[float]] = {}

        def counts(bid: Bid) -> list[float]:
            """The chance of each count from the bid's quantity up."""
            if (bid.face, bid.plain) not in known:
                known[bid.face, bid.plain] = _table_counts(view, bid)
            return known[bid.face, bid.plain][bid.quantity :]

        def true(bid: Bid) -> float:
            return sum(counts(bid))

        # Each action is scored by its chance of being right.
        scores: dict[Bid | Call, float] = {}
        for raises in raises_by_face(view):
            bid = next((bid for bid in reversed(raises) if true(bid) >= CONFIDENT), raises[0])
            # A raise may also be raised in turn, and never tested.
            scores[bid] = min(true(bid), CONFIDENT) + 0.1 * rng.random() if true(bid) else -1
        if standing := view.standing:
            scores[Call.LIAR] = 1 - true(standing)
            if fault(view, Call.CALZA) is None:
                scores[Call.CALZA] = sum(counts(standing)[:1])
        return max(scores, key=lambda action: scores[action])


BOT = Reader()
