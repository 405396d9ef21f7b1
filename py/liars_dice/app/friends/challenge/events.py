"""The job of judging both games."""

from collections.abc import Iterator

from liars_dice.analysis.results import ReviewItem
from liars_dice.app.core.messages import Event, Job
from liars_dice.engine.game import Game


class Judged(Event):
    run: str
    which: int
    item: ReviewItem


class NotJudged(Event):
    cause: str


class JudgeAgain(Event):
    pass


class ReviewTheirs(Event):
    pass


class JudgeBoth(Job):
    run: str
    records: list[str]
    seat: int

    def steps(self) -> Iterator[Event]:
        from liars_dice.analysis.review import review

        for which, record in enumerate(self.records):
            for item in review(Game.from_record(record), self.seat):
                yield Judged(self.run, which, item)

    def failed(self, cause: str) -> Event:
        return NotJudged(cause)
