"""A game under review, and what the expert has said of it so far."""

from collections.abc import Mapping
from typing import NamedTuple

from liars_dice.analysis.results import Decision, Summary
from liars_dice.analysis.scope import refusal
from liars_dice.app.core.state import Place
from liars_dice.app.store.saves import Save
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import Phrase


class Review(NamedTuple):
    save: Save
    seat: int
    positions: tuple[Game, ...]
    move: int
    run: str
    """Names the job, so that what an earlier one still sends is dropped."""
    decisions: Mapping[int, Decision] = {}
    chances: Mapping[int, list[float]] = {}
    progress: float = 0.0
    summary: Summary | None = None
    problem: Phrase | None = None
    jumps: int = 0
    """Counts the jumps to a decision; each moves the focus there."""

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def judged(self) -> bool:
        """Whether the expert knows this game's rules."""
        return refusal(self.game.rules) is None

    @property
    def place(self) -> Place:
        return {"review": self.save.id, "seat": str(self.seat), "move": str(self.move)}


class Opening(NamedTuple):
    """The place that the screen is coming back to, while storage finds its game."""

    place: Place | None = None
