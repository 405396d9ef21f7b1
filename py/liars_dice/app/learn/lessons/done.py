"""The journal's section `lessons`: those that the player has passed."""

from typing import NamedTuple

from liars_dice.app.store.journal import Journal, Section


class LessonDone(NamedTuple):
    at: int
    name: str


LESSONS_DONE = Section("lessons", LessonDone)


def passed(journal: Journal) -> set[str]:
    return {entry.name for entry in LESSONS_DONE.read(journal)}
