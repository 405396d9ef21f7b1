"""Puzzles made beforehand, so that the first of a sitting never waits for the worker.

`learn/restock.py` makes them.
"""

import json
import pkgutil
from collections.abc import Container
from datetime import date
from functools import cache

from liars_dice.analysis.results import Puzzle
from liars_dice.app.coach.findings import puzzle_key
from liars_dice.engine.game import Game
from liars_dice.engine.rules import PRESETS, Rules

FILE = "stock.txt"
"""A line is a shelf's name, such as `bar/any`, a space, and a puzzle as JSON."""
DAILY = "classic/daily"


@cache
def heading(preset: str) -> str:
    """The lines that start every record under a preset. The file leaves them out."""
    record = Game.start(Rules.preset(preset), seed="stock").record()
    return "".join(record.splitlines(keepends=True)[:2])


@cache
def shelf(name: str) -> list[str]:
    # In the page the package is a zip, where no path leads.
    text = (pkgutil.get_data("liars_dice.app.learn.puzzles", FILE) or b"").decode()
    lines = (line.partition(" ") for line in text.splitlines())
    return [puzzle for on, _, puzzle in lines if on == name]


def unpacked(preset: str, text: str) -> Puzzle:
    puzzle: Puzzle = json.loads(text)
    puzzle["record"] = heading(preset) + puzzle["record"]
    return puzzle


def of_the_day(day: str) -> Puzzle | None:
    if not (kept := shelf(DAILY)):
        return None
    return unpacked("classic", kept[date.fromisoformat(day).toordinal() % len(kept)])


def unseen(rules: Rules, want: str, seen: Container[str], salt: str) -> Puzzle | None:
    """None under house rules, or once the player has seen all that are wanted."""
    preset = next((name for name in PRESETS if Rules.preset(name) == rules), "")
    kept = [text for name in dict.fromkeys((want, "any")) for text in shelf(f"{preset}/{name}")]
    start = sum(salt.encode()) % max(len(kept), 1)
    found = (unpacked(preset, text) for text in kept[start:] + kept[:start])
    wanted = (each for each in found if want in ("any", each["theme"]))
    return next((each for each in wanted if puzzle_key(each["record"]) not in seen), None)
