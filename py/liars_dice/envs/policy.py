"""A trained policy as a bot."""

import random
from collections.abc import Callable
from typing import SupportsInt, cast

import numpy as np
from numpy.typing import NDArray

from liars_dice.bots import Bot
from liars_dice.engine.bids import Action, Call
from liars_dice.engine.view import View
from liars_dice.envs import actions
from liars_dice.envs.actions import BLANK, Draft
from liars_dice.envs.observation import VERSION, Observation, observe

Policy = Callable[[Observation, NDArray[np.bool_]], SupportsInt]


class _PolicyBot:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy

    def _move(self, view: View) -> Action | None:
        move: Action | Draft | None = BLANK
        while isinstance(move, Draft):
            legal = actions.mask(view, move)
            number = self._policy(observe(view, move), legal.astype(bool))
            move = actions.take(int(number), move, legal)
        return move

    def choose(self, view: View, rng: random.Random) -> Action:
        return cast(Action, self._move(view))

    def interrupt(self, view: View, rng: random.Random) -> Call | None:
        return cast("Call | None", self._move(view))


def as_bot(policy: Policy, *, version: int = VERSION) -> Bot:
    """`policy(observation, mask)` gives an action id. `version` is the one that it learned on."""
    if version != VERSION:
        raise ValueError(f"This release has version {VERSION} of the observation, not {version}.")
    return _PolicyBot(policy)
