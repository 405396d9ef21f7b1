"""A self-taught rival at the engine's tables: one view at a time, or a whole batch at once."""

import numpy as np
import torch

from liars_dice import Bid, Call
from liars_dice.bots.expert.arrays import Kind, Moves
from self_taught.network import CALL, SEATS, STEPS, Bidding, drawn, load, turns


class SelfTaught:
    """A bot for the arena, under `classic` only."""

    def __init__(self, name):
        self._network = load(name)

    def policy(self, view):
        bidding, one = Bidding(1), np.zeros(1, np.intp)
        for seat, bid in view.bids:
            bidding.add(one, seat, bid.quantity, np.array([bid.face - 1]), sum(view.dice))
        hand = np.bincount(view.hand, minlength=7)[None, 1:]
        dice = np.array([(*view.dice, *[0] * SEATS)[:SEATS]])
        turn = turns(bidding, one, hand, dice, one + view.seat)
        chances = self._network(*turn[:3])[0][0].exp().tolist()
        bids = [Bid(int(n), 1 + at // STEPS) for at, n in enumerate(turn.quantities.ravel())]
        return {a: p for a, p in zip([*bids, Call.LIAR], chances, strict=True) if p}

    def choose(self, view, rng):
        policy = self.policy(view)
        return rng.choices([*policy], [*policy.values()])[0]


class SelfTaughtCopy:
    """The same, as a `training.selfplay.Rival`."""

    def __init__(self, name, size):
        self._network, self._bidding = load(name), Bidding(size)

    def begin_round(self, hall, tables, position):
        self._bidding.clear(tables)

    def watch(self, hall, position, moves):
        at = np.flatnonzero(moves.kind == Kind.BID)
        in_play = position.dice[:, at].sum(axis=0)
        self._bidding.add(at, moves.seat[at], moves.quantity[at], moves.face[at] - 1, in_play)

    @torch.no_grad()
    def moves(self, hall, tables, position):
        seen = (each.T.astype(np.intp) for each in (position.hand, position.dice, position.turn))
        turn = turns(self._bidding, tables, *seen)
        chosen = drawn(self._network(*turn[:3])[0], hall.rng)
        face, step = np.divmod(chosen % CALL, STEPS)
        quantity = turn.quantities[position.tables, face, step] * (chosen != CALL)
        kind = np.where(chosen == CALL, Kind.LIAR, Kind.BID)
        numbers = np.array([kind, position.turn, quantity, face + 1], np.int8)
        return Moves(*numbers, np.zeros(len(tables), bool), np.zeros((6, len(tables)), np.int8))
