"""The actions that the network chooses among, with the odds of each bid.

A bid is [step, way, face]. Way 0 is the ordinary bid. Way 1 is marked plain where the rules allow
that, and is otherwise a re-roll that shows the dice which count. Step 0 is the least raise, and
the other steps are quantities round the count that the seat expects.
"""

import numpy as np

from liars_dice.bots.expert.arrays import (
    ACES,
    FACES,
    Flags,
    Floats,
    Kind,
    Moves,
    Places,
    Small,
    either,
    total,
)
from liars_dice.bots.expert.counting import SPREADS, WORTHS, at_least, lot_of
from liars_dice.bots.expert.position import Position
from liars_dice.bots.expert.reading import Notes

STEPS = 8
BIDS = STEPS * 2 * 6
ACTIONS = BIDS + len(Kind) - 1
LIAR, CALZA = (BIDS + kind - 1 for kind in (Kind.LIAR, Kind.CALZA))
_STEPS: Small = np.arange(STEPS, dtype=np.int8)[:, None, None, None]


def offers_rerolls(position: Position) -> Flags:
    return position.has("reroll", True) & ~position.has("plain_ones", "declared")


def kept_dice(position: Position) -> Small:
    """[face shown, face bid, table]: the hidden dice that count, or else the lowest one."""
    hidden = position.hidden
    counting = hidden[:, None] * (
        (FACES[:, None] == FACES) | (ACES[:, None] & position.counts_aces[0])
    )
    lowest = (hidden > 0) & (hidden.cumsum(axis=0) == hidden)
    kept: Small = counting + lowest[:, None] * (total(counting) == 0)
    return kept


class Menu:
    def __init__(self, position: Position, notes: Notes, tables: Places) -> None:
        self.position = position
        self.rerolls: Flags = offers_rerolls(position)
        self.kept = kept_dice(position)
        self.thrown: Small = (total(position.hidden) - total(self.kept)) * self.rerolls
        """[face, table]"""

        def by_way(marks: Small) -> Small:
            return np.stack([marks[0], either(self.rerolls, marks[0], marks[1])])

        self.least, most, self.known = map(by_way, (position.least, position.most, position.known))
        most[1] *= ~self.rerolls | (self.thrown > 0)
        twice = np.stack([position.wild, position.wild & self.rerolls])
        self.wild: Flags = twice[:, None] & ~ACES
        """[way, face, table]"""
        more = np.stack([0 * self.thrown, self.thrown])
        lot = lot_of(position.unseen, self.wild, position.has("bonuses", True)) + more

        expected = self.known + (total(position.unseen) + more) * (1 + self.wild.view(np.int8)) // 6
        self.start: Small = np.maximum(self.least, expected - 4)
        self.quantities: Small = self.start + _STEPS
        self.quantities[0] = self.least
        bids = self.quantities <= most
        self.legal: Flags = np.concatenate([bids.reshape(BIDS, -1), position.kinds[1:]])

        needed = self.quantities - self.known
        self.plain: Floats = at_least(lot, needed) * bids
        self.tails = self._tails(notes, tables, more)
        """[needed, way, face, table]: the chance of at least so many, with the hands read."""
        self.read: Floats = self._read(needed) * bids

    def _tails(self, notes: Notes, tables: Places, more: Small) -> Floats:
        position = self.position
        bonuses, order = position.has("bonuses", True), position.order
        unseen = position.unseen[order, position.tables]
        own = lot_of(unseen[:1], self.wild, bonuses) + more
        counts = np.zeros(
            (position.players.max() * (WORTHS - 1) + 2, *own.shape), notes.leans.dtype
        )
        counts[:WORTHS] = SPREADS.T.take(own, axis=1)
        ways = (~self.wild[:, -1]).astype(np.intp)
        for place in range(1, position.players.max()):
            at = np.flatnonzero(unseen[place])
            hand = notes.readings[tables[at], order[place, at], ways[:, at]].transpose(3, 0, 2, 1)
            reach = place * (WORTHS - 1) + 1
            so_far = counts[:reach].take(at, axis=3)
            added = np.zeros((reach + WORTHS - 1, *so_far.shape[1:]), counts.dtype)
            for count, chance in enumerate(hand.copy()):
                added[count : count + reach] += chance * so_far
            counts[: len(added), ..., at] = added
        for count in range(len(counts) - 2, -1, -1):
            counts[count] += counts[count + 1]
        return counts

    def _read(self, needed: Small) -> Floats:
        size = self.known.size
        rows = np.minimum(np.maximum(needed, 0), len(self.tails) - 1).astype(np.intp)
        return self.tails.take(rows * size + np.arange(size).reshape(self.known.shape))

    def standing_read(self, more: Small) -> Floats:
        """[more, table]: the read chance that the count reaches the standing bid and `more`."""
        position = self.position
        needed = position.quantity - position.known[position.standing] + more
        chance: Floats = self.tails[np.clip(needed, 0, len(self.tails) - 1), *position.standing]
        return chance

    def moves(self, chosen: Places, tables: Places) -> Moves:
        """The moves that some actions stand for, each at one of the menu's tables."""
        bid, rerolls = chosen < BIDS, self.rerolls[tables]
        step, way, face = np.unravel_index(chosen * bid, (STEPS, 2, 6))
        second = way == 1
        return Moves(
            (~bid * (chosen - BIDS + 1)).astype(np.int8),
            self.position.turn[tables],
            self.quantities[step, way, face, tables] * bid,
            (face + 1).astype(np.int8),
            second & ~rerolls,
            self.kept[:, face, tables] * (second & rerolls),
        )
