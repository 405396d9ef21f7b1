"""How far the expert trusts what it has seen. Its batched copy goes by the same two rules.

`rut` is the judge's logit that the next player has fixed habits, and will not learn in return.
"""

import numpy as np

from liars_dice.bots.expert.arrays import Flags, Floats, Small

IN_A_RUT = 3.0
SHARPEST = 6
"""The power that the policy is raised to, against a player who is surely in a rut."""
SLIVER = 0.02
"""A move less likely than this share of the likeliest is never made."""


def plays_safe(players: Small, rut: Floats) -> Flags:
    """A last rival could lead it on, so it answers only habits that are plainly fixed."""
    safe: Flags = (players == 2) & (rut < IN_A_RUT)
    return safe


def tempered(policy: Floats, rut: Floats, sound: Flags) -> Floats:
    """[action, table]. Mixing its moves is worth the cost only against someone who would notice."""
    sure = (1 + np.tanh(rut / 2)) / 2
    kept = (policy / policy.max(axis=0)) ** (1 + (SHARPEST - 1) * sure * ~sound)
    kept *= kept >= SLIVER
    shares: Floats = kept / kept.sum(axis=0)
    return shares
