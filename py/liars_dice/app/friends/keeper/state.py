"""What the keeper's screen is in the middle of. The evening itself is remembered."""

from typing import NamedTuple

from liars_dice.app.friends.keeper.outcomes import Outcome


class Keeping(NamedTuple):
    naming: bool = False
    seat: int | None = None
    """The player whose outcome is being entered."""
    outcome: Outcome | None = None
    """One that waits for the other player in the call."""
