"""What other rooms ask of History. They import this alone, so the rest can load later."""

from liars_dice.app.core.messages import Event


class Upgrade(Event):
    """Copy what an earlier release stored into the journal."""
