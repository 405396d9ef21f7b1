"""Moves and hands as arrays. The last axis is always the table, which keeps numpy quick.

Playing and learning share this code: a game in play is a batch of one table.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from liars_dice.bots.expert_shape import MOST_SEATS, OTHER_ACTIONS
from liars_dice.engine import bids
from liars_dice.engine.bids import Action, Bid, Call, Hand, Move, Reroll, bid_of

Small = NDArray[np.int8]
Flags = NDArray[np.bool_]
Places = NDArray[np.intp]
Floats = NDArray[np.floating[Any]]

NOBODY = -1
SEATS: Small = np.arange(MOST_SEATS, dtype=np.int8)[:, None]
FACES: Small = np.arange(1, 7, dtype=np.int8)[:, None]
ACES: Flags = FACES == bids.ACE


class Kind(IntEnum):
    """Of a move. A re-roll is a bid that shows dice. The rest follow `OTHER_ACTIONS`."""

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

    @classmethod
    def of(cls, moves: Sequence[tuple[int, Action]]) -> "Moves":
        made = [bid_of(action) or Bid(0, 1) for _, action in moves]
        numbers = [
            [Kind[action.name] if isinstance(action, Call | Move) else 0 for _, action in moves],
            [seat for seat, _ in moves],
            *zip(*made, strict=True),
        ]
        kind, seat, quantity, face = np.array(numbers, np.int8)
        shows = [by_face(action.shows if isinstance(action, Reroll) else ()) for _, action in moves]
        plain = np.array([bid.plain for bid in made])
        return cls(kind, seat, quantity, face, plain, np.array(shows, np.int8).T)

    def actions(self) -> list[Action]:
        found: list[Action] = []
        for kind, _, quantity, face, plain, shows in zip(
            *(a.T.tolist() for a in self), strict=True
        ):
            bid = Bid(quantity, face, plain)
            dice = any(shows) and [die for die, count in enumerate(shows, 1) for _ in range(count)]
            found.append(OTHER_ACTIONS[kind - 1] if kind else Reroll(bid, dice) if dice else bid)
        return found

    def take(self, tables: Places | slice) -> "Moves":
        return Moves._make(of_tables(column, tables) for column in self)


def of_tables(values: NDArray[Any], tables: Places | slice) -> NDArray[Any]:
    """`values[..., tables]`, which would itself put the table axis first in memory."""
    return values[..., tables] if isinstance(tables, slice) else values.take(tables, axis=-1)


def by_face(hand: Hand) -> list[int]:
    return [*map(hand.count, bids.FACES)]


def either(where: Flags, these: Small | int, others: Small | int) -> Small:
    """`np.where`, by arithmetic, which is several times quicker on small numbers."""
    chosen: Small = others + where.view(np.int8) * (these - others)
    return chosen


def total(rows: Small | Flags) -> Small:
    added: Small = rows.sum(axis=0, dtype=np.int8)
    return added


def of_seat(rows: Small, seat: Small) -> Small:
    """From [..., seat, table], each table's entry for one seat."""
    found: Small = (rows * (seat == SEATS)).sum(axis=-2, dtype=np.int8)
    return found


def stacked(parts: Sequence[Any], shape: tuple[int, ...], like: Floats) -> Floats:
    """A network's inputs, [input, *shape]. A part has that shape or less, or one axis more."""
    sizes = [len(part) if part.ndim > len(shape) else 1 for part in parts]
    inputs, at = np.empty((sum(sizes), *shape), like.dtype), 0
    for part, size in zip(parts, sizes, strict=True):
        inputs[at : at + size] = part
        at += size
    return inputs


def softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max(axis=0))
    shares: Floats = weights / weights.sum(axis=0)
    return shares
