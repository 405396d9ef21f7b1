"""The controls of the odds page."""

from liars_dice.app.core.messages import Entered, Event


class AddDie(Event):
    face: int


class RemoveDie(Event):
    place: int


class TypeHand(Entered):
    pass


class ClearHand(Event):
    pass


class ChangeCounter(Event):
    seat: int
    by: int


class ChangeSeats(Event):
    by: int


class SwitchExactly(Entered):
    pass


class SwitchWild(Entered):
    pass


class ChooseRuleset(Entered):
    pass


class AddShown(Event):
    face: int


class RemoveShown(Event):
    place: int


class StartOver(Event):
    pass
