"""Presses in a review, the answers from storage, and the job of judging."""

from collections.abc import Iterator
from typing import Any

from liars_dice.analysis.results import Judgement, ReviewItem
from liars_dice.app.core.effects import ManyRead, OneRead
from liars_dice.app.core.messages import Entered, Event, Job, UrgentJob
from liars_dice.app.core.state import Place
from liars_dice.app.floor_plan import ScreenName
from liars_dice.engine.game import Game
from liars_dice.engine.view import ActionData, action_from_data, view_from_data


class SaveRead(OneRead):
    place: Place
    asked_from: ScreenName


class DealRead(ManyRead):
    record: str
    spoilers: bool
    """Whether to open it even if that shows dice which the player has yet to play."""


class OpenAnyway(Event):
    record: str


class ChooseSeat(Entered):
    pass


class StepTo(Event):
    move: int
    jump: bool = False


class Branch(Event):
    from_end: bool = False


class ShareGame(Event):
    pass


class SaveRecord(Event):
    pass


class Judged(Event):
    run: str
    item: ReviewItem


class NotJudged(Event):
    run: str
    cause: str


class JudgeAgain(Event):
    pass


class Judge(Job):
    run: str
    record: str
    seat: int
    styles: list[str]

    def steps(self) -> Iterator[Event]:
        from liars_dice.analysis.review import review

        items = review(Game.from_record(self.record), self.seat, styles=self.styles)
        return (Judged(self.run, item) for item in items)

    def failed(self, cause: str) -> Event:
        return NotJudged(self.run, cause)


class Practise(Event):
    turn: int
    """Which of the costly turns. Any other number goes back to the review."""


class Pick(Event):
    bid: ActionData


class Try(Event):
    action: ActionData


class GiveUp(Event):
    pass


class Tried(Event):
    asked: str
    judged: Judgement


class NotTried(Event):
    asked: str
    cause: str


class Weigh(UrgentJob):
    asked: str
    view: dict[str, Any]
    action: ActionData
    styles: list[str]

    def steps(self) -> Iterator[Event]:
        from liars_dice.analysis.review import judge

        view, action = view_from_data(self.view), action_from_data(self.action)
        yield Tried(self.asked, judge(view, action, styles=self.styles))

    def failed(self, cause: str) -> Event:
        return NotTried(self.asked, cause)
