"""What a player's answers add up to: the puzzle rating, the streak, and what comes back when.

The answers of all their devices are gone through in the order that they were given. One that a
single device would not have asked for, such as a second try at today's third, is passed over.
"""

from collections import Counter
from contextlib import suppress
from typing import Any, NamedTuple

from liars_dice.app.coach.findings import MISTAKES, Mistake
from liars_dice.app.learn.puzzles.answers import ANSWERS, RUN, Answered
from liars_dice.app.store import game_links
from liars_dice.app.store.dates import day_number, days_running
from liars_dice.app.store.journal import Journal, Section, worked_out_from
from liars_dice.engine.errors import RecordError

FIRST_RATING, SETTLES_AFTER = 1000, 10
NEW_STEP, STEP = 64, 32
COMES_BACK_AFTER = (1, 4)
"""Days: after a miss, and after getting it right once. Right twice running, it is done with."""
LONGEST_STREAK = 36_500


class Missed(NamedTuple):
    """How a missed puzzle stood, where no answer says so."""

    at: int
    key: str
    game: str = ""
    """Packed as in a link. With none, it is done with."""
    due: str = ""
    right: int = 0


class OldAnswer(NamedTuple):
    """From a profile of version 1, which kept the player's rating and not the puzzle's."""

    at: int
    key: str
    solved: bool
    theme: str
    strength: int
    """The puzzle's rating, as the step from `before` to `after` implies it."""
    before: int
    """It is -1 where the profile had dropped the answers before this one."""
    after: int


class OldStreak(NamedTuple):
    """From a profile of version 1, which dropped old days and kept the streak that they made."""

    at: int
    last_day: str
    length: int


class LessonDone(NamedTuple):
    at: int
    name: str


MISSED = Section("puzzles-missed", Missed, lambda entry: entry.right >= 0)
OLD_ANSWERS = Section("puzzles-old", OldAnswer, lambda entry: 0 <= entry.after < 10**6)
OLD_STREAKS = Section("puzzles-streak", OldStreak, lambda e: 0 < e.length <= LONGEST_STREAK)
LESSONS_DONE = Section("lessons", LessonDone)
_SECTIONS: tuple[Section[Any], ...] = (MISTAKES, OLD_ANSWERS, OLD_STREAKS, ANSWERS, MISSED)


class _Waiting(NamedTuple):
    game: str
    due: int
    """A day's number, or 0 for a turn of the player's own, which is due at once."""
    right: int

    def is_due(self, today: int) -> bool:
        # A date from a clock that was far ahead would otherwise never come.
        return not today < self.due <= today + 2 * max(COMES_BACK_AFTER)


class Standing:
    def __init__(self) -> None:
        self.rating = FIRST_RATING
        self.tried, self.solved = Counter[str](), Counter[str]()
        """Rated answers, by theme."""
        self.seen: set[str] = set()
        self._rated = 0
        self._runs: dict[str, set[int]] = {}
        self._whole_days: set[int] = set()
        self._missed: dict[str, _Waiting | None] = {}

    def streak(self, today: str) -> int:
        """Days running with all five played."""
        return days_running(self._whole_days, today)

    def due(self, today: str) -> dict[str, str]:
        """Each packed game by its key. Those promised for a day come before the player's turns."""
        waiting = [(key, each) for key, each in reversed(self._missed.items()) if each]
        waiting.sort(key=lambda item: (not item[1].due, item[1].due))
        return {key: each.game for key, each in waiting if each.is_due(day_number(today))}

    def _rate(self, entry: Answered | OldAnswer) -> None:
        """Elo's rule, with longer steps at first."""
        if isinstance(entry, OldAnswer) and entry.before in (-1, self.rating):
            self.rating = entry.after
        else:
            hoped = 1 / (1 + 10 ** min(max((entry.strength - self.rating) / 400, -9), 9))
            step = NEW_STEP if self._rated < SETTLES_AFTER else STEP
            self.rating = max(self.rating + round(step * (entry.solved - hoped)), 0)
        self._rated += 1
        self.tried[entry.theme] += 1
        self.solved[entry.theme] += entry.solved

    def _again(self, entry: Answered) -> None:
        before, today = self._missed.get(entry.key), day_number(entry.day)
        if before and before.is_due(today):
            right = before.right + 1 if entry.solved else 0
            done = right >= len(COMES_BACK_AFTER)
            after = None if done else _Waiting(before.game, today + COMES_BACK_AFTER[right], right)
            self._missed[entry.key] = after

    def _answered(self, entry: Answered) -> None:
        if entry.run:
            run = self._runs.setdefault(entry.run, set())
            if entry.number in run:
                return
            run.add(entry.number)
            if len(run) == RUN:
                self._whole_days.add(day_number(entry.run))
        if entry.source == "again":
            self._again(entry)
        elif entry.game:
            due = day_number(entry.day) + COMES_BACK_AFTER[0]
            self._missed[entry.key] = _Waiting(entry.game, due, 0)
        if entry.key and entry.key not in self.seen and entry.source in ("practice", "daily"):
            self._rate(entry)
        self.seen.add(entry.key)

    def take(self, entry: object) -> None:
        if isinstance(entry, Answered):
            self._answered(entry)
        elif isinstance(entry, Mistake):
            self._missed.setdefault(entry.key, _Waiting(entry.game, 0, 0))
        elif isinstance(entry, Missed):
            waiting = _Waiting(entry.game, day_number(entry.due), entry.right)
            self._missed[entry.key] = waiting if entry.game else None
        elif isinstance(entry, OldStreak):
            last = day_number(entry.last_day)
            self._whole_days.update(range(last - entry.length + 1, last + 1))
        elif isinstance(entry, OldAnswer) and entry.key not in self.seen:
            self.seen.add(entry.key)
            self._rate(entry)


@worked_out_from(*_SECTIONS)
def standing_in(journal: Journal) -> Standing:
    entries = [entry for section in _SECTIONS for entry in section.read(journal)]
    standing = Standing()
    for entry in sorted(entries, key=lambda entry: entry.at):
        standing.take(entry)
    return standing


def after_all(journal: Journal, now: int) -> int:
    return max(section.after_all(journal, now) for section in _SECTIONS)


def opens(packed: str) -> bool:
    with suppress(RecordError):
        return game_links.unpack(packed).turn is not None
    return False
