"""The journal's section `puzzles`: every answer that the player has given."""

from typing import NamedTuple

from liars_dice.app.store.journal import Journal, Section

RUN = 5
_TWO_DAYS_MS = 2 * 86_400_000


class Answered(NamedTuple):
    at: int
    day: str
    key: str
    """Of the puzzle."""
    source: str
    """`practice`, `daily`, `link`, or `again` for one that came back. Version 1 had `lesson`."""
    solved: bool
    theme: str = ""
    strength: int = 0
    """The puzzle's own rating."""
    run: str = ""
    """For one of a day's five: that day, and below, which of them from 0."""
    number: int = 0
    game: str = ""
    """Packed as in a link, if it was missed and is to come back."""


ANSWERS = Section("puzzles", Answered, lambda entry: 0 <= entry.number < RUN)


def marks(journal: Journal, day: str, now: int) -> list[bool]:
    """Whether each of that day's five was solved, so far. The first answer to each stands."""
    lately = reversed(ANSWERS.read(journal, since=now - _TWO_DAYS_MS))
    first = {entry.number: entry.solved for entry in lately if entry.run == day}
    return [first[number] for number in sorted(first)]
