"""Whose way of playing a player knew in a game. The coach holds them to that, and to no more."""

from liars_dice import bots
from liars_dice.app.store.saves import Save


def styles_in(save: Save) -> list[str]:
    """By seat, with "" for a stranger."""
    known = () if save.marked("mixed") else bots.STYLES + bots.characters() * save.marked("told")
    return [seat.kind if seat.kind in known else "" for seat in save.game.seats]
