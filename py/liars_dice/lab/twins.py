"""Two throws, released a hair apart, that land on different faces."""

import random

from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.physics.cube import tumble
from liars_dice.physics.model import State
from liars_dice.physics.rotations import top_face
from liars_dice.physics.throw import Throw, film, random_release

NUDGES_MM = (0.1, 0.3, 0.6)


def _landing(release: State) -> int:
    *_, last = tumble(release)
    return top_face(last.state[3:7])


def twins(seed: int) -> tuple[Throw, Throw, Phrase]:
    """A throw, its twin, and a sentence that says how they differ and how the twin was found."""
    rng = random.Random(seed)
    while True:
        release = random_release(rng)
        first = film(release)
        for nudge in NUDGES_MM:
            higher = release._replace(z=release.z + nudge / 1000)
            if _landing(higher) != first.face_up:
                sentence = phrase(
                    "The second die was let go {nudge} mm higher and otherwise just the same; "
                    "many such pairs land alike, and we picked this one because it does not.",
                    nudge=nudge,
                )
                return first, film(higher), sentence
