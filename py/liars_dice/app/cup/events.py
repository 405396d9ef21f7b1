"""Presses on the cup, and word from the phone."""

from liars_dice.app.core.effects import CodeMade
from liars_dice.app.core.messages import Entered, Event
from liars_dice.app.cup.state import Option, Posture
from liars_dice.app.store.cups import Palifico


class Throw(Event):
    throws: int
    """How many there have been in this round, so that a double press throws once."""


class Shaken(Event):
    pass


class Settled(Event):
    pass


class Tick(Event):
    clock: str


class Peek(Event):
    held: bool = False


class Turn(Event):
    """To another posture."""

    posture: Posture


class CountFace(Event):
    face: int


class SwitchPlain(Entered):
    pass


class ChooseDie(Event):
    place: int


class Reroll(Event):
    pass


class SetPalifico(Event):
    palifico: Palifico


class EndRound(Event):
    change: int


class Undo(Event):
    pass


class StartOver(Event):
    pass


class ChangeRules(Entered):
    pass


class SwitchOption(Entered):
    option: Option


class MotionLost(Event):
    """The phone has none to give, or the player would not allow it."""


class InvitationMade(CodeMade):
    link: str


class ShareInvitation(Event):
    pass
