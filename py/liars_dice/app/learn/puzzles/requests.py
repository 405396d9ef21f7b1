"""What other rooms ask of the puzzles. They import this alone, so the rest can load later."""

from liars_dice.app.core.messages import Event


class PuzzleLink(Event):
    packed: str


class PractiseTheme(Event):
    cause: str
