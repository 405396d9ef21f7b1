"""A game, and how far the screen has got in showing it."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from liars_dice.app.core.state import State
from liars_dice.app.store.saves import Save, people
from liars_dice.app.store.settings import PACES
from liars_dice.engine.bids import Bid
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import Phrase

if TYPE_CHECKING:
    from liars_dice.analysis.results import Hint

Stage = Literal["dealing", "bidding", "counting", "verdict", "over"]

# Milliseconds, at normal pace.
DEAL, THINK, LIFT, COUNT = 1000, 950, 850, 300


class Turn(NamedTuple):
    """All that is forgotten once a move is made."""

    picked: Bid | None = None
    counted_out: Bid | None = None
    """The bid as − and + last left it, whose quantity a change of face keeps."""
    peeking: bool = False
    refusal: Phrase | None = None
    asking: bool = False
    hint: "Hint | None" = None
    stuck: Phrase | None = None
    """Why the bot on turn has not moved."""


class Table(NamedTuple):
    save: Save
    sitting: int = 0
    """Counts the games taken up in this visit, so that no two moments share a tag."""
    stage: Stage = "dealing"
    counted: int = 0
    turn: Turn = Turn()
    skipping: bool = False

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def tag(self) -> str:
        """Names this moment. An event tagged for another is stale."""
        game = self.game
        moves = len(game.this_round.moves)
        return f"{self.sitting}.{len(game.reveals)}.{moves}.{self.stage}.{self.counted}"

    @property
    def people(self) -> list[int]:
        return people(self.game)

    @property
    def revealing(self) -> bool:
        """The last round's hands are face up."""
        return self.stage != "dealing" and self.stage != "bidding"

    @property
    def persons_turn(self) -> bool:
        return self.stage == "bidding" and self.game.turn in self.people

    @property
    def watching(self) -> bool:
        """No person has dice left."""
        return not any(self.game.dice[seat] for seat in self.people)

    @property
    def viewer(self) -> int | None:
        """The seat whose hand the screen may show now."""
        if self.revealing or self.watching:
            return None
        if len(self.people) == 1:
            return self.people[0]
        return self.game.turn if self.turn.peeking else None

    @property
    def as_saved(self) -> Save:
        return self.save._replace(revealing=self.revealing and self.stage != "over")


def seated(state: State, table: Table) -> State:
    """The one way that a table goes into the state."""
    return state._replace(in_hand=table.as_saved).put(table)


def pace(state: State, table: Table) -> float:
    return 0.0 if table.skipping else PACES[state.settings.pace]


def deal_ms(state: State, table: Table) -> int:
    return round(DEAL * min(pace(state, table), 1.25))
