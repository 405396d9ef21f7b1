"""Changes to a real table's counters, which the odds page and the cup both offer."""

from liars_dice.app.core.messages import Entered, Event


class ChangeCounter(Event):
    seat: int
    by: int


class ChangeSeats(Event):
    by: int


class AddShown(Event):
    face: int


class RemoveShown(Event):
    place: int


class SwitchExactly(Entered):
    pass


class SwitchWild(Entered):
    pass
