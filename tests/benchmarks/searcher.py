"""Makes training/searcher.npz again: python tests/benchmarks/searcher.py

It is the network's player, fitted to the first release's expert. That one needs milliseconds for a
move, which is too slow to train against. This takes about six minutes of one core.
"""

import random
from functools import lru_cache

import first_expert
import numpy as np
import torch

from liars_dice import Rules
from liars_dice.bots.expert.arrays import Kind, Moves
from liars_dice.bots.expert.inputs import player_inputs
from liars_dice.bots.expert.menu import BIDS, STEPS, Menu
from liars_dice.bots.expert.network import shipped, weights_to_bytes
from liars_dice.training.league import SEARCHER, Role, Seating
from liars_dice.training.model import Model
from liars_dice.training.rivals import Scribe
from liars_dice.training.selfplay import Hall
from liars_dice.training.watching import ILLEGAL

TABLES, TURNS, UPDATES = 256, 60_000, 350
RNG = random.Random(1)


class Host:
    def table(self):
        others = ["ld1", "ld2", "ld3", "family", "saloon"]
        return Rules.preset(RNG.choice(["classic"] * 12 + others)), 4

    def seating(self, table, players):
        learner = RNG.randrange(players)
        return Seating([Role.LEARNER if s == learner else Role.RIVAL for s in range(6)], [0] * 6)


class Recorder(Scribe):
    """Plays for the first expert, and keeps each turn's inputs with its chance of each move."""

    def __init__(self):
        super().__init__(keeps_reveals=True)
        self.turns = []

    def begin_round(self, hall, tables, position):
        hall.notes.sound[tables] = False
        super().begin_round(hall, tables, position)

    def moves(self, hall, tables, position):
        menu = Menu(position, hall.notes, tables)
        listed = np.where(menu.legal[:BIDS].reshape(STEPS, 2, 6, -1), menu.quantities, -99)[:, 0]
        wanted, made = np.zeros(menu.legal.shape, np.float32), []
        for at, table in enumerate(tables.tolist()):
            view = self.view(hall, table)
            policy = first_expert.policy(view, RNG)
            for action, share in policy.items():
                if isinstance(action, tuple):
                    step = np.abs(listed[:, action.face - 1, at] - action.quantity).argmin()
                    wanted[12 * step + action.face - 1, at] += share
                else:
                    wanted[BIDS + Kind[action.name] - 1, at] += share
            made.append((view.seat, RNG.choices([*policy], [*policy.values()])[0]))
        self.turns.append([*player_inputs(hall.notes, tables, menu), menu.legal, wanted])
        return Moves.of(made)


@torch.no_grad()
def watched(model):
    habits = first_expert.module("bots.expert.habits")
    habits._evidence = lru_cache(100 * TABLES)(habits._evidence.__wrapped__)
    hall = Hall(Host(), TABLES, 5, recorder := Recorder())
    while sum(turn[-1].shape[1] for turn in recorder.turns) < TURNS:
        hall.step(model, model, reads=False)
    return [np.concatenate(column, axis=-1) for column in zip(*recorder.turns, strict=True)]


def fit(model, turns):
    rng = np.random.default_rng(0)
    player = {n: w for n, w in model.weights.items() if n.startswith(("player", "policy", "value"))}
    outer = [name for name in player if name.endswith((".bias", ".out"))]
    inner = [weights for name, weights in player.items() if name not in outer]
    optimisers = [
        torch.optim.Muon(inner, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.Adam(player[name] for name in outer),
    ]
    for update in range(UPDATES):
        some = rng.integers(turns[0].shape[-1], size=1024)
        *inputs, legal, wanted = (column.take(some, axis=-1) for column in turns)
        logits = model.player(*map(model.given, inputs))[0].float()
        log_policy = (logits + model.tensor(~legal * np.float32(ILLEGAL))).log_softmax(0)
        (-model.tensor(wanted) * log_policy).sum(0).mean().backward()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = 4e-3 * (1 - update / UPDATES)
            optimiser.step()
            optimiser.zero_grad()
    return {name: weights for name, weights in model.shipped().items() if name in player}


if __name__ == "__main__":
    pupil = Model(shipped().weights, torch.device("cpu"), learns=True)
    SEARCHER.write_bytes(weights_to_bytes(fit(pupil, watched(pupil))))
