"""What the screens of games by link hold, beside the journal."""

from typing import Literal, NamedTuple

from liars_dice.app.friends.by_link.side import Side
from liars_dice.app.store.plan import Plan

Page = Literal["about", "code", "fairness"]


class Lobby(NamedTuple):
    plan: Plan = Plan(house=(("dice", "3"),))
    """For its rules alone."""
    link: str = ""
    """One that is being looked at: an invitation, or a game that is kept somewhere else."""
    pasted: str = ""


class AtDuel(NamedTuple):
    side: Side
    page: Page = "about"
    """Which of the pages beside the table was last opened."""
    resigning: bool = False
    qr: list[str] = []  # noqa: RUF012
