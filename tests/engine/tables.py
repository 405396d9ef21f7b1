"""Setting up a position, and checking what may be done in it."""

import pytest

from liars_dice import Game, IllegalAction, Rules


def table(preset, hands, *actions, **house):
    """Seat 0 opens."""
    game = Game.start(Rules.preset(preset, **house), hands=hands, opener=0, seed="x")
    for action in actions:
        game = game.play(action)
    return game


def refused(game, action, words=None, seat=None):
    assert action not in game.view(game.turn if seat is None else seat).legal_actions()
    with pytest.raises(IllegalAction, match=words):
        game.play(action, seat)


def check_bids(game, legal, illegal):
    for bid in legal:
        assert bid in game.legal_actions()
        assert game.play(bid).bids[-1][1] == bid
    for bid in illegal:
        refused(game, bid)
