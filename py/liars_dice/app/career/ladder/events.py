"""Presses on the pages of the player's progress."""

from liars_dice.app.core.effects import ManyRead
from liars_dice.app.core.messages import Event


class Climb(Event):
    rung: int | None = None
    """From 0. None is the next."""


class SitToday(Event):
    pass


class TurnMonth(Event):
    back: int
    """Months before this one."""


class AskToWipe(Event):
    asking: bool


class Wipe(Event):
    pass


class GamesRead(ManyRead):
    pass
