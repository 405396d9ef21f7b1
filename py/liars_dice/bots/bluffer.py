"""A constant bluffer: bids on what it does not hold, and lets the others build on it."""

import random

from liars_dice.bots.plain import PlainBot
from liars_dice.bots.pricing import held, odds, raises_by_face
from liars_dice.engine.bids import Bid, Call
from liars_dice.engine.odds import ways
from liars_dice.engine.view import View

DOUBT = 0.3
PLAUSIBLE = 0.4
CONFIDENT = 0.65


class Bluffer(PlainBot):
    false_passes = 0.7

    def raise_or_call(self, view: View, rng: random.Random) -> Bid | Call:
        standing, total = view.standing, sum(view.dice)
        if standing and odds(view, standing) < DOUBT:
            return Call.LIAR

        def sounds(bid: Bid) -> float:
            """The chance of a bid to someone who has seen no dice."""
            rolls: int = 6**total
            return ways((), total, bid, view.wild) / rolls

        bids = [
            next((bid for bid in reversed(raises) if sounds(bid) >= CONFIDENT), raises[0])
            for raises in raises_by_face(view)
        ]
        if bluffs := [bid for bid in bids if sounds(bid) >= PLAUSIBLE]:
            return min(bluffs, key=lambda b: held(view, b) + rng.random())
        # No bluff would be believed, so it raises only with some hope of being right.
        hope = max(bids, key=lambda bid: odds(view, bid), default=None)
        if hope is None or (standing and odds(view, hope) < 1 - odds(view, standing)):
            return Call.LIAR
        return hope


BOT = Bluffer()
