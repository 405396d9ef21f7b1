"""Each table's rules and its order of play, as arrays."""

from collections.abc import Sequence

import numpy as np

from liars_dice.bots.expert.arrays import SEATS, Flags, Small, either
from liars_dice.bots.expert.position import told
from liars_dice.bots.expert_shape import MOST_SEATS
from liars_dice.engine.rules import Rules


class RuleColumns:
    """Each table's own rules."""

    def __init__(self, rules: Sequence[Rules]) -> None:
        self._rules = rules
        self._columns: dict[tuple[object, ...], Flags] = {}
        self.told: Flags = np.array([told(each) for each in rules]).T.copy()
        self.dice, self.lives = self._numbers("dice"), self._numbers("lives")
        self.palifico, self.calza_penalty = (
            self._numbers("palifico"),
            self._numbers("calza_penalty"),
        )

    def _numbers(self, field: str) -> Small:
        return np.array([getattr(rules, field) for rules in self._rules], np.int8)

    def has(self, field: str, *values: str | bool) -> Flags:
        """Where a rule has one of these values."""
        if (key := (field, *values)) not in self._columns:
            self._columns[key] = np.array([getattr(r, field) in values for r in self._rules])
        return self._columns[key]


def next_seat(present: Flags, seat: Small, direction: Small | int = 1) -> Small:
    """The first seat that is present, going round from `seat` and coming to it last."""
    steps = (SEATS - seat) * direction
    steps += MOST_SEATS * (steps <= 0).view(np.int8)
    nearest = either(present, steps, MOST_SEATS).min(axis=0)
    found: Small = (seat + nearest * direction) % MOST_SEATS
    return found
