"""The drill in hand, and the journal's section `drills`."""

from typing import NamedTuple

from liars_dice.app.learn.drills.questions import HARDEST, Drill, Question
from liars_dice.app.store.journal import Journal, Section

EACH_LEVEL = 3


class BestRun(NamedTuple):
    at: int
    drill: str
    run: int


BEST_RUNS = Section("drills", BestRun)


def best_run(journal: Journal, drill: Drill) -> int:
    return max((entry.run for entry in BEST_RUNS.read(journal) if entry.drill == drill), default=0)


def level(run: int, best: int) -> int:
    """A player who has done well before does not start from the bottom."""
    return min((run + best // 2) // EACH_LEVEL, HARDEST)


class Drilling(NamedTuple):
    drill: Drill
    question: Question
    best_before: int
    run: int = 0
    """Right answers in a row."""
    given: int | None = None
    """The place of the option that was chosen."""

    @property
    def right(self) -> bool:
        return self.given is not None and self.question.options[self.given] == self.question.answer
