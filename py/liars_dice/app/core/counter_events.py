"""Changes to a real table's counters, which the odds page and the cup both offer."""

from liars_dice.app.core.messages import Entered, Event


class ChangeCounter(Event, feature="odds"):
    seat: int
    by: int


class ChangeSeats(Event, feature="odds"):
    by: int


class AddShown(Event, feature="odds"):
    face: int


class RemoveShown(Event, feature="odds"):
    place: int


class SwitchExactly(Entered, feature="odds"):
    pass


class SwitchWild(Entered, feature="odds"):
    pass
