"""The arrays of a batch of tables. The last axis is always the table, which keeps numpy quick."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from liars_dice.engine.rules import MAX_PLAYERS, Rules

Small = NDArray[np.int8]
Flags = NDArray[np.bool_]
Places = NDArray[np.intp]

NOBODY = -1
SEATS: Small = np.arange(MAX_PLAYERS, dtype=np.int8)[:, None]
FACES: Small = np.arange(1, 7, dtype=np.int8)[:, None]


class Kind(IntEnum):
    """Of a move. A re-roll is a bid that shows dice."""

    BID = 0
    LIAR = 1
    CALZA = 2
    PASS = 3
    REVERSE = 4
    OBLIGE_OPEN = 5
    OBLIGE_CLOSED = 6


class Sight(IntEnum):
    """As `Round.sight`."""

    OWN = 0
    UNCHOSEN = 1
    OPEN = 2
    CLOSED = 3


class Moves(NamedTuple):
    """One for each table. All but `kind` and `seat` matter only to a bid."""

    kind: Small
    seat: Small
    quantity: Small
    face: Small
    plain: Flags
    shows: Small
    """[face, table]: how many to put on show."""


class RuleColumns:
    """Each table's own rules."""

    def __init__(self, rules: Sequence[Rules]) -> None:
        self._rules = rules
        self._columns: dict[tuple[object, ...], Flags] = {}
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


def either(where: Flags, these: Small | int, others: Small | int) -> Small:
    """`np.where`, by arithmetic, which is several times quicker on small numbers."""
    chosen: Small = others + where.view(np.int8) * (these - others)
    return chosen


def total(rows: Small | Flags) -> Small:
    added: Small = rows.sum(axis=0, dtype=np.int8)
    return added


def of_seat(rows: Small, seat: Small) -> Small:
    """From [seat, table], each table's entry for one seat."""
    return total(rows * (seat == SEATS))


def next_seat(present: Flags, seat: Small, direction: Small | int = 1) -> Small:
    """The first seat that is present, going round from `seat` and coming to it last."""
    steps = (SEATS - seat) * direction
    steps += MAX_PLAYERS * (steps <= 0).view(np.int8)
    nearest = either(present, steps, MAX_PLAYERS).min(axis=0)
    found: Small = (seat + nearest * direction) % MAX_PLAYERS
    return found
