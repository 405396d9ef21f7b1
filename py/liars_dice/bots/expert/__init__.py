"""The strongest opponent, and the judge of reviews. docs/bots.md says how it works."""

import random
from collections.abc import Mapping

from liars_dice.bots.expert.appraising import Appraiser
from liars_dice.bots.expert.network import network_from
from liars_dice.bots.habit_counts import Habits
from liars_dice.engine.bids import Action, Call
from liars_dice.engine.view import View


class Expert(Appraiser):
    """A bot, and an `Evaluator`."""

    def choose(self, view: View, rng: random.Random) -> Action:
        policy = self.policy(view)
        return rng.choices(list(policy), list(policy.values()))[0]

    def interrupt(self, view: View, rng: random.Random) -> Call | None:
        return next((call for call in self.appraise(view).policy if isinstance(call, Call)), None)

    def remembering(self, habits: Mapping[int, Habits]) -> "Expert":
        return Expert(self._network, habits)


def from_weights(data: bytes) -> Expert:
    """A bot that plays by weights from `liars-dice train`, and by no book."""
    return Expert(network_from(data))


BOT = Expert()
