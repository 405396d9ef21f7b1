"""What other rooms ask of the cup. They import this alone, so the rest can load later."""

from liars_dice.app.core.messages import Event


class JoinTable(Event):
    """Take up the cup, under the rules of this link if it names some."""

    fragment: str
