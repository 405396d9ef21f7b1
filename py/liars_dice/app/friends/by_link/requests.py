"""What other rooms ask of games by link. They import this alone, so the rest can load later."""

from liars_dice.app.core.messages import Event


class OpenLink(Event):
    packed: str


class OpenGame(Event):
    id: str
