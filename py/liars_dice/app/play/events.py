"""Presses at the table, and the answers to what it asked for."""

from typing import TYPE_CHECKING, Literal

from liars_dice.app.core.effects import OneRead
from liars_dice.app.core.messages import Event
from liars_dice.engine.bids import Action
from liars_dice.engine.view import ActionData

if TYPE_CHECKING:
    from liars_dice.analysis.results import Hint, Judgement


class AtTable(Event):
    tag: str
    """The moment that it was meant for."""


class Waited(AtTable):
    pass


class Skip(AtTable):
    pass


class SkipToEnd(AtTable):
    pass


class NextRound(AtTable):
    pass


class Moved(AtTable):
    action: ActionData


class Answered(AtTable):
    call: ActionData | None
    """A bot's call out of turn, if it makes one."""


class BotStuck(AtTable):
    cause: str | None
    """None if it is only slow."""


class StandIn(AtTable):
    """Let the default bot make the move that another could not."""


class PickFace(AtTable):
    face: int


class ChangeQuantity(AtTable):
    by: int


class SwitchPlain(AtTable):
    pass


class SwitchChoosing(AtTable):
    pass


class SwitchShown(AtTable):
    place: int


class MakeReroll(AtTable):
    pass


class PickCaller(AtTable):
    seat: int


class LetGo(AtTable):
    """No person calls out of turn on this bid."""


class MakeBid(AtTable):
    pass


class MakeMove(AtTable):
    action: ActionData


class TakePhone(AtTable):
    seat: int


class KeepPhone(AtTable):
    """The person who was sent for does not want to peek after all."""


class PassOn(AtTable):
    """A person has seen their re-roll."""


class Peek(AtTable):
    pass


class AskHint(AtTable):
    pass


class Hinted(AtTable):
    hint: "Hint"


class HintFailed(AtTable):
    cause: str


class Checked(AtTable):
    judged: "Judgement"


class NotChecked(AtTable):
    pass


class TakeBack(AtTable):
    pass


class PlayAnyway(AtTable):
    pass


class MovedByLink(Event):
    """A legal move of the player's, for `friends.by_link` to keep and send."""

    action: Action


class NewGame(Event):
    pass


class PassAndPlay(Event):
    people: int


class Learn(Event):
    pass


class Daily(Event):
    day: str = ""
    """Today, unless a link names another."""
    early: bool = False
    """The player has chosen to play it before its day."""


class Recall(Event):
    """Take up the game that the last visit left, and go to it if `go` and it is under way."""

    entry: object
    go: Literal["always", "if-under-way", "never"]


class Replay(Event):
    pass


class Share(Event):
    what: Literal["deal", "game", "result"]


class Resumed(OneRead):
    id: str


class DailyRead(OneRead):
    day: str
    early: bool


class Refreshed(OneRead):
    id: str
