"""What other rooms ask of the review. They import this alone, so the rest can load later."""

from liars_dice.app.core.messages import Event
from liars_dice.engine.game import Game


class ReviewSaved(Event):
    id: str


class ReviewShared(Event):
    """A game from a link or a file."""

    game: Game


class ReviewLink(Event):
    packed: str
