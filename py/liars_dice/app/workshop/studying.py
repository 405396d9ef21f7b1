"""Runs `exploit` on a player's bot, a little at a time. Only the sandbox may import this."""

import random
import time
from collections.abc import Iterator
from typing import Any

from liars_dice.app.workshop import running
from liars_dice.app.workshop.findings import FindingData
from liars_dice.app.workshop.running import FaultError, OwnBot
from liars_dice.arena.exploit import FLOOR, Effort, Exploit, steps
from liars_dice.arena.games import BotFault
from liars_dice.engine.bids import Action
from liars_dice.engine.rules import Rules
from liars_dice.engine.view import View, action_to_data

SLICE = 0.5
"""Seconds. The page shuts down a sandbox that is silent for long."""
QUESTIONS, LINES = 20_000, 5


class _Watched:
    """The bot, with each of its faults traced to a line."""

    def __init__(self, own: OwnBot, label: str) -> None:
        self._own, self._label = own, label
        if own.has_policy(label):
            self.policy = self._policy

    def choose(self, view: View, rng: random.Random) -> Action:
        action = self._own.move(self._label, view, rng)
        assert action is not None
        return action

    def _policy(self, view: View) -> Any:
        return self._own.policy(self._label, view)


_under_way: dict[str, Iterator[float | Exploit]] = {}


def _as_data(found: Exploit) -> FindingData:
    lines = [
        ([(who == "bot", action_to_data(move)) for who, move in line.moves], line.chance, line.wins)
        for line in found.lines[:LINES]
    ]
    return {"wins": found.wins, "exact": found.exact, "interval": found.interval, "lines": lines}


def go_on(run: str, rules: Rules, dice: tuple[int, int]) -> float | FindingData:
    """The share that is done, or the finding. A new `run` starts afresh. Raises FaultError."""
    if run not in _under_way:
        effort = Effort(floor=0.0 if dice == (1, 1) else FLOOR, questions=QUESTIONS)
        _under_way.clear()
        _under_way[run] = steps(_Watched(running.in_hand(), run), rules, dice, effort)
    deadline = time.monotonic() + SLICE
    try:
        while not isinstance(step := next(_under_way[run]), Exploit):
            if time.monotonic() >= deadline:
                return step
    except BotFault as error:
        _under_way.clear()
        if isinstance(error.__cause__, FaultError):
            raise error.__cause__ from None
        raise FaultError({"kind": "policy"}) from None
    _under_way.clear()
    return _as_data(step)
