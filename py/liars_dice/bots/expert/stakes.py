"""What a round is played for: each seat's share of the game, from what it has left.

The network's values are in stakes. A seat's stake is the gap in its share between the next seat
losing one and losing one itself, so an early round counts for as much as the last.
"""

from collections.abc import Sequence

import numpy as np

from liars_dice.bots.expert.arrays import SEATS, Floats, Places, Small
from liars_dice.bots.expert.position import Position
from liars_dice.engine.rules import Rules

# A share goes as (left + SHIFT) ** power. With dice, that is a fit to 4,000 games among the plain
# bots. Lives do not weaken a hand, and a loss by the difference can undo any lead, so both are
# given flatter curves. The network's own `chances` correct all three.
SHIFT = 2.5
_DICE, _LIVES, _DIFFERENCE = 5.6, 4.3, 3.3
_LEFT = np.arange(10)
_WEIGHTS = (_LEFT > 0) * (_LEFT + SHIFT) ** np.array([_DICE, _LIVES, _DIFFERENCE])[:, None]


def share_of(rules: Rules, left: Sequence[int], seat: int) -> float:
    weights = _WEIGHTS[2 if rules.loss == "difference" else int(rules.lives > 0), list(left)]
    return float(weights[seat] / weights.sum())


def shares(position: Position, left: Small) -> Floats:
    """[..., seat, table]"""
    curve = np.where(position.has("loss", "difference"), 2, ~position.has("lives", 0))
    weights = _WEIGHTS.take(left + len(_LEFT) * curve)
    share: Floats = weights / weights.sum(axis=-2, keepdims=True)
    return share


def share_after_loss(position: Position, seat: Places, loser: Places) -> Floats:
    left = position.left - (loser == SEATS)
    share: Floats = shares(position, left)[seat, position.tables]
    return share
