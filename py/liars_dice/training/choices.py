"""Which moves are legal at each table of a batch. `engine/legality.py` says it for one."""

from typing import NamedTuple

import numpy as np

from liars_dice.bots.expert.arrays import (
    ACES,
    FACES,
    NOBODY,
    SEATS,
    Flags,
    Kind,
    Moves,
    Sight,
    Small,
    either,
    of_seat,
    total,
)
from liars_dice.bots.expert.position import NEVER, Position
from liars_dice.engine.bids import ACE, FULL_HAND
from liars_dice.training.tables import Tables


class Choices(NamedTuple):
    """For the seat on turn. A face may be bid at any quantity from `least` to `most`."""

    kinds: Flags
    """[kind, table]"""
    least: Small
    """[plain, face, table]"""
    most: Small


def _openings(batch: Tables, held: Small, in_play: Small) -> Small:
    rules = batch.rules
    floor = total(batch.left > 0) * rules.has("opening", "seats")
    least = np.clip(floor + ~ACES, 1, in_play)
    barred = rules.has("open_aces", "never") | (rules.has("open_aces", "one-die") & (held > 1))
    return either(ACES & barred & ~batch.palifico, NEVER, least)


def _raises(batch: Tables, held: Small, in_play: Small) -> tuple[Small, Small]:
    """The least and most of each face, before any declaring."""
    rules, quantity, face = batch.rules, batch.quantity, batch.face
    high = rules.has("aces", "high")
    higher = FACES + 6 * (ACES & high).view(np.int8) > either(high & (face == ACE), 7, face)
    any_face = rules.has("raises", "any-face")
    upward = either(rules.has("raises", "face-first"), 1, quantity)
    least = either(higher, upward, either(any_face, quantity + 1, NEVER))
    one_change = rules.has("raises", "same-face") & (face != FACES)

    halve = rules.has("aces", "halve")
    by_ladder = batch.wild & rules.has("aces", "halve", "double") & (ACES | (face == ACE))
    step = either(ACES, either(halve, (quantity + 1) // 2, quantity // 2 + 1), 2 * quantity + halve)
    least = either(by_ladder, step, least)
    least = either(batch.palifico & (held > rules.palifico), NEVER, least)
    least = either(face == FACES, quantity + 1, least)
    return least, either(one_change & ~by_ladder, quantity, in_play)


def _bids(batch: Tables, held: Small, in_play: Small) -> tuple[Small, Small]:
    rules, opening = batch.rules, batch.quantity == 0
    least, most = _raises(batch, held, in_play)
    declaring = batch.wild & rules.has("plain_ones", "declared")
    to_wild = declaring & (batch.plain | (batch.face == ACE)) & ~ACES
    unmarked = either(to_wild, 2 * batch.quantity, least), either(to_wild, in_play, most)
    least, most = np.stack([unmarked[0], least]), np.stack([unmarked[1], most])

    free = rules.has("open_aces", "free") & ~batch.palifico & batch.is_opening_bid
    free = free & (batch.face == ACE) & ~ACES
    least = either(opening, _openings(batch, held, in_play), either(free, 1, least))
    least[1] = either(declaring & ~ACES, least[1], NEVER)
    return least, either(opening | free, in_play, most)


def _may_calza(batch: Tables, in_play: Small) -> Flags:
    rules = batch.rules
    over_half = 2 * in_play - batch.players * rules.dice
    allowed = rules.has("calza", "on") | (rules.has("calza", "above-half") & (over_half > 0))
    allowed |= rules.has("calza", "from-half") & (over_half >= 0)
    barred = (batch.palifico & rules.has("palifico_limited", True)) | (batch.passer != NOBODY)
    may: Flags = allowed & ~barred & (batch.quantity > 0)
    return may


def choices(batch: Tables) -> Choices:
    rules, held, in_play = batch.rules, of_seat(batch.dice, batch.turn), total(batch.dice)
    obliging, facing = batch.sight == int(Sight.UNCHOSEN), batch.quantity > 0
    least, most = _bids(batch, held, in_play)
    least = either(obliging, NEVER, least)
    passing = rules.has("passing", True) & ~batch.passed & ~batch.palifico & (held == FULL_HAND)
    kinds = np.empty((len(Kind), len(held)), np.bool_)
    kinds[Kind.BID] = (least <= most).any(axis=(0, 1))
    kinds[Kind.LIAR] = facing
    kinds[Kind.CALZA] = _may_calza(batch, in_play)
    kinds[Kind.PASS] = passing & facing & (total(batch.left > 0) > 2)
    kinds[Kind.REVERSE] = (
        rules.has("direction", "opener") & (batch.direction > 0) & ~facing & ~obliging
    )
    kinds[Kind.OBLIGE_OPEN] = kinds[Kind.OBLIGE_CLOSED] = obliging
    return Choices(kinds, least, most)


def interrupts(batch: Tables) -> tuple[Flags, Flags]:
    """[seat, table]: who may call Liar out of turn, and who may call calza."""
    rules = batch.rules
    others = (batch.left > 0) & (batch.turn != SEATS) & (batch.bidder != SEATS)
    others &= (batch.quantity > 0) & (batch.passer == NOBODY)
    calza = rules.has("interrupts", "calza", "any") & _may_calza(batch, total(batch.dice))
    return others & rules.has("interrupts", "any"), others & calza


def hidden(batch: Tables) -> Small:
    """[face, table]: the dice of the seat on turn that are not on show."""
    return of_seat(batch.hands - batch.shown, batch.turn)


def position_of(batch: Tables) -> Position:
    """What the seat on turn can see at each table. Later moves do not change it."""
    rules, mine, facing = batch.rules, batch.turn == SEATS, batch.quantity > 0
    sees_own = (batch.sight == int(Sight.OWN)) | (
        (batch.sight == int(Sight.CLOSED)) & (batch.dice <= rules.palifico)
    )
    in_sight = (mine & sees_own) | (~mine & (batch.sight == int(Sight.OPEN)))
    return Position(
        rules.told,
        either(rules.lives > 0, rules.lives, rules.dice),
        batch.turn.copy(),
        batch.direction.copy(),
        batch.dice.copy(),
        batch.left.copy(),
        either(in_sight, batch.hands, batch.shown),
        batch.shown.copy(),
        batch.wild.copy(),
        batch.palifico.copy(),
        batch.sight.copy(),
        batch.quantity.copy(),
        either(facing, batch.face, 1),
        facing & batch.plain,
        batch.passer.copy(),
        *choices(batch),
    )


def _one_of(allowed: Flags, rng: np.random.Generator) -> Small:
    """A row at random, in each column, from those allowed."""
    rows = np.arange(len(allowed), dtype=np.int16)[:, None]
    # The row's number rides in the low bits of its draw.
    draws = rng.integers(1, 1 << 11, allowed.shape, np.int16) << 4 | rows
    chosen: Small = ((draws * allowed).max(axis=0) & 15).astype(np.int8)
    return chosen


def random_moves(batch: Tables, rng: np.random.Generator) -> Moves:
    """A kind of move, evenly; for a bid, the least of a face, with a re-roll half the time."""
    legal = choices(batch)
    least = legal.least.reshape(12, -1)
    column = _one_of(least <= legal.most.reshape(12, -1), rng)
    quantity = total(least * (np.arange(12, dtype=np.int8)[:, None] == column))
    plain = column >= 6
    face = column + 1 - 6 * plain.view(np.int8)
    shows = np.zeros((6, len(face)), np.int8)
    if (rerolling := batch.rules.has("reroll", True)).any():
        dice = hidden(batch)
        shows = dice * (face == FACES)
        shows *= rerolling & (total(shows) < total(dice)) & (rng.random(len(face)) < 0.5)
    return Moves(_one_of(legal.kinds, rng), batch.turn, quantity, face, plain, shows)
