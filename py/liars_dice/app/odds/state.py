"""What the odds page keeps beside the remembered table."""

from typing import NamedTuple

from liars_dice.engine.phrase import Phrase


class Odds(NamedTuple):
    typed: str | None = None
    """The hand as the player is typing it, right or wrong."""
    problem: Phrase | None = None
