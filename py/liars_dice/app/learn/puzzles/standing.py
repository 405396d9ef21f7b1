"""What a player's answers add up to: the puzzle rating, the streak, and what comes back when.

The answers of all their devices are gone through in the order that they were given. One that a
single device would not have asked for, such as a second try at today's third, is passed over.
"""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from copy import copy
from functools import lru_cache
from math import inf
from operator import itemgetter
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


MISSED = Section("puzzles-missed", Missed, lambda entry: entry.right >= 0)
OLD_ANSWERS = Section("puzzles-old", OldAnswer, lambda entry: 0 <= entry.after < 10**6)
OLD_STREAKS = Section("puzzles-streak", OldStreak, lambda e: 0 < e.length <= LONGEST_STREAK)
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
        self._runs: dict[str, frozenset[int]] = {}
        self._whole_days: set[int] = set()
        self._missed: dict[str, _Waiting | None] = {}

    def streak(self, today: str) -> int:
        """Days running with all five played."""
        return days_running(self._whole_days, today)

    # Each drawing of the screen asks, and years of missed puzzles take a while to go through.
    @lru_cache(maxsize=1)  # noqa: B019
    def due(self, today: str) -> Mapping[str, str]:
        """Each packed game by its key. Those promised for a day come before the player's turns."""
        day, newest = day_number(today), reversed(self._missed.items())
        due = [
            (each.due or inf, key, each.game) for key, each in newest if each and each.is_due(day)
        ]
        return {key: game for _day, key, game in sorted(due, key=itemgetter(0))}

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
            run = self._runs.get(entry.run, frozenset())
            if entry.number in run:
                return
            self._runs[entry.run] = run | {entry.number}
            if len(run) + 1 == RUN:
                self._whole_days.add(day_number(entry.run))
        if entry.source == "again":
            self._again(entry)
        elif entry.game:
            due = day_number(entry.day) + COMES_BACK_AFTER[0]
            self._missed[entry.key] = _Waiting(entry.game, due, 0)
        if entry.key and entry.key not in self.seen and entry.source in ("practice", "daily"):
            self._rate(entry)
        self.seen.add(entry.key)

    def after(self, entries: list[object]) -> "Standing":
        standing = Standing()
        vars(standing).update({name: copy(value) for name, value in vars(self).items()})
        for entry in entries:
            standing._take(entry)
        return standing

    def _take(self, entry: object) -> None:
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


_last = [(list[Any](), Standing())]
"""The entries that were last gone through, and where they led. A new answer goes on from there."""


@worked_out_from(*_SECTIONS)
def standing_in(journal: Journal) -> Standing:
    entries = sorted((e for section in _SECTIONS for e in section.read(journal)), key=itemgetter(0))
    taken, standing = _last[0]
    if entries[: len(taken)] != taken:
        taken, standing = [], Standing()
    standing = standing.after(entries[len(taken) :])
    _last[0] = entries, standing
    return standing


def after_all(journal: Journal, now: int) -> int:
    return max(section.after_all(journal, now) for section in _SECTIONS)


def opens(packed: str) -> bool:
    with suppress(RecordError):
        return game_links.unpack(packed).turn is not None
    return False
