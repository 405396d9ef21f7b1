"""The length of a newcomer's first game: python tests/benchmarks/newcomer_game.py [GAMES]"""

import random
import statistics
import sys
from pathlib import Path

from intervals import median_interval

from liars_dice import bots

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from newcomer import first_game


def median(values):
    low, high = median_interval(values)
    return f"{statistics.median(values):.0f} ({low:.0f}–{high:.0f})"


if __name__ == "__main__":
    games, rng = int(sys.argv[1]) if sys.argv[1:] else 61, random.Random(0)
    for name in ("easy", "steady"):
        bot = bots.named(name)
        played = [first_game(lambda view, bot=bot: bot.choose(view, rng)) for _ in range(games)]
        moves, seconds = zip(*played, strict=True)
        print(f"played as {name}: {median(moves)} moves, {median(seconds)} s of waiting")
