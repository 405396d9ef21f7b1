"""What the end screen asks of the ladder. The other presses are in `browsing.py`."""

from liars_dice.app.core.messages import Event


class Climb(Event):
    rung: int | None = None
    """From 0. None is the next."""
