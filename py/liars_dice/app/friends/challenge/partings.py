"""Where two players of one deal did different things."""

from collections.abc import Iterator
from typing import NamedTuple

from liars_dice.engine.bids import Action
from liars_dice.engine.game import Game, positions


class Parting(NamedTuple):
    position: Game
    actions: tuple[Action, Action]
    moves: tuple[int, int]
    """Its number in each game, from 0."""


def _turns(game: Game, seat: int) -> dict[object, tuple[Game, Action, int]]:
    """By all that makes a turn the same: the round, every hand and the bids so far."""
    played = enumerate(zip(positions(game), game.moves, strict=False))
    return {
        (before.round, before.hands, before.this_round): (before, action, number)
        for number, (before, (mover, action)) in played
        if mover == seat
    }


def partings(yours: Game, theirs: Game, seat: int) -> Iterator[Parting]:
    others = _turns(theirs, seat)
    for key, (position, action, number) in _turns(yours, seat).items():
        if key in others and (other := others[key])[1] != action:
            yield Parting(position, (action, other[1]), (number, other[2]))
