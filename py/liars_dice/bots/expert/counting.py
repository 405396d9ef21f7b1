"""The plain odds as arrays, from the engine's exact counts."""

import numpy as np

from liars_dice.bots.expert.arrays import Flags, Floats, Places, Small, total
from liars_dice.bots.expert_shape import MOST_SEATS
from liars_dice.engine.bids import ACE, FULL_HAND
from liars_dice.engine.odds import tails_of

MOST_DICE = 6 * MOST_SEATS
WORTHS = 8
"""One hand is worth 0 to 7 for a bid."""
_NEEDS = MOST_SEATS * (WORTHS - 1) + 2
_SHAPE = (2, MOST_SEATS + 1, MOST_DICE + 1)


def _tails() -> Floats:
    tails = np.zeros((*_SHAPE, _NEEDS), np.float32)
    for wild, full, loose in np.ndindex(_SHAPE):
        if loose <= 6 * (MOST_SEATS - full):
            rolls = tails_of(loose, 1 + wild, full)
            tails[wild, full, loose, : len(rolls)] = [n / rolls[0] for n in rolls]
    return tails.reshape(-1, _NEEDS)


TAILS = _tails()
"""[lot, needed]: the chance that a lot of unseen dice is worth at least so much."""
SPREADS: Floats = TAILS[:, :WORTHS] - TAILS[:, 1 : WORTHS + 1]
"""[lot, worth]: the chance of each worth, where the lot is one hand."""


def lot_of(unseen: Small, wild: Flags, bonuses: Flags) -> Places:
    """The row of `TAILS` for some hands, from [hand, ...]: how many dice of each are unseen."""
    full = total((unseen == FULL_HAND) & bonuses).astype(np.intp)
    lot: Places = (wild * _SHAPE[1] + full) * _SHAPE[2] + total(unseen) - FULL_HAND * full
    return lot


def at_least(lot: Places, needed: Small, tails: Floats = TAILS) -> Floats:
    return tails.take(lot * _NEEDS + np.minimum(np.maximum(needed, 0), _NEEDS - 1))


def worth(hands: Small, wild: Flags, bonuses: Flags) -> Small:
    """From [face, ...] counts, what each hand is worth for a bid on each face."""
    counted: Small = hands + hands[ACE - 1] * wild
    counted[ACE - 1] = hands[ACE - 1]
    if bonuses.any():
        whole = bonuses & (total(hands) == FULL_HAND)
        counted += whole & (counted == FULL_HAND)
        counted += whole & (hands == FULL_HAND)
        counted *= ~(whole & (hands.max(axis=0) == 1))
    return counted


def backs_a_pass(hands: Small) -> Flags:
    """Five different faces, a full house, or five alike."""
    squares = total(hands * hands)
    backed: Flags = (squares == 5) | (squares == 13) | (squares == 25)
    return backed
