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


def _tails(counts: Floats) -> Floats:
    """It may overwrite `counts`."""
    if counts.shape[-1] == 1:  # One call is quicker for one table, and far slower for many.
        return counts[::-1].cumsum(axis=0)[::-1]
    for count in range(len(counts) - 2, -1, -1):
        counts[count] += counts[count + 1]
    return counts


def _sum_of(counts: Floats, hand: Floats) -> Floats:
    """The chance of each total, from those of two parts."""
    summed = np.zeros((len(counts) + WORTHS - 1, *counts.shape[1:]), counts.dtype)
    for worth, chance in enumerate(hand):
        summed[worth : worth + len(counts)] += chance * counts
    return summed


class Menu:
    def __init__(self, position: Position, notes: Notes, tables: Places) -> None:
        self.position = position
        self.rerolls: Flags = offers_rerolls(position)
        self.kept = kept_dice(position)
        self.thrown: Small = (total(position.hidden) - total(self.kept)) * self.rerolls
        """[face, table]"""
        marked = position.least, position.most, position.known
        self.least, most, self.known = map(self.by_way, marked)
        most[1] *= ~self.rerolls | (self.thrown > 0)
        twice = np.array([position.wild, position.wild & self.rerolls])
        self.wild: Flags = twice[:, None] & ~ACES
        """[way, face, table]"""
        more = np.array([0 * self.thrown, self.thrown])
        lot = lot_of(position.unseen, self.wild, position.has("bonuses", True)) + more

        expected = self.known + (total(position.unseen) + more) * (1 + self.wild.view(np.int8)) // 6
        self.start: Small = np.maximum(self.least, expected - 4)
        self.quantities: Small = self.start + _STEPS
        self.quantities[0] = self.least
        bids = self.quantities <= most
        self.legal: Flags = np.concatenate([bids.reshape(BIDS, -1), position.kinds[1:]])

        needed = self.quantities - self.known
        self.plain: Floats = at_least(lot, needed) * bids
        self.next_hand, self.other_tails, self.tails = self._counts(notes, tables, more)
        self.read: Floats = self.read_from(self.tails, needed) * bids

    def by_way(self, marks: Small) -> Small:
        return np.array([marks[0], either(self.rerolls, marks[0], marks[1])])

    @property
    def keeps_counting(self) -> Flags:
        """[face, table]: whether the dice that a re-roll shows count for its bid."""
        hidden = self.position.hidden
        counting: Flags = hidden + hidden[0] * self.wild[0] > 0
        return counting

    def _counts(self, notes: Notes, tables: Places, more: Small) -> tuple[Floats, Floats, Floats]:
        """Each is [worth, way, face, table], with the hands read: the chance that the next hand has
        that worth; that the other unseen dice have at least so much; and that all of them do."""
        position = self.position
        bonuses, order = position.has("bonuses", True), position.order
        unseen = position.unseen[order, position.tables]
        own = lot_of(unseen[:1], self.wild, bonuses) + more
        longest = int(position.players.max()) * (WORTHS - 1) + 2
        following = np.zeros((WORTHS, *own.shape), notes.leans.dtype)
        others, everyone = np.zeros((2, longest, *own.shape), following.dtype)
        ways = (~self.wild[:, -1]).astype(np.intp)
        # By size of table, since a small one has short sums.
        for players in set(position.players.tolist()):
            at = np.flatnonzero(position.players == players)
            counts = SPREADS.T.take(own[..., at], axis=1).astype(following.dtype, copy=False)
            for place in range(players - 1, 0, -1):
                read = notes.readings[tables[at], order[place, at], ways[:, at]]
                seen = unseen[place, at] == 0
                read[:, seen] = np.arange(WORTHS) == 0
                hand = read.transpose(3, 0, 2, 1).copy()
                before, counts = counts, _sum_of(counts, hand)
            following[..., at] = hand * ~seen
            others[: len(before), ..., at] = _tails(before)
            everyone[: len(counts), ..., at] = _tails(counts)
        return following, others, everyone

    def read_from(self, tails: Floats, needed: Small) -> Floats:
        size = self.known.size
        rows = np.minimum(np.maximum(needed, 0), len(tails) - 1).astype(np.intp)
        return tails.take(rows * size + np.arange(size).reshape(self.known.shape))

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
