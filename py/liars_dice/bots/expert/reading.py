"""What a round's moves say of each hidden hand, to anyone at the table.

A reading is [wild or plain, face, worth]: the chance of what a seat's hidden dice are worth. It
starts at the plain odds. Each move of that seat multiplies it by what the network's reader gives.
"""

import copy
from typing import Any

import numpy as np

from liars_dice.bots.expert.arrays import (
    ACES,
    FACES,
    NOBODY,
    SEATS,
    Flags,
    Floats,
    Kind,
    Moves,
    Places,
    Sight,
    Small,
    either,
    of_seat,
    softmax,
    stacked,
    total,
)
from liars_dice.bots.expert.counting import SPREADS, WORTHS, at_least, lot_of
from liars_dice.bots.expert.position import Position
from liars_dice.bots.expert.tallies import HABITS, habit_inputs
from liars_dice.bots.expert_shape import MOST_SEATS

WILD_OR_PLAIN: Flags = np.stack([~ACES[:, 0], np.zeros(6, np.bool_)])
SIZES: Small = np.arange(1, 7, dtype=np.int8)[:, None]
_WORTHS: Small = np.arange(WORTHS, dtype=np.int8)[:, None, None]
_BARS = np.array([0.22, 0.33333, 0.49999, 0.66666, 0.999], np.float32)[:, None, None, None]
_KINDS = np.arange(len(Kind))[:, None]


def plain_reading(hidden: Small, bonuses: Flags) -> Floats:
    """[..., wild or plain, face, worth], for hands with so many dice hidden."""
    lot = lot_of(hidden[None, ..., None, None], WILD_OR_PLAIN, bonuses[..., None, None])
    return SPREADS.take(lot, axis=0)


class Notes:
    """What the whole table knows of each seat. Unlike all else, it is [table, seat, ...]."""

    def __init__(self, tables: int, dtype: type[np.floating]) -> None:
        seats = (tables, MOST_SEATS)
        self.sound: Flags = np.zeros(tables, np.bool_)
        """Where everyone is taken to play soundly, and no habit is looked at."""
        self.tallies: Floats = np.zeros((*seats, 2, len(HABITS)), dtype)
        self.readings: Floats = np.zeros((*seats, 2, 6, WORTHS), dtype)
        self.leans: Floats = np.zeros((*seats, 2, 6), dtype)
        """How far the mean of each reading is above the plain odds' mean."""
        self.named: Small = np.zeros((*seats, 6), np.int8)
        """How often it has bid each face in this round."""

    def copy(self) -> "Notes":
        copied = copy.copy(self)
        vars(copied).update({name: values.copy() for name, values in vars(self).items()})
        return copied

    def begin_round(self, tables: Places, dice: Small, bonuses: Flags) -> None:
        self.readings[tables] = plain_reading(dice.T, bonuses[:, None])
        self.leans[tables] = self.named[tables] = 0

    def habits(self, tables: Places, seats: Places | Small) -> Floats:
        """[input, ..., table], from [..., table]."""
        inputs: Floats = habit_inputs(self.tallies[tables, seats]) * ~self.sound[tables]
        return inputs

    def leans_now(self, tables: Places, position: Position) -> Floats:
        """[table, seat, face], for an ordinary bid."""
        return self.leans[tables, :, (~position.wild).astype(np.intp)]

    def hear(self, tables: Places, position: Position, moves: Moves, logs: Floats) -> None:
        """Take in each move, and the reader's [worth, wild or plain, face, table] for it."""
        reading = softmax(logs).transpose(3, 1, 2, 0).copy()
        hidden = of_seat(position.dice - total(position.shown), moves.seat) - total(moves.shows)
        plain = plain_reading(hidden, position.has("bonuses", True))
        # Nothing is known of dice thrown again, nor of those that their owner cannot see.
        fresh = moves.shows.any(axis=0) | ~owner_sees(position)
        reading[fresh] = plain[fresh]
        self.readings[tables, moves.seat] = reading
        above = (reading - plain).reshape(-1, WORTHS) @ np.arange(WORTHS, dtype=logs.dtype)
        self.leans[tables, moves.seat] = above.reshape(-1, 2, 6)
        self.named[tables, moves.seat, moves.face - 1] += moves.kind == int(Kind.BID)


def owner_sees(position: Position) -> Flags:
    """Where the seat on turn can see its own dice. In a closed round, those with fewest can."""
    fewest = np.where(position.dice > 0, position.dice, 9).min(axis=0)
    lowest = of_seat(position.dice, position.turn) == fewest
    sees: Flags = (position.sight == int(Sight.OWN)) | (
        (position.sight == int(Sight.CLOSED)) & lowest
    )
    return sees


