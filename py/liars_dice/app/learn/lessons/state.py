"""Where the player is in a lesson."""

from typing import NamedTuple

from liars_dice.app.learn.lessons import course, positions
from liars_dice.app.learn.lessons.course import Answer, Lesson
from liars_dice.app.learn.lessons.positions import RUN
from liars_dice.engine.bids import Bid
from liars_dice.engine.view import View


class Studying(NamedTuple):
    lesson: Lesson
    seed: str
    """Chooses the positions for practice."""
    step: int | None = 0
    """Of the worked example. None is practice."""
    attempt: int = 0
    """How many runs have ended in a miss."""
    number: int = 0
    """Of the position in its run, from 0."""
    picked: Bid | None = None
    given: Answer | None = None

    @property
    def view(self) -> View:
        if self.step is not None:
            return positions.example(self.lesson)
        return positions.practice(self.lesson, self.seed, self.attempt)[self.number]

    @property
    def right(self) -> bool:
        return self.given in course.answers(self.lesson, self.view)

    @property
    def passes(self) -> bool:
        return self.right and self.number + 1 == RUN

    def onward(self) -> "Studying":
        """Where an answer leads. A miss begins a new run."""
        unanswered = self._replace(picked=None, given=None)
        if self.right and not self.passes:
            return unanswered._replace(number=self.number + 1)
        return unanswered._replace(attempt=self.attempt + 1, number=0)
