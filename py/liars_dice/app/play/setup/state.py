"""What set-up keeps beside the plan."""

from typing import NamedTuple

from liars_dice.engine.setup import Occupant


class Bench(NamedTuple):
    """The seats taken from the end of the table, in order, in case they are wanted back."""

    seats: tuple[Occupant, ...] = ()
    first: int = 0
    """The number that the first of them had."""


class Quiz(NamedTuple):
    question: str = ""
    """The one that is being asked, if any is."""
    found: str = ""
    """The preset that the answers led to."""
