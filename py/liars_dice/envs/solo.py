"""One learner against bots, as a Gymnasium environment."""

import random
from collections.abc import Sequence
from typing import Any, SupportsInt

import gymnasium
import numpy as np
from numpy.typing import NDArray

from liars_dice.bots import Bot, interruption, named
from liars_dice.engine.game import turn_key
from liars_dice.envs.observation import Observation
from liars_dice.envs.table import Table

Info = dict[str, Any]


class Solo(gymnasium.Env[Observation, SupportsInt]):
    def __init__(self, table: Table, rivals: Sequence[Bot]) -> None:
        self.table, self._rivals, self.seat = table, rivals, 0
        self.metadata = {"render_modes": table.metadata["render_modes"], "render_fps": 1}
        self.render_mode, agent = table.render_mode, table.possible_agents[0]
        self.observation_space = table.observation_space(agent)["observation"]
        self.action_space = table.action_space(agent)
        self._bots: dict[int, Bot] = {}
        self._playing = False

    @property
    def _agent(self) -> str:
        return self.table.possible_agents[self.seat]

    def action_masks(self) -> NDArray[np.bool_]:
        """By the name that sb3-contrib looks for."""
        return self.table.mask(self.seat).astype(bool)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._playing = False
        # Under some rules a seat can be out before it has moved.
        while not self._playing:
            self.seat, *others = map(int, self.np_random.permutation(len(self._rivals) + 1))
            self._bots = dict(zip(others, self._rivals, strict=True))
            self.table.reset(int(self.np_random.integers(2**63)))
            self._play_the_bots()
        return self._seen()

    def step(self, action: SupportsInt) -> tuple[Observation, float, bool, bool, Info]:
        if not self._playing:
            raise gymnasium.error.ResetNeeded("No game is under way. Call reset() first.")
        number, legal = int(action), self.action_masks()
        if 0 <= number < len(legal) and not legal[number]:
            # A library that knows nothing of masks must still be able to learn.
            self._playing, (seen, info) = False, self._seen()
            return seen, self.table.forfeit(self.seat), True, False, info | {"illegal": True}
        self.table.step(number)
        self._play_the_bots()
        seen, info = self._seen()
        return seen, self.table.owed(self.seat), not self._playing, False, info

    def render(self) -> Any:
        return self.table.render()

    def _seen(self) -> tuple[Observation, Info]:
        seen = self.table.observe(self._agent)
        return seen["observation"], {"action_mask": seen["action_mask"]}

    def _play_the_bots(self) -> None:
        table = self.table
        while table.game.left[self.seat] and (seat := table.awaited) not in (None, self.seat):
            assert seat is not None
            game = table.game
            bot, view, rng = self._bots[seat], game.view(seat), random.Random(turn_key(game, seat))
            table.play(bot.choose(view, rng) if seat == game.turn else interruption(bot, view, rng))
        self._playing = table.awaited == self.seat


def against(table: Table, bots: Sequence[Bot | str] | str) -> Solo:
    """`table` with a bot, or the name of one, in each seat but one. One name fills them all."""
    room = len(table.possible_agents) - 1
    rivals = [bots] * room if isinstance(bots, str) else bots
    if len(rivals) != room:
        raise ValueError(f"A table of {room + 1} has room for {room} bots, not {len(rivals)}.")
    return Solo(table, [named(bot) if isinstance(bot, str) else bot for bot in rivals])
