"""Bars and curves as SVG. Series differ by pattern as well as by colour."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from liars_dice.app.locales import _, figure, say
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.lab.results import Bars, Chart, Curves, Text, worded

WIDTH, HEIGHT = 300, 208
LEFT, RIGHT, TOP, BOTTOM = 54, 284, 24, 172
LETTER = 7.5  # the width of a digit in a wide font


class Scale(NamedTuple):
    place: Callable[[float], float]
    ticks: list[tuple[float, str]]


def _said(text: Text) -> str:
    return worded(text, say)


def _short(value: float) -> str:
    for size, letter in ((1e6, "M"), (1e3, "k")):
        if abs(value) >= size:
            return figure(value / size, "g") + letter
    return figure(value, "g")


def _scale(values: Sequence[float], start: float, end: float, log: bool = False) -> Scale:
    measure = math.log10 if log else float
    measured = [measure(value) for value in values] or [0.0]
    low, high = min(measured), max(measured)
    span = high - low or 1.0
    if log:
        step = float(math.ceil(span / 5))
    else:
        size = 10.0 ** math.floor(math.log10(span / 5))
        step = next(size * nice for nice in (1, 2, 5, 10) if span / (size * nice) <= 5.01)
    marks = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)

    def at(measurement: float) -> float:
        return round(start + (measurement - low) / span * (end - start), 1)

    def label(mark: float) -> str:
        if not log and step < 1000 <= mark < 10_000 and low > step:
            # Ratings, where 1.05k would be harder to read than 1050.
            return f"{mark:g}"
        return f"1e{mark:g}".replace("1e0", "1") if log else _short(round(mark, 12))

    return Scale(lambda v: at(measure(v)), [(at(m * step), label(m * step)) for m in marks])


def _frame(chart: Chart, x_ticks: Iterable[tuple[float, str]], y: Scale) -> Child:
    return (
        [el("path.rule", d=f"M{LEFT} {at}H{RIGHT}") for at, _text in y.ticks],
        [el("text.end", text, x=LEFT - 5, y=at + 4) for at, text in y.ticks],
        [el("text.middle", text, x=at, y=BOTTOM + 15) for at, text in x_ticks],
        el("text", _said(chart["y_label"]), x=2, y=12),
        el("text.middle", _said(chart["x_label"]), x=WIDTH / 2, y=BOTTOM + 32),
    )


def _bars(chart: Bars) -> tuple[Child, list[Html]]:
    series, labels = chart["series"], [_said(label) for label in chart["labels"]]
    lows, highs = list(chart["low"] or ()), list(chart["high"] or ())
    values = [value for each in series for value in each["values"]]
    bases = [0.0] * len(labels)
    extent = [0, 1.08 * max([*values, *highs], default=1)]
    if lows and min(*values, *lows) > 0.9 * max(*values, *highs):
        # From zero the band would be a hairline, so the bars grow from the expected count.
        bases = [(low + high) / 2 for low, high in zip(lows, highs, strict=True)]
        margin = 0.2 * (highs[0] - lows[0])
        extent = [min(*values, *lows) - margin, max(*values, *highs) + margin]
    y = _scale(extent, BOTTOM, TOP)
    slot = (RIGHT - LEFT) / len(labels)

    def box(style: str, left: float, width: float, start: float, end: float) -> Html:
        corner = f"M{LEFT + slot * left:.1f} {y.place(start)}"
        return el(style, d=f"{corner}V{y.place(end)}h{slot * width:.1f}V{y.place(start)}z")

    bands = list(enumerate(zip(lows, highs, strict=True)))
    shapes = [box("path.band", place + 0.06, 0.88, *band) for place, band in bands]
    width = 0.62 / len(series)
    for number, each in enumerate(series):
        for place, value in enumerate(each["values"]):
            left = place + 0.19 + width * number
            shapes.append(box(f"path.bar.s{number}", left, width, bases[place], value))
    shapes += [box("path.band.edge", place + 0.06, 0.88, *band) for place, band in bands]
    every = math.ceil(LETTER * max(len(label) + 1 for label in labels) / slot)
    ticks = [(round(LEFT + slot * (i + 0.5), 1), text) for i, text in enumerate(labels)][::every]
    key = [_key(f"bar.s{n}", "M2 2h20v8H2z", each["name"]) for n, each in enumerate(series)]
    if highs:
        key.append(_key("band", "M2 2h20v8H2z", _("Where chance puts a bar 95 times in 100")))
    return (_frame(chart, ticks, y), shapes), key


def _curves(chart: Curves) -> tuple[Child, list[Html]]:
    log_x, log_y, guide = chart.get("log_x", False), chart.get("log_y", False), chart.get("guide")
    lines = [
        [(x, y) for x, y in each["points"] if (x > 0 or not log_x) and (y > 0 or not log_y)]
        for each in chart["series"]
    ]
    heights = [y for line in lines for _x, y in line] + ([guide["y"]] if guide else [])
    across = [x for line in lines for x, _y in line] + list(chart.get("x_range", ()))
    x = _scale(across, LEFT, RIGHT, log_x)
    y = _scale([*heights, *chart.get("y_range", () if log_y else (0,))], BOTTOM, TOP, log_y)
    shapes, key = [], []
    if band := chart.get("band"):
        edge = [(a, low) for a, low, _high in band["points"]]
        edge += [(a, high) for a, _low, high in reversed(band["points"])]
        outline = "L".join(f"{x.place(a)} {y.place(b)}" for a, b in edge)
        shapes.append(el("path.band", d=f"M{outline}z"))
        key.append(_key("band", "M2 2h20v8H2z", band["name"]))
    for number, (each, line) in enumerate(zip(chart["series"], lines, strict=True)):
        steps = [f"{x.place(a)} {y.place(b)}" for a, b in line]
        if steps:
            shapes.append(el(f"path.line.s{number % 6}", d=f"M{steps[0]}L{'L'.join(steps)}"))
        key.append(_key(f"line.s{number % 6}", "M1 6h22", each["name"]))
    if guide:
        shapes.append(el("path.guide", d=f"M{LEFT} {y.place(guide['y'])}H{RIGHT}"))
        key.append(_key("guide", "M1 6h22", guide["name"]))
    if "cursor" in chart:
        shapes.append(el("path.guide", d=f"M{x.place(chart['cursor'])} {TOP}V{BOTTOM}"))
    return (_frame(chart, x.ticks, y), shapes), key


def _key(style: str, shape: str, name: Text) -> Html:
    sample = el("svg", el(f"path.{style}", d=shape), viewBox="0 0 24 12", aria_hidden=True)
    return el("li", sample, el("bdi", _said(name)))


def draw(chart: Chart, description: str) -> Html:
    shapes, key = _bars(chart) if chart["kind"] == "bars" else _curves(chart)
    picture = el("svg", shapes, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=description)
    return el("figure.chart", picture, el("ul.key", key))
