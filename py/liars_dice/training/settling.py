"""How the rounds at some tables of a batch end. `engine/settling.py` says it for one."""

from typing import TYPE_CHECKING

import numpy as np

from liars_dice.bots.expert.arrays import (
    NOBODY,
    SEATS,
    Flags,
    Places,
    Small,
    either,
    of_seat,
    total,
)
from liars_dice.bots.expert.counting import backs_a_pass, worth
from liars_dice.training.arrays import next_seat

if TYPE_CHECKING:
    from liars_dice.training.tables import Tables


class Challenge:
    """A call at each of `tables`. Its arrays cover only those."""

    def __init__(self, batch: "Tables", tables: Places, caller: Small, calza: Flags) -> None:
        self._batch, self._tables, self._caller, self._calza = batch, tables, caller, calza
        self._hands: Small = batch.hands.take(tables, axis=2)
        self._left: Small = batch.left.take(tables, axis=1)
        passer = batch.passer[tables]
        self._on_a_pass: Flags = passer != NOBODY
        self._challenged = either(self._on_a_pass, passer, batch.bidder[tables])
        self._surplus: Small = self._count() - batch.quantity[tables]
        doubted = (self._on_a_pass & ~self._backs_a_pass()) | (
            ~self._on_a_pass & (self._surplus < 0)
        )
        self._liar_was_right: Flags = doubted
        self.changes = self._changes()

    def _has(self, field: str, *values: str | bool) -> Flags:
        return self._batch.rules.has(field, *values)[self._tables]

    def _count(self) -> Small:
        batch, tables = self._batch, self._tables
        wild = batch.wild[tables] & ~batch.plain[tables]
        worths = worth(self._hands, wild, self._has("bonuses", True))
        return total(worths[batch.face[tables] - 1, :, np.arange(len(tables))].T)

    def _backs_a_pass(self) -> Flags:
        return backs_a_pass(of_seat(self._hands, self._challenged))

    def _changes(self) -> Small:
        rules, tables, surplus = self._batch.rules, self._tables, self._surplus
        caller, challenged = self._caller == SEATS, self._challenged == SEATS
        by_difference = self._has("loss", "difference") & ~self._on_a_pass
        wrong = (self._liar_was_right & challenged) | (~self._liar_was_right & caller)
        liar = either(
            by_difference & (surplus == 0),
            (~challenged).view(np.int8),
            wrong * either(by_difference, np.abs(surplus), 1),
        )
        most = either(rules.lives > 0, rules.lives, rules.dice)[tables]
        regained = caller & (of_seat(self._left, self._caller) < most)
        prize = either(
            self._has("calza_prize", "regain"), -regained.view(np.int8), (~caller).view(np.int8)
        )
        calza = either(surplus == 0, prize, caller * rules.calza_penalty[tables])
        return -np.minimum(either(self._calza, calza, liar), self._left)

    def next_round(self) -> tuple[Small, Flags]:
        """Who opens it, and whether it is palifico."""
        batch, tables, left = self._batch, self._tables, self._left + self.changes
        present, limited = left > 0, self._has("palifico_limited", True)
        fallen = (self.changes < 0) & present & (left == batch.rules.palifico[tables])
        fallen &= ~(limited & (batch.had_palifico[:, tables] | (total(present) <= 2)))
        palifico: Flags = fallen.any(axis=0) & (total(present) > 1)

        caller_opens = self._calza | (self._liar_was_right == self._has("opens", "winner"))
        opener = either(caller_opens, self._caller, self._challenged)
        in_turn = self._has("opens", "next")
        opener = either(in_turn, batch.opener[tables], opener)
        opener = either(in_turn | (of_seat(left, opener) == 0), next_seat(present, opener), opener)
        return either(palifico, next_seat(fallen, self._challenged), opener), palifico
