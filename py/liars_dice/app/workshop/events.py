"""The workshop's controls, and the answers to what it asked for."""

from typing import Literal

from liars_dice.app.core.effects import FolderRead, HeardApart
from liars_dice.app.core.messages import Entered, Event
from liars_dice.app.workshop.faults import Fault
from liars_dice.app.workshop.findings import FindingData
from liars_dice.app.workshop.questions import Question
from liars_dice.engine.view import ActionData


class TypeCode(Entered):
    pass


class TypeName(Entered):
    pass


class OpenFile(Entered):
    """Its `text` is in base64, and is left out if the file is too large."""

    size: int = 0
    name: str = ""


class UseExample(Event):
    pass


class UseCode(Event):
    """In place of the weights, or the folder."""


class BringBack(Event):
    number: int
    """Which of the earlier drafts, from 0."""


class SaveCode(Event):
    pass


class FolderArrived(FolderRead):
    pass


class WeightsTried(HeardApart):
    ticket: str


class GiveSeat(Event):
    table: Literal["planned", "duel"]


class ReadyToSit(HeardApart):
    ticket: str
    table: Literal["planned", "duel"]


class Replied(Event):
    """Made in the sandbox. Only its fields come out, as the text of a `HeardApart`."""

    action: ActionData | None
    fault: Fault | None


class HeardAtTable(HeardApart):
    tag: str
    label: str
    on_turn: bool


class ChooseGames(Entered):
    pass


class Run(Event):
    pass


class Stop(Event):
    pass


class Awaited(Event):
    """A duel has come to the bot's turn."""

    run: str
    record: str
    question: Question


class HeardInDuel(HeardApart):
    run: str
    record: str


class DuelEnded(Event):
    run: str
    record: str
    won: bool


class DuelFailed(Event):
    run: str
    cause: str


class ChooseRound(Entered):
    pass


class FindLeaks(Event):
    pass


class StopStudy(Event):
    pass


class Studied(Replied):
    """It has no move."""

    found: float | FindingData


class HeardInStudy(HeardApart):
    run: str


class ReviewLoss(Event):
    rival: str
