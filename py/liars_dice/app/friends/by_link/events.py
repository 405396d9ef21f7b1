"""Presses on the screens of games by link."""

from liars_dice.app.core.effects import CodeMade
from liars_dice.app.core.messages import Entered, Event
from liars_dice.app.friends.by_link.state import Page


class ChooseRules(Entered):
    pass


class ChooseDice(Entered):
    pass


class Invite(Event):
    pass


class InviteAgain(Event):
    """Under the rules of the game at the table."""

    rematch: bool = False
    """The other player then opens."""


class Accept(Event):
    pass


class Paste(Entered):
    pass


class Send(Event):
    pass


class CopyLink(Event):
    """The one that is being looked at."""


class TurnTo(Event):
    page: Page


class CodeDrawn(CodeMade):
    pass


class AskToResign(Event):
    asking: bool


class Resign(Event):
    pass


class PutAway(Event):
    pass


class Review(Event):
    pass
