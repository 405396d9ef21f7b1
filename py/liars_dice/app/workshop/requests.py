"""What other rooms ask of the workshop. They import this alone, so the rest can load later."""

from liars_dice.app.core.messages import Event
from liars_dice.engine.game import Game
from liars_dice.engine.view import ActionData


class OpenWorkshop(Event):
    go: bool
    folder: bool
    """Read the bot that is being served."""


class AskOwnBot(Event):
    tag: str
    label: str
    """Changes with each game."""
    game: Game
    seat: int


class OwnBotAnswered(Event):
    """For the table that asked."""

    tag: str
    action: ActionData | None
    """None lets a bid go by."""
    failed: bool = False
    """The default bot then answers in its place."""
