"""What a round is worth: each seat's chance of winning the table, from the dice left."""

from functools import lru_cache

import numpy as np

from liars_dice.bots.expert.arrays import Floats
from liars_dice.engine.bids import Call
from liars_dice.engine.rules import Rules
from liars_dice.engine.settling import call_changes

REACH = 6
"""No hand is larger, so a count further than this from the bid settles in the same way."""

# A seat's chance goes as (dice + SHIFT) ** POWER: a maximum-likelihood fit to 4,000 games among the
# other bots, over every preset and size of table. docs/review.md checks it on fresh games.
SHIFT, POWER = 2.5, 5.6


def win_chances(dice: tuple[int, ...]) -> list[float]:
    """Between rounds, knowing nothing of the players."""
    weights = [(held + SHIFT) ** POWER if held else 0.0 for held in dice]
    total = sum(weights)
    return [weight / total for weight in weights]


@lru_cache(maxsize=4096)
def payoffs(
    rules: Rules, dice: tuple[int, ...], seat: int, bidder: int, caller: int, call: Call
) -> Floats:
    """The chance of `seat` after a call, by the count less the bid, from -REACH to REACH."""
    settled = [call_changes(rules, dice, bidder, caller, call, n) for n in range(-REACH, REACH + 1)]
    chance = {
        changes: win_chances(tuple(map(sum, zip(dice, changes, strict=True))))[seat]
        for changes in set(settled)
    }
    return np.array([chance[changes] for changes in settled], np.float32)
