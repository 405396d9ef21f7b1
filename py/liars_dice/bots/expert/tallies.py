"""Habits as counts: how often a player did a thing, of the times that they could have.

A move is counted once the cups are lifted, against the plain odds that its player could see.
"""

from itertools import pairwise
from typing import Any

import numpy as np

from liars_dice.bots.expert.arrays import (
    ACES,
    NOBODY,
    Flags,
    Floats,
    Kind,
    Moves,
    Sight,
    either,
)
from liars_dice.bots.expert.counting import at_least, backs_a_pass
from liars_dice.bots.expert.position import Position

# Players store these names, and weights depend on their order.
HABITS = (
    "opens_longest",
    "opens_shortest",
    "opens_sure",
    "bids_safest",
    "bids_boldest",
    "bids_longest",
    "bids_shortest",
    "bids_aces",
    "bids_low",
    "bids_long_shot",
    "bids_even",
    "raises_least",
    "raises_same_face",
    "calls_cornered",
    "calls_under_22",
    "calls_under_33",
    "calls_under_45",
    "calls_under_60",
    "calls_under_80",
    "calls_over_80",
    "doubts_pass",
    "bluffs_pass",
)
LONGEST_MEMORY = 60
"""More sightings than this make the network no surer of a habit."""
# A hair under each, so that a chance of exactly a third is not under a third.
_THIRD, _HALF, _LIKELY = 0.33333, 0.49999, 0.66666
_BANDS = (0, 0.22, _THIRD, 0.45, 0.6, 0.8, 2)


def sightings(position: Position, moves: Moves) -> Flags:
    """[did it or could have, habit, table]: what each move shows."""
    at = moves.plain.astype(np.intp), moves.face.astype(np.intp) - 1, position.tables
    bid, facing = moves.kind == int(Kind.BID), position.quantity > 0
    opens, raises = bid & ~facing, bid & facing
    call = (moves.kind == int(Kind.LIAR)) | (moves.kind == int(Kind.CALZA))

    needed = moves.quantity - position.known[at]
    chance, one_more = (at_least(position.lot[at], needed + more) for more in (0, 1))
    safest = (position.chance(position.least) * position.may_bid).max(axis=(0, 1))
    above = position.above(moves)
    bolder = ((above <= position.most) & (position.chance(above) > _LIKELY)).any(axis=(0, 1))

    held, comparable = position.held[0], ~(ACES & position.wild)
    mine = held[at[1:]]
    longest = mine >= held.max(axis=0)
    shortest = (mine <= either(comparable, held, 9).min(axis=0)) & ~longest

    standing, on_a_pass = position.standing_chance, position.passer != NOBODY
    answering = facing & ~on_a_pass
    cornered = answering & (standing > _THIRD) & (safest < _THIRD)
    pairs: list[tuple[Any, Flags]] = [
        (longest, opens),
        (shortest, opens),
        (chance > 0.9, opens),
        (chance >= safest, bid),
        ((chance > _LIKELY) & ~bolder, bid & (safest > _LIKELY)),
        (longest, raises),
        (shortest, raises),
        (moves.face == 1, bid),
        (one_more > _LIKELY, bid),
        (chance < _THIRD, bid),
        (chance < _HALF, bid),
        (moves.quantity == position.least[at], raises),
        (moves.face == position.face, raises),
        (call, cornered),
        *(
            (call, answering & ~cornered & (standing >= low) & (standing < high))
            for low, high in pairwise(_BANDS)
        ),
        (call, on_a_pass),
        (~backs_a_pass(position.hand), moves.kind == int(Kind.PASS)),
    ]
    seen: Flags = np.array(list(zip(*pairs, strict=True)))
    seen[1] &= position.sight == int(Sight.OWN)
    seen[0] &= seen[1]
    return seen


def habit_inputs(tallies: Floats) -> Floats:
    """[input, ...], from [..., did it or could have, habit]: each rate, and how sure it is."""
    did, could = tallies.transpose(-2, -1, *range(tallies.ndim - 2)).copy()
    counted = np.minimum(could, LONGEST_MEMORY)
    rate = (2 * did - could) / np.maximum(could, 1)
    return np.concatenate([rate * counted / (counted + 1), counted / (counted + 6)])
