"""An opponent that jumps to the strongest bid it believes, and sometimes bluffs."""

import random
from fractions import Fraction

from liars_dice.bots.plain import PlainBot
from liars_dice.bots.pricing import safest_raise, strongest_raise
from liars_dice.engine.bids import FACES, Bid, Call
from liars_dice.engine.odds import chance
from liars_dice.engine.view import View, fault

DOUBT = Fraction(22, 100)
BELIEF = Fraction(2, 3)
CALZA = Fraction(28, 100)
BLUFF_RATE = 0.18


def strongest_believed(view: View) -> Bid | None:
    enough = -(-BELIEF.numerator * 6**view.unseen // BELIEF.denominator)
    return strongest_raise(view, enough)


class Bold(PlainBot):
    false_passes, calls_calza = 0.35, True

    def raise_or_call(self, view: View, rng: random.Random) -> Bid | Call:
        standing = view.standing
        if standing and chance(view, standing) < DOUBT:
            return Call.LIAR
        imagined = view
        if rng.random() < BLUFF_RATE:
            shown = view.this_round.shown_by(view.seat)
            imagined = view.imagining(shown + tuple(rng.choice(FACES) for _ in view.hidden))
        if believed := strongest_believed(imagined):
            return believed
        may_calza = standing and fault(view, Call.CALZA) is None
        if standing and may_calza and chance(view, standing, exactly=True) > CALZA:
            return Call.CALZA
        safest = safest_raise(view)
        if safest is None or (standing and chance(view, safest[0]) < DOUBT):
            return Call.LIAR
        return safest[0]


BOT = Bold()
