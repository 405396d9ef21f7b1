"""All that a player's bot is ever told."""

from typing import Any, TypedDict

from liars_dice.engine.game import Game, turn_key
from liars_dice.engine.view import view_to_data


class Question(TypedDict):
    game: str
    """Changes with each game, and shares nothing with its seed."""
    view: dict[str, Any]
    key: int


def question(label: str, game: Game, seat: int) -> Question:
    return {"game": label, "view": view_to_data(game.view(seat)), "key": turn_key(game, seat)}
