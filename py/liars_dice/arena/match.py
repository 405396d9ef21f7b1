"""A match: many games between the same entrants, over shuffled seats."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from liars_dice.arena.entrants import load_bot, seat_of
from liars_dice.arena.games import BotFault, play_game
from liars_dice.engine.game import Game
from liars_dice.engine.rules import Rules


class Outcome(NamedTuple):
    winner: int
    """An index into the match's entrants, not a seat."""
    rounds: int


@dataclass(frozen=True, kw_only=True)
class Match:
    """Numbered games, each a function of its number alone, so any process can play any of them."""

    rules: Rules
    entrants: tuple[str, ...]
    seed: str
    shuffle: bool = True

    def table(self, number: int) -> tuple[str, list[int]]:
        """The seed of one game, and the entrant at each seat.

        A deal gets a random seating and is played once in each rotation of it. So every
        entrant holds every hand, and has new neighbours at the next deal.
        """
        order = list(range(len(self.entrants)))
        if not self.shuffle:
            return f"{self.seed}/{number}", order
        deal, turn = divmod(number, len(order))
        seed = f"{self.seed}/{deal}"
        random.Random(f"{seed}|seating").shuffle(order)
        return seed, order[turn:] + order[:turn]

    def play(
        self, numbers: range, keep: Callable[[int, Game], None] | None = None
    ) -> list[Outcome]:
        """`keep` is given each game, with its number."""
        outcomes = []
        for number in numbers:
            seed, order = self.table(number)
            names = [self.entrants[i] for i in order]
            seats = list(map(seat_of, names)) if keep else None
            try:
                game = play_game(self.rules, list(map(load_bot, names)), seed, seats=seats)
            except BotFault as fault:
                name, where = names[fault.seat], f"seat {fault.seat}, seed {seed}"
                raise ValueError(f"The bot {name} ({where}) {fault.cause}") from fault
            assert game.winner is not None
            if keep:
                keep(number, game)
            outcomes.append(Outcome(order[game.winner], game.round))
        return outcomes
