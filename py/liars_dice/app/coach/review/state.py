"""A game under review, and what the expert has said of it so far."""

from collections.abc import Mapping
from typing import NamedTuple

from liars_dice.analysis.results import Decision, Judgement, Summary
from liars_dice.app.core.state import Place
from liars_dice.app.store.saves import Save
from liars_dice.engine.bids import Bid
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import Phrase
from liars_dice.engine.view import View


class Practice(NamedTuple):
    """A second try at the review's present move."""

    turn: int
    turns: int
    picked: Bid | None = None
    asked: str = ""
    """Names the try that the expert is judging."""
    tried: Judgement | None = None
    answered: bool = False
    problem: Phrase | None = None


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
    practice: Practice | None = None

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def view(self) -> View:
        return self.positions[self.move].view(self.seat)

    @property
    def errors(self) -> list[Decision]:
        """The costliest first."""
        return sorted((d for d in self.decisions.values() if d["cause"]), key=lambda d: -d["cost"])

    @property
    def feats(self) -> list[Decision]:
        """The moves that were well found, the best first."""
        found = (d for d in self.decisions.values() if d.get("merit"))
        return sorted(found, key=lambda d: -d["merit"])

    @property
    def place(self) -> Place:
        return {"review": self.save.id, "seat": str(self.seat), "move": str(self.move)}


class Opening(NamedTuple):
    """The place that the screen is coming back to, while storage finds its game."""

    place: Place | None = None
