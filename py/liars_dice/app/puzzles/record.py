"""The profile's sections for puzzles: the rating, the days' runs, and what comes back when."""

from contextlib import suppress

from liars_dice.app.store import game_links
from liars_dice.app.store.days import later
from liars_dice.app.store.profile import Entry, Profile, is_count
from liars_dice.engine.errors import RecordError

RUN = 5
FIRST_RATING, SETTLES_AFTER = 1000, 10
NEW_STEP, STEP = 64, 32
COMES_BACK_AFTER = (1, 4)
"""Days: after a miss, and after getting it right once. Right twice running, it is done with."""


def attempts(profile: Profile) -> list[Entry]:
    """The rated ones, oldest first."""
    entries = (e for e in profile.get("puzzles", {}).values() if is_count(e.get("rating")))
    return sorted(entries, key=lambda entry: entry["at"])


def rating(profile: Profile) -> int:
    return int(next((e["rating"] for e in reversed(attempts(profile))), FIRST_RATING))


def rating_change(profile: Profile, puzzle_rating: int, solved: bool) -> int:
    """Elo's rule, with longer steps at first."""
    now = rating(profile)
    hoped: float = 1 / (1 + 10 ** min((puzzle_rating - now) / 400, 9))
    step = NEW_STEP if len(attempts(profile)) < SETTLES_AFTER else STEP
    return max(round(step * (solved - hoped)), -now)


def marks(profile: Profile, day: str) -> list[bool]:
    """Whether each of that day's puzzles was solved, so far."""
    given = profile.get("days", {}).get(day, {}).get("marks")
    return [mark is True for mark in given[:RUN]] if isinstance(given, list) else []


def streak(profile: Profile, today: str) -> int:
    """Days running with the whole run played. Today does not break it until it is over."""
    day = today if len(marks(profile, today)) == RUN else later(today, -1)
    longest = walked = 0
    while len(marks(profile, day)) == RUN:
        # Old days are dropped, so each carries the streak that it ended.
        carried = profile["days"][day].get("streak")
        longest = max(longest, walked + max(carried if is_count(carried) else 1, 1))
        day, walked = later(day, -1), walked + 1
    return longest


def day_entry(profile: Profile, day: str, solved: bool, at: int) -> Entry:
    so_far = [*marks(profile, day), solved]
    return {"at": at, "marks": so_far, "streak": streak(profile, day) + (len(so_far) == RUN)}


def due(profile: Profile, today: str) -> dict[str, str]:
    """The packed game of each missed puzzle whose day has come, the longest waiting first."""
    waiting = sorted(profile.get("missed", {}).items(), key=lambda item: item[1]["at"])
    # A damaged date, or one from a clock that was far ahead, would otherwise never come.
    latest = later(today, 2 * max(COMES_BACK_AFTER))
    return {
        key: entry["game"]
        for key, entry in waiting
        if isinstance(entry.get("game"), str) and not today < str(entry.get("due")) <= latest
    }


def opens(packed: str) -> bool:
    with suppress(RecordError):
        return game_links.unpack(packed).turn is not None
    return False


def missed_entry(before: Entry, packed: str, solved: bool, today: str, at: int) -> Entry:
    """One that is done with keeps only its date, so that an older copy cannot bring it back."""
    right = before.get("right")
    right = (right if is_count(right) else 0) + 1 if solved else 0
    if right >= len(COMES_BACK_AFTER):
        return {"at": at}
    return {"at": at, "game": packed, "due": later(today, COMES_BACK_AFTER[right]), "right": right}
