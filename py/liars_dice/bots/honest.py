"""A never-bluffer: bids only on a face that it holds, and only what is likelier than not."""

import random

from liars_dice.bots.plain import PlainBot
from liars_dice.bots.pricing import held, odds, raises_by_face
from liars_dice.engine.bids import Bid, Call
from liars_dice.engine.view import View

DOUBT = 0.25
BELIEF = 0.5
SURE = 0.85


class Honest(PlainBot):
    def raise_or_call(self, view: View, rng: random.Random) -> Bid | Call:
        standing = view.standing
        if standing and odds(view, standing) < DOUBT:
            return Call.LIAR
        bids = [
            next((bid for bid in reversed(raises) if odds(view, bid) >= SURE), raises[0])
            for raises in raises_by_face(view)
        ]
        # With its hand hidden from it, no bid of its own can be a bluff.
        backed = [bid for bid in bids if held(view, bid) or not view.hand]
        if believed := [bid for bid in backed if odds(view, bid) >= BELIEF]:
            return max(believed, key=lambda bid: (held(view, bid), odds(view, bid), rng.random()))
        # An opener must bid, even one whose only dice are aces that it may not open on.
        return Call.LIAR if standing else max(bids, key=lambda bid: odds(view, bid))


BOT = Honest()
