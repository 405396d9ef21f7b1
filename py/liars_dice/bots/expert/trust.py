"""How far the expert trusts what it has seen. Its batched copy goes by the same two rules.

`rut` is the judge's logit that the next player has fixed habits, and will not learn in return.
"""

import numpy as np

from liars_dice.bots.expert.arrays import Flags, Floats, Small

IN_A_RUT, SHOWN_TO_OTHERS = 3.0, 0.0
"""How sure it must be of a last rival. Habits cost more to feign where others were playing too."""
BLUNTEST, SHARPEST = 2.5, 10
"""The powers that the policy is raised to: against a sure learner, and one surely in a rut."""
SLIVER = 0.02
"""A move less likely than this share of the likeliest is never made."""


def plays_safe(players: Small, seats: Small, rut: Floats) -> Flags:
    """A last rival could lead it on, so it answers only habits that are plainly fixed."""
    safe: Flags = (players == 2) & (rut < np.where(seats == 2, IN_A_RUT, SHOWN_TO_OTHERS))
    return safe


def sharpened(policy: Floats, rut: Floats, sound: Flags) -> Floats:
    """[action, table]. Mixing its moves is worth the cost only against someone who would notice."""
    sure = (1 + np.tanh(rut / 2)) / 2
    power = np.where(sound, 1, BLUNTEST + (SHARPEST - BLUNTEST) * sure)
    kept = (policy / policy.max(axis=0)) ** power
    kept *= kept >= SLIVER
    shares: Floats = kept / kept.sum(axis=0)
    return shares
