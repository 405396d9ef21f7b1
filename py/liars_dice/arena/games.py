"""Bots against bots: one game, and how sure a share of wins is."""

import math
import random
from collections.abc import Sequence

from liars_dice.bots import Bot, interruption
from liars_dice.engine.bids import Action
from liars_dice.engine.errors import IllegalAction
from liars_dice.engine.game import Game, interrupters, turn_key
from liars_dice.engine.rules import Rules
from liars_dice.engine.setup import Occupant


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
    seats: Sequence[Occupant] | None = None,
) -> Game:
    """A finished game, with one bot at each seat."""
    game = Game.start(rules, players=len(bots), seed=seed, opener=opener, seats=seats)
    while game.turn is not None:
        game = play_move(game, bots)
    return game


def play_move(game: Game, bots: Sequence[Bot]) -> Game:
    seat, action = next_move(game, bots)
    try:
        return game.play(action, seat)
    except IllegalAction as error:
        cause = f"made an illegal move in round {game.round}, {action!r:.60}: {error}"
        raise BotFault(seat, cause) from None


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
        raise BotFault(seat, f"failed in round {game.round}: {one_line(error)}") from error


def one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    z = 1.959964
    centre = wins + z * z / 2
    reach = z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    scale = games + z * z
    return max((centre - reach) / scale, 0.0), min((centre + reach) / scale, 1.0)
