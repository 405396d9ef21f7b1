"""The controls of the odds page."""

from liars_dice.app.coach.odds.real_table import Control
from liars_dice.app.core.messages import Entered, Event


class Changed(Event):
    """The table is another, so the board must ask again."""


class AddDie(Event):
    face: int


class RemoveDie(Event):
    place: int


class TypeHand(Entered):
    pass


class ClearHand(Event):
    pass


class Adjust(Entered):
    control: Control
    number: int


class PutBack(Event):
    pass


class ChooseRules(Entered):
    """Its text is a ruleset's key, with any house rules."""


class StartOver(Event):
    pass
