"""How the seats rank in a game."""

from liars_dice.engine.game import Game


def places(game: Game) -> list[int]:
    """Each seat's place, from 1. Those who went out together share one, as do those still in."""
    lasted = [
        sum(bool(reveal.hands[seat]) for reveal in game.reveals) + bool(left)
        for seat, left in enumerate(game.left)
    ]
    return [1 + sum(other > rounds for other in lasted) for rounds in lasted]
