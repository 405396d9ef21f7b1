"""What an experiment gives: plain data, worded only when it is shown. It needs no numpy."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NotRequired, TypedDict

from liars_dice.engine.phrase import Phrase, phrase_from_data

# A phrase, or the list that JSON makes of one.
PhraseData = Phrase | list[Any]
# A string is shown as it is: a number, a letter or a name.
Text = str | PhraseData
Figures = dict[str, Any]


class BarSeries(TypedDict):
    name: Text
    values: Sequence[float]


class Bars(TypedDict):
    kind: Literal["bars"]
    x_label: Text
    y_label: Text
    labels: Sequence[Text]
    series: Sequence[BarSeries]
    expected: Sequence[float] | None
    low: Sequence[float] | None
    high: Sequence[float] | None


class Curve(TypedDict):
    name: Text
    points: Sequence[Sequence[float]]


class Guide(TypedDict):
    y: float
    name: Text


class Curves(TypedDict):
    kind: Literal["curves"]
    x_label: Text
    y_label: Text
    series: Sequence[Curve]
    band: NotRequired[Curve]
    """Each of its points has an x, a low and a high."""
    log_x: NotRequired[bool]
    log_y: NotRequired[bool]
    guide: NotRequired[Guide | None]
    x_range: NotRequired[Sequence[float]]
    y_range: NotRequired[Sequence[float]]
    cursor: NotRequired[float]


Chart = Bars | Curves


class Progress(TypedDict):
    progress: float


class Result(Progress):
    name: str
    size: int
    seed: int
    done: int
    """How much of `size` has been counted."""
    finding: Sequence[PhraseData]
    finding_p: float | None
    """The chance that the finding speaks of. Over several tests it is not any one test's p."""
    chart: Chart | None
    figures: Figures


def finding(result: Result) -> list[Phrase]:
    return [phrase_from_data(sentence) for sentence in result["finding"]]


def worded(text: Text, say: Callable[[Phrase], str] = str) -> str:
    return text if isinstance(text, str) else say(phrase_from_data(text))


def _chart_in_english(chart: Chart) -> dict[str, Any]:
    words: dict[str, Any] = {
        "x_label": worded(chart["x_label"]),
        "y_label": worded(chart["y_label"]),
        "series": [{**series, "name": worded(series["name"])} for series in chart["series"]],
    }
    if chart["kind"] == "bars":
        words["labels"] = [worded(label) for label in chart["labels"]]
    elif guide := chart.get("guide"):
        words["guide"] = {**guide, "name": worded(guide["name"])}
    return {**chart, **words}


def in_english(result: Result) -> Figures:
    """As the command prints it: every phrase a string, and the figures at the top level."""
    return {
        "name": result["name"],
        "progress": result["progress"],
        "size": result["size"],
        "seed": result["seed"],
        "answer": " ".join(map(str, finding(result))),
        "chart": result["chart"] and _chart_in_english(result["chart"]),
        **result["figures"],
        **({} if result["finding_p"] is None else {"answer_p": result["finding_p"]}),
    }
