"""What the table asks of the worker. A job for a turn is given only the seat's view."""

import random
from collections.abc import Iterator
from typing import Any

from liars_dice import bots
from liars_dice.app.core.messages import Event, UrgentJob
from liars_dice.app.play.events import (
    Answered,
    BotStuck,
    Checked,
    Hinted,
    HintFailed,
    Moved,
    NotChecked,
)
from liars_dice.engine.view import ActionData, action_from_data, action_to_data, view_from_data


class Think(UrgentJob):
    tag: str
    kind: str
    view: dict[str, Any]
    key: int
    habits: tuple[bots.Habits, ...] = ()
    """By seat, from earlier games."""

    def bot(self) -> bots.Bot:
        return bots.named(self.kind, habits=dict(enumerate(self.habits)))

    def steps(self) -> Iterator[Event]:
        action = self.bot().choose(view_from_data(self.view), random.Random(self.key))
        yield Moved(self.tag, action_to_data(action))

    def failed(self, cause: str) -> Event:
        return BotStuck(self.tag, cause)

    def slow(self) -> Event:
        return BotStuck(self.tag, None)


class Interrupt(Think):
    def steps(self) -> Iterator[Event]:
        view = view_from_data(self.view)
        call = bots.interruption(self.bot(), view, random.Random(self.key))
        yield Answered(self.tag, action_to_data(call) if call else None)


class Advise(UrgentJob):
    tag: str
    view: dict[str, Any]
    key: int
    styles: list[str]

    def steps(self) -> Iterator[Event]:
        from liars_dice.analysis.hint import hint
        from liars_dice.analysis.styles import judge_knowing

        view = view_from_data(self.view)
        judge = judge_knowing(self.styles, view.seat)
        yield Hinted(self.tag, hint(view, random.Random(self.key), judge))

    def failed(self, cause: str) -> Event:
        return HintFailed(self.tag, cause)


class Check(UrgentJob):
    tag: str
    view: dict[str, Any]
    action: ActionData
    styles: list[str]

    def steps(self) -> Iterator[Event]:
        from liars_dice.analysis.review import judge

        view, action = view_from_data(self.view), action_from_data(self.action)
        yield Checked(self.tag, judge(view, action, styles=self.styles))

    def failed(self, cause: str) -> Event:
        return NotChecked(self.tag)

    def slow(self) -> Event:
        return NotChecked(self.tag)
