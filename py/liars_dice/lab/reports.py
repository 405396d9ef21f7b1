"""The parts that reports share: a test's figures, its verdict in words, and the two charts."""

from collections.abc import Iterable, Sequence

from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.lab.jobs import Report
from liars_dice.lab.results import Bars, Chart, Curve, Curves, Figures, Text
from liars_dice.lab.statistics import Fit, band

PIPS = ("1", "2", "3", "4", "5", "6")
SIDES = ("A", "B", "C", "D", "E", "F")  # of a blank cube: +x, -x, +y, -y, +z, -z
THROWS = phrase("Throws")
SIDE_UP = phrase("Side that landed up")
ON_ANOTHER_SIDE = phrase("% on another side")

UNUSUAL = 0.05
FLAGGED = 0.001


def figures(test: Fit) -> Figures:
    return {
        "counts": test.counts,
        "chi_square": test.chi_square,
        "degrees": test.degrees,
        "p": test.p,
    }


def overall_p(tests: Sequence[Fit]) -> float | None:
    """The worst test's p, allowing for the choice among several. None if any has too few counts."""
    if not all(test.sound for test in tests):
        return None
    least = min(test.p for test in tests)
    return least if len(tests) == 1 else 1 - (1 - least) ** len(tests)


def verdict(p: float | None) -> Phrase:
    if p is None:
        return phrase("There are too few to judge.")
    if p < FLAGGED:
        return phrase("There is a clear bias: luck strays this far less than 1 time in 1,000.")
    if p < UNUSUAL:
        return phrase(
            "The counts are unusual: luck strays this far about 1 time in {times:,}, "
            "so see whether another seed does the same.",
            times=round(1 / p),
        )
    if p > 0.99:
        return phrase(
            "There is no sign of bias: luck alone strays this far more than 99 times in 100."
        )
    return phrase(
        "There is no sign of bias: luck alone strays this far about {times} times in 100.",
        times=round(100 * p),
    )


def judged(opening: list[Phrase], chart: Chart | None, *tests: Fit, **more: object) -> Report:
    """A report that ends in a verdict on all of `tests`, and gives the figures of the first."""
    p = overall_p(tests)
    return Report([*opening, verdict(p)], chart, figures(tests[0]) | more, p)


def bars(
    x_label: Phrase,
    y_label: Phrase,
    labels: Iterable[Text],
    series: Sequence[tuple[Phrase, Sequence[float]]],
    chances: Sequence[float] | None = None,
) -> Bars:
    """With `chances`, the series are counts of one total, drawn against their expected band."""
    total = round(sum(series[0][1]))
    return {
        "kind": "bars",
        "x_label": x_label,
        "y_label": y_label,
        "labels": list(labels),
        "series": [{"name": name, "values": values} for name, values in series],
        "expected": [total * p for p in chances] if chances else None,
        "low": [band(total, p)[0] for p in chances] if chances else None,
        "high": [band(total, p)[1] for p in chances] if chances else None,
    }


def fit_chart(test: Fit, x_label: Phrase, counted: Phrase, labels: Iterable[Text]) -> Bars:
    return bars(x_label, counted, labels, [(counted, test.counts)], test.chances)


def curves(
    x_label: Phrase,
    y_label: Phrase,
    series: Iterable[tuple[Phrase, Iterable[tuple[float, float]]]],
    *,
    log_x: bool = False,
    log_y: bool = False,
    guide: tuple[float, Phrase] | None = None,
) -> Curves | None:
    """Series with no points yet are left out, and there is no chart until one has some."""
    lines: list[Curve] = [
        {"name": name, "points": points}
        for name, xy in series
        if (points := [(x, y) for x, y in xy if y > 0 or not log_y])
    ]
    if not lines:
        return None
    return {
        "kind": "curves",
        "x_label": x_label,
        "y_label": y_label,
        "log_x": log_x,
        "log_y": log_y,
        "series": lines,
        "guide": {"y": guide[0], "name": guide[1]} if guide else None,
    }
