"""What a link seats unless it names another: the safest raise, and a call below one in three."""

import random

from liars_dice.bots.plain import PlainBot
from liars_dice.bots.pricing import safest_raise
from liars_dice.engine.bids import Bid, Call
from liars_dice.engine.odds import rolls
from liars_dice.engine.view import View


class Steady(PlainBot):
    def raise_or_call(self, view: View, rng: random.Random) -> Bid | Call:
        standing, every = view.standing, 6**view.unseen
        if standing and 3 * rolls(view, standing) < every:
            return Call.LIAR
        safest = safest_raise(view)
        if safest is None or (standing and 3 * safest[1] < every):
            return Call.LIAR
        return safest[0]


BOT = Steady()
