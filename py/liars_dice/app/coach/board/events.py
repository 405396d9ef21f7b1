"""Presses on the board, and the worker's answers."""

from liars_dice.analysis.results import Advice, Judgement, KindOfHand
from liars_dice.app.core.messages import Entered, Event
from liars_dice.engine.view import ActionData


class ShowBids(Event):
    shown: bool


class OpenAnyway(Event):
    pass


class ChooseOpener(Entered):
    pass


class ChooseQuantity(Event):
    quantity: int


class AddBid(Event):
    face: int
    plain: bool = False


class AddMove(Event):
    seat: int
    action: ActionData


class ChangeLast(Event):
    by: int


class TakeBack(Event):
    pass


class MakeItMyTurn(Event):
    pass


class ChooseKind(Entered):
    seat: int


class ChooseLives(Entered):
    seat: int


class Share(Event):
    pass


class TypeName(Entered):
    pass


class Keep(Event):
    pass


class Forget(Event):
    at: int


class PlayOut(Event):
    pass


class TypeSeen(Entered):
    seat: int


class TypeFound(Entered):
    pass


class WriteRound(Event):
    pass


class StopWriting(Event):
    pass


class AskAgain(Event):
    pass


class PrintSheet(Event):
    pass


class Answer(Event):
    key: str


class Working(Event):
    """Ends a step, so that the worker can see to anything more urgent."""


class Advised(Answer):
    advice: Advice


class Graded(Answer):
    judged: Judgement


class Charted(Answer):
    row: KindOfHand


class Replied(Answer):
    replies: list[tuple[ActionData, float]]


class Dealt(Answer):
    record: str


class Failed(Answer):
    cause: object
