"""How often a newcomer has a turn in a round: python tests/benchmarks/rounds.py [GAMES]"""

import sys
from pathlib import Path

import numpy as np
from scipy.stats import bootstrap

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from taking_part import parts

MEASURES = {
    "Rounds in which it has a turn, %": lambda game: [100 * part.had_a_turn for part in game],
    "First rounds in which it has a turn, %": lambda game: [100 * game[0].had_a_turn],
    "Bids in a round": lambda game: [part.bids for part in game],
    "Rounds of a single bid, %": lambda game: [100 * (part.bids == 1) for part in game],
    "Rounds until it is out or has won": lambda game: [len(game)],
    "Moves by the others in those rounds": lambda game: [sum(part.waits for part in game)],
}


def mean(games):
    """Over all rounds. Whole games are drawn again for the interval: their rounds are alike."""
    sums, counts = np.array([(sum(game), len(game)) for game in games]).T
    low, high = bootstrap(
        (sums, counts),
        lambda sums, counts, axis: sums.sum(axis) / counts.sum(axis),
        paired=True,
        n_resamples=2000,
        method="percentile",
        rng=0,
    ).confidence_interval
    return f"{sums.sum() / counts.sum():.2f} ({low:.2f}–{high:.2f})"


if __name__ == "__main__":
    played = [parts(f"unseen/{n}") for n in range(int(sys.argv[1]) if sys.argv[1:] else 1000)]
    for name, measure in MEASURES.items():
        print(f"{name}: {mean(map(measure, played))}")
