"""The controls of the lab, and the job of an experiment."""

from collections.abc import Iterator

from liars_dice.app.core.messages import Entered, Event, Job
from liars_dice.lab.results import Progress, Result


class Choose(Entered):
    pass


class TypeSize(Entered):
    pass


class TypeSeed(Entered):
    pass


class Run(Event):
    pass


class Stop(Event):
    pass


class ThrowTwins(Event):
    pass


class SaveLicences(Event):
    pass


class Measured(Event):
    run: str
    item: Progress | Result


class NotMeasured(Event):
    run: str
    cause: str


class Measure(Job):
    run: str
    name: str
    size: int | None
    seed: int

    def steps(self) -> Iterator[Event]:
        from liars_dice.lab.running import run

        return (Measured(self.run, item) for item in run(self.name, size=self.size, seed=self.seed))

    def failed(self, cause: str) -> Event:
        return NotMeasured(self.run, cause)
