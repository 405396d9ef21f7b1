"""The network's shape, written once for numpy and for PyTorch.

Each face is a row, and all six go through the same layers. Between layers they share what they
found, by their mean and their maximum. Arrays are [unit, face, table] or [unit, table].
"""

from abc import ABC, abstractmethod
from typing import Any

from liars_dice.bots.expert.counting import WORTHS
from liars_dice.bots.expert.menu import ACTIONS, BIDS, STEPS

PLAYER, READER, JUDGE = 96, 48, 32
"""Units in a layer."""

Array = Any


class Layers(ABC):
    @abstractmethod
    def linear(self, name: str, units: int, inputs: Array) -> Array: ...

    @abstractmethod
    def relu(self, values: Array) -> Array: ...

    @abstractmethod
    def joined(self, *parts: Array) -> Array:
        """Along the first axis."""

    @abstractmethod
    def greatest(self, rows: Array) -> Array:
        """Over the faces."""

    def _gathered(self, name: str, rows: Array, table: Array) -> Array:
        found = self.joined(table, rows.mean(1), self.greatest(rows))
        return table + self.relu(self.linear(name, len(table), found))

    def _spread(self, name: str, rows: Array, table: Array) -> Array:
        told = self.linear(f"{name}.told", len(table), table)
        return self.relu(self.linear(f"{name}.rows", len(table), rows) + told[:, None])

    def _body(self, name: str, units: int, rows: Array, table: Array) -> tuple[Array, Array]:
        table = self.relu(self.linear(f"{name}.table", units, table))
        rows = self._spread(f"{name}.0", rows, table)
        for layer in (1, 2):
            table = self._gathered(f"{name}.{layer}.table", rows, table)
            rows = rows + self._spread(f"{name}.{layer}", rows, table)
        return rows, table

    def reader(self, rows: Array, table: Array, odds: Array, column: Array, before: Array) -> Array:
        """[worth, wild or plain, face, table]: the logarithm of a reading, after one more move."""
        rows, _ = self._body("reader", READER, rows, table)
        found = self.linear("reader.out", 2 * WORTHS + len(odds), rows)
        by_odds = (found[2 * WORTHS :, None] * odds).sum(0)[:, None] * column[:, None]
        return before + found[: 2 * WORTHS].reshape(before.shape) + by_odds

    def player(self, rows: Array, table: Array, odds: Array) -> tuple[Array, Array, Array]:
        """[action, table]: the policy's logits, and the values in stakes. Then its last layer."""
        rows, table = self._body("player", PLAYER, rows, table)
        table = self._gathered("player.3.table", rows, table)
        odds = odds.reshape(len(odds), 2 * STEPS, 6, -1)

        def head(name: str) -> Array:
            # A face's row also says how much the odds count for, which then holds for all steps.
            found = self.linear(f"{name}.bids.out", 2 * STEPS + len(odds), rows)
            bids = found[: 2 * STEPS] + (found[2 * STEPS :, None] * odds).sum(0)
            others = self.linear(f"{name}.others.out", ACTIONS - BIDS, table)
            return self.joined(bids.reshape(BIDS, -1), others)

        return head("policy"), head("value"), table

    def judge(self, seats: Array, share: Array) -> tuple[Array, Array]:
        """[seat, table]: the logits of its winning, and of its being a creature of habit."""
        found = self.relu(self.linear("judge.seats", JUDGE, seats))
        found = self.linear("judge.out", 2, self.relu(self.linear("judge.1", JUDGE, found)))
        return share + found[0], found[1]
