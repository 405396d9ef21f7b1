"""The cup, the table that it is at, and what the screen shows of it."""

from typing import Literal, NamedTuple

from liars_dice.app.core.state import State
from liars_dice.app.store.cups import Cup
from liars_dice.app.store.real_table import RealTable, recalled
from liars_dice.engine.phrase import Phrase
from liars_dice.engine.round import Round, new_round
from liars_dice.engine.rules import Rules

Posture = Literal["down", "peeked", "choosing", "odds", "lifted", "options", "inviting"]
PUBLIC: tuple[Posture, ...] = ("down", "options", "inviting")
"""Those that tell nothing of the hand."""
PAGES: tuple[Posture, ...] = ("odds", "options", "inviting")
"""Those that lie over the cup. Each has an entry in the browser's history, so Back closes it."""
Option = Literal["cup-tally", "cup-odds", "cup-shake"]


class Holding(NamedTuple):
    cup: Cup
    posture: Posture = "down"
    face: int = 0
    """The one being counted, once the cup is lifted."""
    plain: bool = False
    chosen: frozenset[int] = frozenset()
    """The places in the hand of the dice to put on show."""
    before: tuple[Cup, int] | None = None
    """The last round and the player's dice in it, for Undo, until the next throw."""
    rattling: bool = False
    clock: str = ""
    """Names the one timer that moves `seconds` on."""
    seconds: int = 0
    qr: tuple[str, list[str]] | None = None
    """A link, and the rows of its code."""
    problem: Phrase | None = None


class Seat(NamedTuple):
    """A player's place at the table, worked out from all that is remembered."""

    holding: Holding
    table: RealTable
    options: frozenset[Option]

    @property
    def cup(self) -> Cup:
        return self.holding.cup

    @property
    def rules(self) -> Rules:
        return self.table.rules

    def wants(self, option: Option) -> bool:
        return option in self.options

    @property
    def dice(self) -> int:
        """How many the next throw has."""
        whole = self.wants("cup-tally") or self.rules.lives
        return self.rules.dice if whole else self.table.dice[0]

    @property
    def left(self) -> int:
        """The lives, or else the dice, left to lose."""
        lives = self.rules.lives
        return max(lives - self.cup.lives_lost, 0) if lives else self.table.dice[0]

    @property
    def out(self) -> bool:
        return not self.wants("cup-tally") and not self.left

    @property
    def this_round(self) -> Round:
        return new_round(self.rules, self.cup.palifico != "none")

    @property
    def sees_own(self) -> bool:
        if self.cup.palifico == "closed":
            return len(self.cup.hand) <= self.rules.palifico
        return self.cup.palifico == "none" or self.cup.palifico == "own"

    @property
    def saw_too_much(self) -> bool:
        """The dice were uncovered, before any lift that is under way, though nobody may look."""
        blind = not self.sees_own and self.cup.palifico != "open"
        return blind and self.cup.looks > (self.holding.posture == "lifted")


OPTIONS: tuple[Option, ...] = ("cup-tally", "cup-odds", "cup-shake")


def seat_in(state: State) -> Seat | None:
    """None until the cup has been opened."""
    if (holding := state.of(Holding)) is None:
        return None
    options = frozenset(key for key in OPTIONS if state.remembered.get(key) == "on")
    return Seat(holding, recalled(state.remembered), options)
