"""A beginner: shows its hand, creeps up one step at a time, and calls by the sound of a bid."""

import random

from liars_dice.bots.plain import PlainBot
from liars_dice.bots.pricing import held, odds, raises_by_face
from liars_dice.engine.bids import ACE, Bid, Call
from liars_dice.engine.view import View


class Easy(PlainBot):
    def raise_or_call(self, view: View, rng: random.Random) -> Bid | Call:
        standing, by_face = view.standing, raises_by_face(view)
        if standing:
            chance = odds(view, standing)
            if not by_face or chance == 0:
                return Call.LIAR
            # Short of a certainty, it goes by the size of the table and forgets its own dice.
            wild = view.this_round.wild_for(standing) and standing.face != ACE
            usual = sum(view.dice) / (3 if wild else 6)
            if chance < 1 and standing.quantity > usual + rng.uniform(-1, 2.5):
                return Call.LIAR
        bids = [raises[0] for raises in by_face]
        if standing and view.rules.plain_ones == "declared":
            # It stays with the kind of bid that stands, wild or plain, while it can.
            wild_for = view.this_round.wild_for
            bids = [bid for bid in bids if wild_for(bid) == wild_for(standing)] or bids
        return max(bids, key=lambda bid: held(view, bid) + 1.5 * rng.random())


BOT = Easy()
