"""Presses on the cup, and word from the phone."""

from liars_dice.app.coach.odds.real_table import Control
from liars_dice.app.core.effects import CodeMade
from liars_dice.app.core.messages import Entered, Event
from liars_dice.app.friends.cup.state import Motion, Option, Posture
from liars_dice.app.friends.cup.stored import Palifico


class Throw(Event):
    pass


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


class Cover(Event):
    pass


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


class CountPlayers(Event):
    players: int


class Adjust(Entered):
    control: Control
    number: int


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


class MotionChanged(Event):
    motion: Motion


class InvitationMade(CodeMade):
    link: str


class ShareInvitation(Event):
    pass
