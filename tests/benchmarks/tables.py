"""The batched engine's random moves a second against `Game`'s: python tests/benchmarks/tables.py

Both draw a kind of move evenly, and for a bid take one of the cheapest, so that rounds are alike.
"""

import random
import statistics
import time

import numpy as np

from liars_dice import Call, Game, Rules
from liars_dice.training.choices import random_moves
from liars_dice.training.tables import Tables

TABLES = 8192


def one_at_a_time(moves=20_000):
    rng, game = random.Random(0), None
    began = time.process_time()
    for move in range(moves):
        if game is None or game.turn is None:
            game = Game.start(Rules(), seed=str(move))
        actions = game.legal_actions()
        game = game.play(Call.LIAR if game.bids and rng.random() < 0.5 else rng.choice(actions[:6]))
    return moves / (time.process_time() - began)


def batched(steps=200):
    rng = np.random.default_rng(0)
    batch = Tables([Rules()] * TABLES, [4] * TABLES, rng)
    began = time.process_time()
    for _ in range(steps):
        batch.play(random_moves(batch, rng))
        batch.start(np.flatnonzero(batch.over))
    return steps * TABLES / (time.process_time() - began)


if __name__ == "__main__":
    runs = [(one_at_a_time(), batched()) for _ in range(5)]
    single, many = map(statistics.median, zip(*runs, strict=True))
    print(f"moves a second: Game {single:,.0f}, batched {many:,.0f}, or {many / single:.0f}×")