class Sound:
    """How high a quantity sounds to someone who sees only the dice on show."""

    def __init__(self, position: Position) -> None:
        hidden = total(position.dice - total(position.shown)).astype(np.float32)
        share = (1 + position.counts_aces.astype(np.float32)) / 6
        self.on_show = position.worth_of(position.shown.sum(axis=1, dtype=np.int8))
        self.usual: Floats = self.on_show + hidden * share
        """[mark, face, table]"""
        self.spread: Floats = np.sqrt(hidden * share * (1 - share)) + np.float32(0.3)

    def of(self, quantity: Small) -> Floats:
        """In standard deviations, about."""
        above: Floats = np.minimum(np.maximum((quantity - self.usual) / self.spread, -4), 4)
        return above / 2


def shared_inputs(position: Position, sound: Sound) -> tuple[list[Any], list[Any]]:
    """What the reader and the player are both told, of each face and of the table."""
    facing, dice = position.quantity > 0, total(position.dice)
    rows = [
        ACES,
        FACES / 6,
        position.counts_aces[0],
        position.on_standing_face,
        facing & (position.face < FACES),
        position.may_bid,
        position.may_bid[0] & (position.least[0] == position.most[0]),
        sound.of(position.least) * position.may_bid,
        sound.on_show[0] / 3,
    ]
    mine = of_seat(position.dice, position.turn)
    table = [
        position.rules,
        position.kinds,
        position.wild,
        position.palifico,
        position.sight == np.arange(1, len(Sight))[:, None],
        position.passer != NOBODY,
        position.players == SIZES[1:],
        mine == SIZES,
        of_seat(total(position.shown), position.turn) / 3,
        dice / 15,
        mine / dice,
        facing,
        facing & position.plain,
        facing & (position.face == 1),
        facing * sound.of(position.quantity)[position.standing],
    ]
    return rows, table


def _odds_seen(position: Position, moves: Moves, sound: Sound) -> Floats:
    """[figure, worth, face, table]: the plain odds that the mover saw, if it held so much.

    They are of a bolder bid than it made; of its bid, or else the least raise; and of the standing
    bid. Players go by such thresholds, which the reader would learn only roughly.
    """
    others = (position.dice - total(position.shown)) * (moves.seat != SEATS)
    lot = lot_of(others, position.counts_aces[0], position.has("bonuses", True))
    on_face = (moves.kind == int(Kind.BID)) & (moves.face == FACES)
    bids = position.above(moves)[0], either(on_face, moves.quantity, position.least[0])
    quantities = np.array([*bids, position.quantity + 0 * FACES])[:, None]
    bolder, made, standing = at_least(lot, quantities - sound.on_show[0] - _WORTHS)
    standing *= position.on_standing_face
    figures = [bolder > _BARS[3], made > _BARS[3], bolder, made, standing]
    figures += [made > _BARS[[0, 1, 2, 4]], standing > _BARS[:3]]
    return stacked(figures, made.shape, made)


def reader_inputs(
    notes: Notes, tables: Places, position: Position, moves: Moves
) -> tuple[Floats, ...]:
    """Of each face, of the table and of each worth; which column of a reading the round counts by;
    and the logarithm of the reading so far. All are public."""
    sound, seat = Sound(position), moves.seat
    before = notes.readings[tables, seat].transpose(3, 1, 2, 0).copy()
    bid = moves.kind == int(Kind.BID)
    at = moves.plain.astype(np.intp), moves.face.astype(np.intp) - 1, position.tables
    on_face = bid & (moves.face == FACES)
    heights = bid * sound.of(moves.quantity)
    height = heights[at]
    jump = bid * (moves.quantity - position.least[at])
    leans = notes.leans_now(tables, position)
    own_lean = leans[position.tables, seat].T
    rows, table = shared_inputs(position, sound)
    rows += [
        np.sqrt(before[:6].reshape(12, 6, -1)),
        on_face,
        on_face * height,
        on_face & (jump > 0),
        heights[0],
        own_lean,
        leans.sum(axis=1).T - own_lean,
        np.minimum(notes.named[tables, seat].T, 2),
    ]
    table += [
        moves.kind == _KINDS,
        bid & moves.plain,
        height,
        jump > 0,
        jump / 4,
        bid * moves.quantity / 8,
        notes.sound[tables],
        notes.habits(tables, seat),
    ]
    count, odds = len(tables), _odds_seen(position, moves, sound).astype(before.dtype, copy=False)
    rows.append((odds[:2] * np.where(position.wild, before[:, 0], before[:, 1])).sum(axis=1))
    return (
        stacked(rows, (6, count), before),
        stacked(table, (count,), before),
        odds,
        stacked([position.wild, ~position.wild], (count,), before),
        np.log(before + 1e-7) - 100 * (before < 1e-36).astype(before.dtype),
    )
