"""The strongest opponent. docs/bots.md says how it works and how well it does."""

import random

import numpy as np

from liars_dice.bots.expert.book import look_up
from liars_dice.bots.expert.habits import learn
from liars_dice.bots.expert.reading import Reading
from liars_dice.bots.expert.search import weigh
from liars_dice.bots.reader import BOT as READER
from liars_dice.engine.bids import Action, Call
from liars_dice.engine.rules import later_fields
from liars_dice.engine.view import View

TABLES = 256
MIXING = 0.01
"""An action worse by this share of the round's stake is played e times less often."""
# The book is safe, but takes little from a weak player. So a last rival is played by their habits
# instead, once the reveals show them to be this regular, or to bluff this seldom.
REGULAR, CANDID = 0.8, 0.1


def book_moves(view: View) -> dict[Action, int]:
    """The solved strategy here, where the expert would follow it."""
    if not (moves := look_up(view)):
        return {}
    rival = next(habits for seat, habits in learn(view).items() if view.dice[seat])
    return {} if rival.regularity > REGULAR or rival.bluffing < CANDID else moves


class Expert:
    """Its search knows the rules of version 1 only. Under any others it plays as `reader` does."""

    def interrupt(self, view: View, rng: random.Random) -> Call | None:
        return READER.interrupt(view, rng)

    def choose(self, view: View, rng: random.Random) -> Action:
        if later_fields(view.rules):
            return READER.choose(view, rng)
        if moves := book_moves(view):
            return rng.choices(list(moves), list(moves.values()))[0]
        weighed = weigh(Reading(view), rng, TABLES)
        weights = np.exp((weighed.wins - weighed.wins.max()) / (MIXING * weighed.stake))
        return rng.choices(weighed.actions, weights.tolist())[0]


BOT = Expert()
