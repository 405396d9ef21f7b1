"""What other rooms ask of challenges. They import this alone, so the rest can load later."""

from liars_dice.app.core.messages import Event


class TakeChallenge(Event):
    packed: str
