"""Presses on the pages of the player's progress, which the first turn does not need."""

from liars_dice.app.core.effects import ManyRead
from liars_dice.app.core.messages import Event


class ClimbForAStar(Event):
    rung: int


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
