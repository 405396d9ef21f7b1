"""The length of a newcomer's first game: python tests/benchmarks/newcomer_game.py [GAMES]"""

import random
import sys
from pathlib import Path

from liars_dice import bots

sys.path.insert(0, str(Path(__file__).parents[1]))
from newcomer import first_game


def median(values):
    """With its 95% interval, by ranks."""
    ranked, middle, reach = sorted(values), len(values) // 2, round(0.98 * len(values) ** 0.5)
    return f"{ranked[middle]:.0f} ({ranked[middle - reach]:.0f}–{ranked[middle + reach]:.0f})"


if __name__ == "__main__":
    games, rng = int(sys.argv[1]) if sys.argv[1:] else 61, random.Random(0)
    for name in ("easy", "steady"):
        bot = bots.named(name)
        played = [first_game(lambda view, bot=bot: bot.choose(view, rng)) for _ in range(games)]
        moves, seconds = zip(*played, strict=True)
        print(f"played as {name}: {median(moves)} moves, {median(seconds)} s of waiting")
