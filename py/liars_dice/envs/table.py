"""A table as a PettingZoo AEC environment."""

import operator
import random
from typing import Any, Literal, get_args

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from pettingzoo import AECEnv

from liars_dice.engine.bids import Action
from liars_dice.engine.game import Game, interrupters
from liars_dice.engine.rules import Rules
from liars_dice.envs import actions, observation
from liars_dice.envs.actions import BLANK, Draft

Reward = Literal["game", "round"]


class Table(AECEnv):  # type: ignore[misc]
    metadata = {  # noqa: RUF012
        "name": f"liars_dice_v{observation.VERSION}",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, players: int, reward: Reward, render_mode: str | None) -> None:
        super().__init__()
        if reward not in get_args(Reward):
            raise ValueError(f'The reward is "game" or "round", not {reward!r}.')
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f'The render mode is "ansi", "human" or None, not {render_mode!r}.')
        self.game = Game.start(rules, players=players)
        self.render_mode, self._reward, self._rng = render_mode, reward, random.Random()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        ids, size = actions.count(rules.dice * players), observation.size(players, rules.dice)
        self.action_spaces = {agent: spaces.Discrete(ids) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (ids,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.reset()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = random.Random(int(seed))
        deal, players = f"{self._rng.getrandbits(80):020x}", len(self.possible_agents)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._reach(Game.start(self.game.rules, players=players, seed=deal))

    @property
    def awaited(self) -> int | None:
        """Those who may call out of turn are asked before the player on turn."""
        return next(iter(self._unasked), self.game.turn)

    def mask(self, seat: int) -> actions.Mask:
        if seat != self.awaited:
            return np.zeros(self.action_spaces[self.possible_agents[seat]].n, np.int8)
        return actions.mask(self.game.view(seat), self._draft)

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        draft = self._draft if seat == self.awaited else BLANK
        seen = observation.observe(self.game.view(seat), draft)
        return {"observation": seen, "action_mask": self.mask(seat)}

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise ResetNeeded("The game is over, and every agent has left. Call reset() first.")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
        elif action is None:
            raise ValueError(f"{self.agent_selection} is still in the game, and needs an action.")
        else:
            seat = self.possible_agents.index(self.agent_selection)
            self.play(actions.take(operator.index(action), self._draft, self.mask(seat)))

    def play(self, move: Action | Draft | None) -> None:
        """As `step`, with the engine's own move in place of an id."""
        before, agent = self.game, self.agent_selection
        if isinstance(move, Draft):
            self._draft = move
        elif move is None and self._unasked:
            self._unasked.pop(0)
            self._select()
        else:
            self._reach(before.play(move, self.awaited))  # type: ignore[arg-type]
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        if len(self.game.reveals) > len(before.reveals):
            self._pay()

    def forfeit(self, seat: int) -> float:
        """A reward for giving up now, which no way of playing on could be worse than."""
        if self._reward == "game":
            return -1.0
        return -float(self.game.left[seat] + (self.game.rules.lives or self.game.rules.dice))

    def _reach(self, game: Game) -> None:
        self.game, self._draft, self._unasked = game, BLANK, interrupters(game)
        self._select()

    def _select(self) -> None:
        if self.awaited is not None:
            self.agent_selection = self.possible_agents[self.awaited]

    def _pay(self) -> None:
        """All agents end together, since a trainer stops the episode at the first that ends."""
        game, rivals = self.game, len(self.possible_agents) - 1
        reveal = game.reveals[-1]
        for seat, (agent, change) in enumerate(zip(self.agents, reveal.changes, strict=True)):
            self.terminations[agent] = game.turn is None
            if not reveal.hands[seat]:
                continue
            if self._reward == "round":
                self.rewards[agent] = change - (sum(reveal.changes) - change) / rivals
            elif game.turn is None or not game.left[seat]:
                self.rewards[agent] = 1.0 if seat == game.winner else -1 / rivals
        self._accumulate_rewards()

    def owed(self, seat: int) -> float:
        """What a seat has been paid since it last acted."""
        return self._cumulative_rewards[self.possible_agents[seat]]

    def render(self) -> str | None:
        """The game's record. It has the seed, so it is for people and not for agents."""
        if self.render_mode == "human":
            print(self.game.record())
        return self.game.record() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open."""


def env(
    rules: Rules | str = "classic",
    players: int = 4,
    *,
    reward: Reward = "game",
    render_mode: str | None = None,
) -> Table:
    """A table under these rules, or under the preset of this name."""
    chosen = Rules.preset(rules) if isinstance(rules, str) else rules
    return Table(chosen, players, reward, render_mode)
