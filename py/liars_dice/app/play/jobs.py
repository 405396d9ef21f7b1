"""What the table asks of the worker. A job for a turn is given only the seat's view."""

import random
from collections.abc import Generator, Iterator
from contextlib import suppress
from typing import Any

from liars_dice import bots
from liars_dice.app.core.messages import Event, Job, UrgentJob
from liars_dice.app.play.events import (
    Answered,
    BotStuck,
    Checked,
    Hinted,
    HintFailed,
    Judged,
    Judging,
    Moved,
    NotChecked,
    NotJudged,
)
from liars_dice.app.store.profile import Entry, Profile
from liars_dice.app.store.saves import people
from liars_dice.engine.game import Game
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

    def steps(self) -> Iterator[Event]:
        from liars_dice.analysis.hint import hint

        yield Hinted(self.tag, hint(view_from_data(self.view), random.Random(self.key)))

    def failed(self, cause: str) -> Event:
        return HintFailed(self.tag, cause)


class Check(UrgentJob):
    tag: str
    view: dict[str, Any]
    action: ActionData

    def steps(self) -> Iterator[Event]:
        from liars_dice.analysis.review import judge

        yield Checked(self.tag, judge(view_from_data(self.view), action_from_data(self.action)))

    def failed(self, cause: str) -> Event:
        return NotChecked(self.tag)

    def slow(self) -> Event:
        return NotChecked(self.tag)


class JudgeWaiting(Job):
    """Turns each record that waits in the profile into its figures."""

    waiting: Profile

    def steps(self) -> Iterator[Event]:
        for section, entries in self.waiting.items():
            for key, entry in entries.items():
                figures: Entry = {}
                # A damaged record is dropped, so that it cannot hold up those behind it.
                with suppress(ValueError, KeyError):
                    game = Game.from_record(entry["record"])
                    [seat] = people(game)
                    if section == "memory":
                        shown = bots.habits(game.view(seat), seat)
                        figures = {"habits": {name: n for name, n in shown.items() if n[1]}}
                    else:
                        figures = yield from _form(game, seat, entry.get("left") is True)
                yield Judged({section: {key: {**figures, "at": entry["at"] + 1}}})

    def failed(self, cause: str) -> Event:
        return NotJudged(cause)


def _form(game: Game, seat: int, left: bool) -> Generator[Event, None, Entry]:
    from liars_dice.analysis.form import forms

    latest: Entry = {}
    for form in forms(game, seat, left=left):
        latest = form._asdict()
        yield Judging()
    return latest
