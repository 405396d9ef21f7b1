"""What the tallies of many games add up to, and whether there are enough to say so."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import Literal, NamedTuple

from liars_dice.analysis.tally import Tally

GAMES, TREND_GAMES = 5, 10
OCCASIONS = 30
"""The fewest decisions that a rate is given for."""
BLOCK = 5

Lean = Literal["more", "less", "alike"]


class Rate(NamedTuple):
    part: float
    whole: float

    @property
    def share(self) -> float:
        return self.part / self.whole if self.whole else 0.0

    @property
    def error(self) -> float:
        """One standard error, kept from 0 by two made-up sightings each way."""
        share = (self.part + 2) / (self.whole + 4)
        return sqrt(share * (1 - share) / (self.whole + 4))


def summed(counts: Iterable[dict[str, list[float]]]) -> dict[str, list[float]]:
    totals: dict[str, list[float]] = {}
    for each in counts:
        for key, values in each.items():
            totals[key] = [*map(sum, zip(totals.get(key, [0] * len(values)), values, strict=True))]
    return totals


def error_rate(games: Sequence[Tally]) -> Rate:
    stages = [stage for game in games for stage in game["stages"].values()]
    return Rate(sum(errors for errors, _ in stages), sum(made for _, made in stages))


def lean(gap: float, *errors: float) -> Lean:
    """A gap within two standard errors may be chance."""
    if abs(gap) <= 2 * sqrt(sum(error**2 for error in errors)):
        return "alike"
    return "more" if gap > 0 else "less"


def blocks(games: Sequence[Tally]) -> list[tuple[float, float]]:
    """(game, errors in 100 decisions) for each five games, ending with the latest."""
    ends = range(len(games) % BLOCK + BLOCK, len(games) + 1, BLOCK)
    return [(end, 100 * error_rate(games[end - BLOCK : end]).share) for end in ends]
