"""Makes the stock of puzzles and the lessons' positions again, as new weights or grades require.

Run it as `python -m liars_dice.app.learn.restock`. It takes about three minutes.
"""

import itertools
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, cast

from liars_dice import bots
from liars_dice.analysis import puzzles
from liars_dice.analysis.results import Puzzle
from liars_dice.app.learn.lessons import finding, positions
from liars_dice.app.learn.puzzles import stock
from liars_dice.engine.rules import PRESETS, Rules

SHELVES = {
    **{f"{preset}/any": 8 for preset in PRESETS},
    **{f"{preset}/{theme}": 1 for preset in PRESETS for theme in puzzles.THEMES},
    **{f"classic/{theme}": 5 for theme in puzzles.THEMES},
    "classic/any": 30,
    stock.DAILY: 366,
}
"""How many puzzles each holds."""


def _rounded(data: Any, rounding: Callable[[float], float]) -> Any:
    return json.loads(json.dumps(data), parse_float=lambda text: rounding(float(text)))


def _shortened(figure: float) -> float:
    """What is not certain must not come out as 0 or 1."""
    return round(min(max(figure, 0.001), 0.999) if 0 < figure < 1 else figure, 3)


def _packed(preset: str, puzzle: Puzzle) -> str:
    """The screen shows neither list of moves, and draws the reading as bars a few pixels high."""
    trap = puzzle["trap"]
    trap["best"], trap["good"] = [], []
    trap["reading"] = _rounded(trap["reading"], lambda chance: round(chance, 2))
    assert puzzle["record"].startswith(stock.heading(preset))
    puzzle["record"] = puzzle["record"].removeprefix(stock.heading(preset))
    return json.dumps(_rounded(puzzle, _shortened), separators=(",", ":"))


def _shelf(name: str) -> Iterator[str]:
    """Without end. A search may settle for another theme, and what it found is then passed over."""
    preset, _, kind = name.partition("/")
    rules, want = Rules.preset(preset), cast(puzzles.Want, "any" if name == stock.DAILY else kind)
    for number in itertools.count():
        *_rounds, puzzle = puzzles.search(rules, f"stock/{name}/{number}", want, bots.evaluator())
        if puzzle and want in ("any", puzzle["theme"]):
            yield f"{name} {_packed(preset, puzzle)}\n"


def main() -> None:
    folder = Path(__file__).parent
    lessons = "".join(finding.lines(bots.evaluator()))
    (folder / "lessons" / positions.FILE).write_text(lessons, "utf-8")
    shelves = (itertools.islice(_shelf(name), size) for name, size in SHELVES.items())
    (folder / "puzzles" / stock.FILE).write_text("".join(map("".join, shelves)), "utf-8")


if __name__ == "__main__":
    main()
