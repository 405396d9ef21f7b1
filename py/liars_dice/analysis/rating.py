"""A player's strength from the form of their games, on Elo's scale. It needs no numpy.

Two measures are weighed by their precision: what the moves gave away, and the rounds' results
with the luck of the reveal taken out. docs/ladder.md has the method.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from liars_dice.analysis import rating_figures

NEWCOMER = 800
"""The level that a player with no rating is matched at."""
PRIOR, PRIOR_SPREAD = 950, 120
ONE_GAME_SPREAD = 250
"""Wider, so that a game as good as the expert's can be called so."""
FADES = 0.98
"""What each game leaves of the weight of those before it, so that the rating follows a learner."""
NINE_IN_TEN = 1.645


class Form(NamedTuple):
    """One game from one seat, as sums. Profiles hold these names."""

    seats: int = 0
    decisions: int = 0
    errors: int = 0
    regret: float = 0.0
    """In stakes: how far the moves fell short of the expert's own play."""
    par: float = 0.0
    """The rounds that a player level with the table would lose."""
    risk: float = 0.0
    """The rounds that the judge expected this one to lose, as each call was made."""
    called: int = 0
    doubted: int = 0
    weight: float = 0.0
    """How much its rounds can say. One says more the fewer are in it."""
    field: float = 0.0
    """The rivals' mean rating in each round, times that weight."""
    left: bool = False

    @property
    def kind(self) -> str:
        return "duel" if self.seats == 2 else "table"


class Rating(NamedTuple):
    value: int
    margin: int
    """The truth is within this 9 times in 10."""


class Figures(NamedTuple):
    """For each measure and kind of game: its value at `PRIOR`, its slope, its noise in one unit
    of play, and the error that a player's style leaves however much they play."""

    losses: Sequence[float] = rating_figures.LOSSES
    """The rounds really lost, for each unit of `risk`, of `called` and of `doubted`."""
    regret: Mapping[str, Sequence[float]] = rating_figures.REGRET
    result: Mapping[str, Sequence[float]] = rating_figures.RESULT
    widening: float = rating_figures.WIDENING
    """Of the margin, since the two measures share some of their errors."""


MEASURED = Figures()


def surplus(form: Form, losses: Sequence[float]) -> float:
    """The rounds saved, against par, once the luck of the reveals is taken out."""
    counts = form.risk, form.called, form.doubted
    return form.par - sum(each * count for each, count in zip(losses, counts, strict=True))


class _Evidence(NamedTuple):
    """Sums over games, each weighted by its precision."""

    precision: float = 0.0
    total: float = 0.0
    style: float = 0.0

    def after(
        self, line: Sequence[float], measured: float, amount: float, at: float
    ) -> "_Evidence":
        base, slope, noise, style = line
        more = amount / noise**2
        estimate = at + (measured / amount - base) / slope if amount else 0.0
        added = more, more * estimate, more * style
        return _Evidence(*(FADES * old + new for old, new in zip(self, added, strict=True)))


def _rating(measures: Iterable[_Evidence], widening: float = 1.0) -> Rating:
    precision = PRIOR_SPREAD**-2
    total = PRIOR * precision
    for each in measures:
        if each.precision:
            trusted = 1 / (1 / each.precision + (each.style / each.precision) ** 2)
            precision, total = precision + trusted, total + trusted * each.total / each.precision
    return Rating(round(total / precision), round(widening * NINE_IN_TEN * precision**-0.5))


def course(forms: Iterable[Form], figures: Figures = MEASURED) -> Iterator[Rating | None]:
    """The rating after each game. One that was left unfinished can only lower it.

    There is none until a game has been finished.
    """
    moves, rounds, now, earned = _Evidence(), _Evidence(), None, False
    for form in forms:
        field = form.field / form.weight if form.weight else 0.0
        saved = surplus(form, figures.losses)
        after = (
            moves.after(figures.regret[form.kind], form.regret, form.decisions, PRIOR),
            rounds.after(figures.result[form.kind], saved, form.weight, field),
        )
        rating = _rating(after, figures.widening)
        if not form.left or rating.value < (now.value if now else PRIOR):
            (moves, rounds), now = after, rating
        earned = earned or not form.left
        yield now if earned else None


def performance(regrets: Sequence[float], seats: int) -> int | None:
    """The rating that one game's moves suggest. Few moves keep it near the middle of the scale."""
    if not regrets:
        return None
    line = MEASURED.regret[Form(seats).kind]
    moves = _Evidence().after(line, sum(regrets), len(regrets), PRIOR)
    doubt = ONE_GAME_SPREAD**-2
    return round((PRIOR * doubt + moves.total) / (doubt + moves.precision))
