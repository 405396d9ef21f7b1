"""Thousands of games at once between two players that do not learn, for measuring them."""

import numpy as np

from liars_dice.bots.expert.arrays import Flags, of_seat
from liars_dice.engine.rules import Rules
from liars_dice.training.choices import position_of
from liars_dice.training.league import Role
from liars_dice.training.rivals import Challenger
from liars_dice.training.selfplay import Hall, Rival, in_order


class Contest(Hall):
    """The hero has one seat at each table, drawn at random, and the rival has the others."""

    def __init__(self, rules: Rules, players: int, games: int, seed: int) -> None:
        super().__init__(Challenger(rules, players, seed), games, seed)

    def play(self, hero: Rival, rival: Rival) -> Flags:
        """Where the hero won. Only a table's first game counts, so short games are not favoured."""
        batch, seat = self.tables, (self.roles == int(Role.LEARNER)).argmax(axis=0).astype(np.int8)
        won, decided = np.zeros((2, len(seat)), np.bool_)
        while not decided.all():
            position = position_of(batch)
            self.rounds[self._fresh] += 1
            made = []
            for side, turns in (hero, position.turn == seat), (rival, position.turn != seat):
                if len(self._fresh):
                    side.begin_round(self, self._fresh, position.take(self._fresh))
                if len(tables := np.flatnonzero(turns)):
                    made.append((tables, side.moves(self, tables, position.take(tables))))
            moves = in_order(made)
            for side in hero, rival:
                side.watch(self, position, moves)
            self._play(position, moves)
            lost = of_seat(batch.left, seat) == 0
            won |= batch.over & ~lost & ~decided
            decided |= batch.over | lost
            over = np.flatnonzero(batch.over)
            self.rounds[over] = 0
            batch.start(over)
        return won
