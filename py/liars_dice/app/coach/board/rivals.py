"""The habits of each kind of rival, as the expert would have learned them by watching.

`python -m liars_dice.app.coach.board.rivals` measures them again, as a change to a bot requires.
"""

import json
import pkgutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from liars_dice import Game, Rules, bots
from liars_dice.app.coach.odds.positions import STYLES
from liars_dice.arena.games import next_move

PATH = Path(__file__).with_name("rivals.txt")
GAMES = 10


@cache
def _measured() -> dict[str, bots.Habits]:
    # In the page the package is a zip, where no path leads.
    return dict(json.loads(pkgutil.get_data(__package__, PATH.name) or b"{}"))


def habits_of(kinds: Sequence[str]) -> dict[int, bots.Habits]:
    return {
        seat: _measured()[kind] for seat, kind in enumerate(kinds) if seat and kind in _measured()
    }


def _watched(kind: str) -> bots.Habits:
    habits: bots.Habits = {}
    for number in range(GAMES):
        table = [*map(bots.named, (kind, "rusty", "morwen", "mochi")[: 2 + number % 3])]
        game = Game.start(Rules(), players=len(table), seed=f"rivals/{kind}/{number}")
        while game.turn is not None and game.dice[0]:
            seat, action = next_move(game, table)
            game = game.play(action, seat)
        habits = bots.habits(game.view(0), 0, habits)
    return {name: [round(n, 1) for n in counts] for name, counts in habits.items()}


if __name__ == "__main__":
    found = {kind: _watched(kind) for kind in (*STYLES, *bots.characters())}
    PATH.write_text(json.dumps(found, separators=(",", ":")) + "\n", "utf-8")
