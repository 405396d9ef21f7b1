"""Puzzles made beforehand, so that the first of a sitting never waits for the worker.

`python -m liars_dice.app.learn.puzzles.stock` makes them again, as new weights require.
"""

import json
import pkgutil
from collections.abc import Container, Iterator
from datetime import date
from functools import cache
from pathlib import Path
from typing import cast

from liars_dice import bots
from liars_dice.analysis import puzzles
from liars_dice.analysis.results import Puzzle
from liars_dice.app.coach.findings import puzzle_key
from liars_dice.app.learn.puzzles.lessons import LESSONS
from liars_dice.engine.rules import Rules

PATH = Path(__file__).with_name("stock.txt")
"""A line is a shelf's name, a space, and a `classic` puzzle as JSON."""
SHELVES = {"daily": 366, "any": 30} | dict.fromkeys(
    [*puzzles.THEMES, *(lesson.want for lesson in LESSONS.values())], 5
)


@cache
def shelf(name: str) -> list[str]:
    # In the page the package is a zip, where no path leads.
    text = (pkgutil.get_data("liars_dice.app.learn.puzzles", PATH.name) or b"").decode()
    lines = (line.partition(" ") for line in text.splitlines())
    return [puzzle for on, _, puzzle in lines if on == name]


def of_the_day(day: str) -> Puzzle | None:
    if not (kept := shelf("daily")):
        return None
    return cast(Puzzle, json.loads(kept[date.fromisoformat(day).toordinal() % len(kept)]))


def unseen(want: str, seen: Container[str], salt: str) -> Puzzle | None:
    kept = shelf(want)
    start = sum(salt.encode()) % max(len(kept), 1)
    found: Iterator[Puzzle] = map(json.loads, kept[start:] + kept[:start])
    return next((each for each in found if puzzle_key(each["record"]) not in seen), None)


def _lines() -> Iterator[str]:
    for name, count in SHELVES.items():
        want = cast(puzzles.Want, "any" if name == "daily" else name)
        for number in range(count):
            *_, puzzle = puzzles.search(Rules(), f"stock/{name}/{number}", want, bots.evaluator())
            assert puzzle
            # The screen shows neither list, nor any figure to more than four places.
            puzzle["trap"]["best"], puzzle["trap"]["good"] = [], []
            short = json.loads(json.dumps(puzzle), parse_float=_shortened)
            yield f"{name} {json.dumps(short, separators=(',', ':'))}\n"


def _shortened(figure: str) -> float:
    """What is not certain must not come out as 0 or 1."""
    short = round(float(figure), 4)
    return float(figure) if short in (0, 1) else short


if __name__ == "__main__":
    PATH.write_text("".join(_lines()), "utf-8")
