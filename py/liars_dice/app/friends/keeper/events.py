"""Presses on the keeper's screen."""

from liars_dice.app.core.messages import Entered, Event


class KeepFor(Event):
    """For a cup's table, under its rules."""

    spelled: str
    tally: bool


class SwitchTally(Entered):
    pass


class Join(Event):
    players: int


class TypeName(Entered):
    seat: int


class Leave(Event):
    seat: int


class ChooseRules(Entered):
    pass


class EditPlayers(Event):
    naming: bool


class Choose(Event):
    seat: int | None


class Enter(Event):
    seat: int
    call: str
    surplus: int


class Other(Event):
    seat: int


class Undo(Event):
    pass


class NewGame(Event):
    pass


class NewEvening(Event):
    pass
