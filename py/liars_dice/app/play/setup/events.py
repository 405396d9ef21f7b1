"""The controls of the set-up screen."""

from liars_dice.app.core.messages import Entered, Event


class ChooseRuleset(Entered):
    pass


class Answer(Event):
    leads_to: str
    """A question, a preset, or nothing to stop asking."""


class ChooseRule(Entered):
    field: str


class ChoosePlayers(Entered):
    pass


class ChooseOpponents(Entered):
    pass


class ChooseKind(Entered):
    seat: int


class TypeName(Entered):
    seat: int


class TypeSeed(Entered):
    pass


class Reset(Event):
    pass


class ShareTable(Event):
    pass
