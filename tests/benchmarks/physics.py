"""Speed and memory of the dice physics, on one core: python tests/benchmarks/physics.py

With --memory it also throws 200,000 and then 2,000,000 dice, which takes minutes (Unix only).
With --differences it runs instead the side experiments that docs/measurements.md quotes.
"""

import random
import statistics
import sys
import time
from functools import partial

from liars_dice import Call
from liars_dice.lab import chaos, fairness, tables
from liars_dice.lab.running import run
from liars_dice.lab.twins import twins
from liars_dice.physics.model import Model
from liars_dice.physics.throw import throw_die


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def throw(count):
    for _ in run("faces", size=count):
        pass


def differences():
    for seed in range(2, 7):
        *_, result = run("fixed-release", size=1000, seed=seed)
        print(f"fixed-release, seed {seed}:", [w["commonest"] for w in result["wobbles"]])
    fairness.LOAD = 0.16
    *_, result = run("loaded", size=30_000)
    print(f"loaded twice as far: chi-square {result['chi_square']:.0f}")
    chaos.Model = partial(Model, step=1 / 8000)
    *_, result = run("restitution", size=500)
    print("scales at 1/8000 s:", [f"{table['scale']:.1e}" for table in result["tables"]])
    games = [tables.play("ld1", "bold", f"length-1-{number}") for number in range(300)]
    calzas = [r for game in games for r in game.reveals if r.call is Call.CALZA]
    right = sum(min(r.changes) == 0 for r in calzas) / len(games)
    regained = sum(max(r.changes) for r in calzas) / len(games)
    print(f"ld1, in a game: {right:.1f} right calzas, {regained:.1f} dice regained")


def main():
    rng = random.Random(1)
    for name, times in (
        ("one die, filmed", [seconds(throw_die, rng) for _ in range(300)]),
        ("a pair of twins", [seconds(twins, seed) for seed in range(100)]),
    ):
        print(f"{name}: mean {statistics.mean(times):.4f} s, slowest {max(times):.4f} s")
    rates = [50_000 / seconds(throw, 50_000) for _ in range(3)]
    print(f"batch: {statistics.median(rates):,.0f} throws a second (median of three)")
    if "--memory" in sys.argv:
        import resource

        for count in (200_000, 2_000_000):
            rate = count / seconds(throw, count)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            peak /= 2**20 if sys.platform == "darwin" else 2**10
            print(f"{count:,} throws: {rate:,.0f} a second, peak memory {peak:.1f} MiB")


if __name__ == "__main__":
    differences() if "--differences" in sys.argv else main()
