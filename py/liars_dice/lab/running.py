"""Runs an experiment: in small steps for the page, or job by job for a pool of processes."""

import json
import time
from collections import Counter
from collections.abc import Iterator

from liars_dice.lab import chaos, fairness, stepping, symmetry, tables
from liars_dice.lab.catalogue import bad_size, experiment, most_size
from liars_dice.lab.jobs import DONE, Tally
from liars_dice.lab.results import Progress, Result

DESIGNS = chaos.DESIGNS | fairness.DESIGNS | stepping.DESIGNS | symmetry.DESIGNS | tables.DESIGNS

REDRAW_SECONDS = 0.2


class Trial:
    """One run of one experiment: its jobs, and the tally of those done so far."""

    def __init__(self, name: str, *, size: int | None = None, seed: int = 1) -> None:
        size = experiment(name).size if size is None else size
        if type(size) is not int or not 1 <= size <= most_size(name):
            raise ValueError(bad_size(name))
        if type(seed) is not int or seed < 0:
            raise ValueError(f"The seed is a whole number, 0 or more, not {seed!r}.")
        self.name, self.size, self.seed = name, size, seed
        self.jobs = DESIGNS[name].jobs(size, seed)
        self.tally: Tally = Counter()

    @property
    def progress(self) -> float:
        return self.tally[DONE] / (self.size * len(DESIGNS[self.name].variants))

    def result(self) -> Result:
        """The result so far. Something must have been counted."""
        design = DESIGNS[self.name]
        report = design.report(self.tally)
        result: Result = {
            "name": self.name,
            "progress": self.progress,
            "size": self.size,
            "seed": self.seed,
            "done": self.tally[DONE] // len(design.variants),
            "finding": report.finding,
            "finding_p": report.p,
            "chart": report.chart,
            "figures": report.figures,
        }
        # The same plain data as reaches the page, or is read from the published run.
        plain: Result = json.loads(json.dumps(result))
        return plain


def run(name: str, *, size: int | None = None, seed: int = 1) -> Iterator[Progress | Result]:
    """Yields often: the result so far, or only its progress. The last item is the whole result."""
    return _steps(Trial(name, size=size, seed=seed))


def _steps(trial: Trial) -> Iterator[Progress | Result]:
    drawn, due = 0.0, 0.0
    for job in trial.jobs:
        for tally in job.work(job):
            trial.tally.update(tally)
            if drawn < trial.progress < 1 and time.monotonic() >= due:
                drawn, due = trial.progress, time.monotonic() + REDRAW_SECONDS
                yield trial.result()
            elif trial.progress < 1:
                yield {"progress": trial.progress}
    yield trial.result()
