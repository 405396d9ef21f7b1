"""Trains the expert on, with the rival `tuning` as a guest in its league.

cd tests/benchmarks && python -m self_taught.spar NAME.npz MOVES [START.npz]
"""

import sys
from pathlib import Path

from tqdm import tqdm

from liars_dice.bots.expert.network import PATH, network_in
from liars_dice.training.course import Course
from self_taught.playing import SelfTaughtCopy

TABLES, SEED = 4096, 33


def main(out, moves, start=PATH):
    course = Course(
        out=Path(out),
        moves=int(moves),
        seed=SEED,
        tables=TABLES,
        rules=None,
        start=network_in(Path(start)),
        guest=SelfTaughtCopy("tuning", TABLES),
    )
    with tqdm(total=course.moves, unit="move", unit_scale=True) as bar:
        for made in course.run([]):
            bar.update(made - bar.n)


if __name__ == "__main__":
    main(*sys.argv[1:])
