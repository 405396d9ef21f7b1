"""An eager caller: challenges any bid that is not clearly likely."""

import random

from liars_dice.bots.plain import PlainBot
from liars_dice.bots.pricing import odds, raises_by_face
from liars_dice.engine.bids import Bid, Call
from liars_dice.engine.odds import chance
from liars_dice.engine.view import View, fault

DOUBT = (0.42, 0.62)
"""Its patience is drawn afresh from this range at each turn."""
CALZA = 0.35


class Caller(PlainBot):
    pounces_below, calls_calza = 0.15, True

    def raise_or_call(self, view: View, rng: random.Random) -> Bid | Call:
        standing = view.standing
        bids = [raises[0] for raises in raises_by_face(view)]
        if standing and (not bids or odds(view, standing) < rng.uniform(*DOUBT)):
            exact = chance(view, standing, exactly=True)
            better = exact > max(CALZA, 1 - odds(view, standing))
            return Call.CALZA if better and fault(view, Call.CALZA) is None else Call.LIAR
        return max(bids, key=lambda bid: odds(view, bid) + 0.1 * rng.random())


BOT = Caller()
