"""Starting a rated game, and the judging of games that are over."""

from typing import Any

from liars_dice.app.core.messages import Event


class Match(Event):
    """A rated game near the player's level, whatever table is set up."""

    duel: bool = False


class JudgeGames(Event):
    """Those that wait in the journal."""


class Judging(Event):
    """Ends a step, so that a bot's move can overtake the judge."""


class Judged(Event):
    waiting: list[Any]
    figures: Any
    """None if its record is damaged."""


class NotJudged(Event):
    cause: str
