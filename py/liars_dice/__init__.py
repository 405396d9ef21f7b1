"""Liar's Dice: the rules, exact odds and bots. docs/python.md is the manual."""

from liars_dice import bots
from liars_dice.engine.bids import Bid, Call, Move, Reroll
from liars_dice.engine.errors import IllegalAction, RecordError
from liars_dice.engine.game import Game
from liars_dice.engine.odds import chance
from liars_dice.engine.reveal import Reveal
from liars_dice.engine.rules import Rules
from liars_dice.engine.view import View

__all__ = [
    "Bid",
    "Call",
    "Game",
    "IllegalAction",
    "Move",
    "RecordError",
    "Reroll",
    "Reveal",
    "Rules",
    "View",
    "bots",
    "chance",
]
