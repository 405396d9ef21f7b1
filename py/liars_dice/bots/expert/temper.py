"""How the expert turns the network's policy into its own. A batched copy of it uses this too."""

import numpy as np

from liars_dice.bots.expert.arrays import Flags, Floats

IN_A_RUT = 3.0
"""The judge's logit above which a last rival is played by their habits."""
SHARPNESS = 4
"""Against habits, likely moves are made likelier: the spread was there to help it learn."""
SLIVER = 0.02
"""A move less likely than this share of the likeliest is never made."""


def tempered(policy: Floats, sound: Flags) -> Floats:
    """[action, table]"""
    kept = policy ** np.where(sound, 1, SHARPNESS)
    kept *= kept >= SLIVER * kept.max(axis=0)
    shares: Floats = kept / kept.sum(axis=0)
    return shares
