"""Bots against bots: one game, and a match of many over shuffled seats."""

import importlib
import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from liars_dice.bots import Bot, interruption, named
from liars_dice.engine.bids import Action
from liars_dice.engine.errors import IllegalAction
from liars_dice.engine.game import Game, interrupters, turn_key
from liars_dice.engine.rules import Rules
from liars_dice.engine.setup import MAX_NAME, OWN_BOT, Seat


class BotFault(ValueError):
    """The bot at `seat` made an illegal move, or raised."""

    def __init__(self, seat: int, cause: str) -> None:
        super().__init__(seat, cause)
        self.seat, self.cause = seat, cause

    def __str__(self) -> str:
        return f"The bot at seat {self.seat} {self.cause}"


def play_game(
    rules: Rules,
    bots: Sequence[Bot],
    seed: str,
    *,
    opener: int | None = None,
    seats: Sequence[Seat] | None = None,
) -> Game:
    """A finished game, with one bot at each seat."""
    game = Game.start(rules, players=len(bots), seed=seed, opener=opener, seats=seats)
    while game.turn is not None:
        seat, action = next_move(game, bots)
        try:
            game = game.play(action, seat)
        except IllegalAction as error:
            cause = f"made an illegal move in round {game.round}, {action!r:.60}: {error}"
            raise BotFault(seat, cause) from None
    return game


def next_move(game: Game, bots: Sequence[Bot]) -> tuple[int, Action]:
    """The first call out of turn, in the order of play, or else the move of the bot on turn."""
    assert game.turn is not None
    seat = game.turn
    try:
        for seat in interrupters(game):
            rng = random.Random(turn_key(game, seat))
            if (call := interruption(bots[seat], game.view(seat), rng)) is not None:
                return seat, call
        seat = game.turn
        return seat, bots[seat].choose(game.view(seat), random.Random(turn_key(game)))
    except (Exception, SystemExit) as error:
        raise BotFault(seat, f"failed in round {game.round}: {_one_line(error)}") from error


def _one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())


def is_weights(name: str) -> bool:
    return name.lower().endswith(".npz")


@cache
def _trained(path: str) -> Bot:
    from liars_dice.bots.expert import from_weights

    try:
        return from_weights(Path(path).expanduser().read_bytes())
    except (OSError, ValueError) as error:
        cause = f"{error.strerror}." if isinstance(error, OSError) else error
        raise ValueError(f"The weights {path} cannot be loaded: {cause}") from None


def seat_of(name: str) -> Seat:
    """How a record names an entrant."""
    if is_weights(name):
        return Seat(Path(name).stem[:MAX_NAME], OWN_BOT)
    return Seat(name[:MAX_NAME], OWN_BOT) if ":" in name else Seat("", name.lower())


def load_bot(name: str) -> Bot:
    """A bot that ships, `NAME.npz` or `module:object`. A class is made afresh at each call."""
    if is_weights(name):
        return _trained(name)
    if ":" not in name:
        return named(name.lower())
    module, _, attribute = name.partition(":")
    try:
        found = getattr(importlib.import_module(module), attribute)
        bot: Bot = found() if isinstance(found, type) else found
    except (Exception, SystemExit) as error:
        raise ValueError(f"The bot {name} cannot be loaded: {_one_line(error)}") from error
    if not callable(getattr(bot, "choose", None)):
        raise ValueError(f"{name} is not a bot: it has no choose(view, rng) method.")
    return bot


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


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    z = 1.959964
    centre = wins + z * z / 2
    reach = z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    scale = games + z * z
    return max((centre - reach) / scale, 0.0), min((centre + reach) / scale, 1.0)
