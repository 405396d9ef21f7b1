"""An experiment is cut into jobs whose tallies add up, so any number of cores gives one result."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from liars_dice.engine.phrase import Phrase
from liars_dice.lab.results import Chart, Figures

Tally = Counter[Any]

DONE = "done"  # the key under which every tally counts the units of size that it covers


class Job(NamedTuple):
    """`units` of an experiment's size, from number `first`. Equal jobs give equal tallies."""

    work: "Work"
    seed: int
    first: int
    units: int
    variant: Any


# Yields what it has counted since it last yielded: often, even if that is nothing.
Work = Callable[[Job], Iterator[Tally]]


class Report(NamedTuple):
    """What a tally shows. `p` is the chance that the finding speaks of, if it speaks of one."""

    finding: list[Phrase]
    chart: Chart | None
    figures: Figures
    p: float | None = None


class Design(NamedTuple):
    """`work` runs once for each variant, `batch` units a job; `report` reads the sum so far."""

    work: Work
    batch: int
    report: Callable[[Tally], Report]
    variants: tuple[Any, ...] = (None,)

    def jobs(self, size: int, seed: int) -> list[Job]:
        return [
            Job(self.work, seed, first, min(self.batch, size - first), variant)
            for first in range(0, size, self.batch)
            for variant in self.variants
        ]


def complete(job: Job) -> Tally:
    total: Tally = Counter()
    for tally in job.work(job):
        total.update(tally)
    return total


def row(tally: Tally, key: object, length: int) -> list[int]:
    """The counts under (key, 0), (key, 1) and so on."""
    return [tally[key, index] for index in range(length)]


def histogram(tally: Tally, key: object) -> dict[Any, int]:
    """The count under every (key, value), by value."""
    return dict(sorted((k[1], n) for k, n in tally.items() if k != DONE and k[0] == key))
