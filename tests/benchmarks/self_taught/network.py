"""What a self-taught rival is told of a turn, and its network. Arrays are [table, ...]."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from scipy.stats import binom
from torch import nn

SEATS, STEPS, WIDTH = 6, 8, 64
CALL = 6 * STEPS
"""The last action. The others are a face, and 0 to 7 dice above its cheapest raise."""
ROW, TABLE = 48, 24
SEEDS = {"tuning": 1, "held-out": 2}
BARRED = -1e4
FACES = np.arange(6)
"""Counted from 0, which is aces."""
WILD = FACES > 0

_MOST = 5 * SEATS
_NEEDED = np.arange(-_MOST, 3 * _MOST)
# [wild, unseen dice, dice needed + _MOST]
_TAILS = binom.sf(_NEEDED - 1, np.arange(_MOST + 1)[:, None], [[[1 / 6]], [[1 / 3]]])
_TAILS = _TAILS.astype(np.float32)
_RUNS = np.lib.stride_tricks.sliding_window_view(_TAILS.ravel(), STEPS).copy()


def odds(wild, unseen, needed):
    """The plain chance of so many dice or more, then of each next quantity, on a new axis."""
    return _RUNS.take((wild * (_MOST + 1) + unseen) * len(_NEEDED) + needed + _MOST, axis=0)


def worth(hands):
    """From the number of each face, what a hand counts for each."""
    return hands + hands[..., :1] * WILD


class Bidding:
    """The bids of the round at each table."""

    def __init__(self, tables):
        # [table, seat, face]: whether, how often, how high and how early.
        self.said = np.zeros((tables, SEATS, 6, 4), np.float32)
        self.count, self.quantity, self.face = np.zeros((3, tables), np.intp)

    def clear(self, tables):
        self.said[tables] = self.count[tables] = self.quantity[tables] = self.face[tables] = 0

    def add(self, tables, seat, quantity, face, in_play):
        said = self.said[tables, seat, face]
        expected = in_play * (1 + (face > 0)) / 6
        said[:, 3] = np.where(said[:, 0], said[:, 3], 2 / (2 + self.count[tables]))
        said[:, 0] = 1
        said[:, 1] += 0.5
        said[:, 2] = (quantity - expected) / np.sqrt(in_play) * 2
        self.said[tables, seat, face] = said
        self.count[tables] += 1
        self.quantity[tables], self.face[tables] = quantity, face


class Turns(NamedTuple):
    rows: torch.Tensor
    table: torch.Tensor
    barred: torch.Tensor
    """What is added to each action's logit."""
    quantities: np.ndarray
    """[table, face, step]"""
    order: np.ndarray
    """The seat on turn, those before it from the nearest, then the empty ones."""
    following: np.ndarray


def _cheapest(quantity, face, held):
    quantity, face = quantity[:, None], face[:, None]
    least = np.where(face == 0, 2 * quantity + 1, quantity + (face >= FACES))
    least[:, :1] = np.where(face == 0, quantity + 1, (quantity + 1) // 2)
    return np.where(quantity > 0, least, np.where(WILD | (held[:, None] == 1), 1, _MOST + 1))


def turns(bidding, tables, hand, dice, turn):
    """`hand` is the number of each face that the seat on turn holds. It sees no other."""
    count = len(tables)
    each = np.arange(count)
    order = ((turn[:, None] - np.arange(SEATS)) % SEATS + SEATS * (dice == 0)).argsort(axis=1)
    players, in_play, held = (dice > 0).sum(axis=1), dice.sum(axis=1), dice[each, turn]
    following = order[each, players - 1]
    watched = np.column_stack([order, following])
    quantity, face = bidding.quantity[tables], bidding.face[tables]
    least, own, unseen = _cheapest(quantity, face, held), worth(hand), in_play - held
    quantities = least[..., None] + np.arange(STEPS)
    legal, facing = quantities <= in_play[:, None, None], quantity > 0

    said = torch.from_numpy(bidding.said[tables[:, None], watched])
    rows = np.zeros((count, 6, ROW - 28), np.float32)
    rows[..., :STEPS] = odds(WILD, unseen[:, None], least - own)
    expected = in_play[:, None] * (1 + WILD) / 6
    above = ((least - expected) / np.sqrt(in_play)[:, None]).clip(-3, 3)
    standing = (face[:, None] == FACES) & facing[:, None]
    best = own == own.max(axis=1, keepdims=True)
    parts = own / 2, own == 0, own == 1, own == 2, hand / 2, best, ~WILD, FACES / 5
    for at, part in enumerate((*parts, standing, legal[..., 0], above), STEPS):
        rows[..., at] = part
    table = np.zeros((count, TABLE), np.float32)
    table[:, :7] = dice[each[:, None], watched] / 3
    table[:, 7:10] = odds(face > 0, unseen, quantity - own[each, face] - 1)[:, :3] * facing[:, None]
    table[:, 10:14] = players[:, None] == np.arange(2, 6)
    small = held == 1, dice[each, following] == 1, 2 / in_play, in_play / 10
    for at, part in enumerate((*small, facing, np.minimum(bidding.count[tables], 8) / 4), 14):
        table[:, at] = part
    barred = ~np.column_stack([legal.reshape(count, -1), facing]) * np.float32(BARRED)
    by_face = torch.cat([torch.from_numpy(rows), said.transpose(1, 2).flatten(2)], 2)
    return Turns(by_face, *map(torch.from_numpy, (table, barred)), quantities, order, following)


class Network(nn.Module):
    """Each face is a row. The rows go through the same layers, which twice mix the faces."""

    def __init__(self):
        super().__init__()
        self.row, self.table = nn.Linear(ROW, WIDTH, bias=False), nn.Linear(TABLE, WIDTH)
        self.alone = nn.ModuleList(nn.Linear(WIDTH, WIDTH, bias=False) for _ in range(2))
        self.mixed = nn.ModuleList(nn.Linear(2 * WIDTH, WIDTH) for _ in range(2))
        self.whole = nn.Linear(2 * WIDTH + TABLE, WIDTH)
        self.bid_out, self.call_out = nn.Linear(WIDTH, 2 * STEPS), nn.Linear(WIDTH, 1)

    def forward(self, rows, table, barred):
        """The logarithm of each action's chance, and the last layer."""

        def pooled(found):
            return torch.cat([found.mean(1), found.amax(1)], 1)

        found = (self.row(rows) + self.table(table)[:, None]).relu_()
        for alone, mixed in zip(self.alone, self.mixed, strict=True):
            found = found + (alone(found) + mixed(pooled(found))[:, None]).relu_()
        whole = self.whole(torch.cat([pooled(found), table], 1)).relu_()
        plain, by_odds = self.bid_out(found).chunk(2, 2)
        bids = plain + 4 * by_odds * rows[..., :STEPS]
        logits = torch.cat([bids.flatten(1), 4 * self.call_out(whole)], 1)
        return (logits.float() + barred).log_softmax(1), whole


def drawn(log_policy, rng):
    totals = log_policy.softmax(1).cumsum(1).numpy()
    return (totals <= rng.random((len(totals), 1)) * totals[:, -1:]).sum(axis=1)


def weights_file(name):
    return Path(__file__).with_name(f"{name}.npz")


def load(name):
    network = Network().requires_grad_(False)
    with np.load(weights_file(name)) as file:
        network.load_state_dict({key: torch.from_numpy(file[key]) for key in file})
    return network
