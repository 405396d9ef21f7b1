"""The cup, the table that it is at, and what the screen shows of it."""

from typing import Literal, NamedTuple, get_args

from liars_dice.app.coach.odds.real_table import RealTable, read_plan
from liars_dice.app.coach.odds.requests import used_at
from liars_dice.app.core.state import State
from liars_dice.app.friends.cup.stored import Cup, recalled_cup
from liars_dice.app.store.plan import Plan
from liars_dice.engine.phrase import Phrase
from liars_dice.engine.round import Round, new_round
from liars_dice.engine.rules import Rules, read_rules
from liars_dice.engine.sight import sees_own

KEY = "cup"
BEFORE = "cup-before"
"""The key of the cup that the last round or game ended with, for Undo, until the next throw."""
LONGEST_BREAK_MS = 3 * 3_600_000

Posture = Literal[
    "down", "asking", "peeked", "choosing", "odds", "lifted", "rules", "options", "inviting"
]
PUBLIC: tuple[Posture, ...] = ("down", "asking", "rules", "options", "inviting")
"""Those that tell nothing of the hand."""
PAGES: tuple[Posture, ...] = ("odds", "rules", "options", "inviting")
"""Those that lie over the cup. Each has an entry in the browser's history, so Back closes it."""
Option = Literal["cup-tally", "cup-odds", "cup-shake"]
Motion = Literal["ready", "needs-tap", "refused", "absent"]


class Holding(NamedTuple):
    """How this tab holds the cup. None of it is remembered, but the cup itself."""

    cup: Cup
    posture: Posture = "down"
    face: int = 0
    """The one being counted, once the cup is lifted."""
    plain: bool = False
    exactly: bool = False
    chosen: frozenset[int] = frozenset()
    """The places in the hand of the dice to put on show."""
    rattling: bool = False
    qr: tuple[str, list[str]] | None = None
    """A link, and the rows of its code."""
    problem: Phrase | None = None


class Phone(NamedTuple):
    clock: str = ""
    """Names the one timer that draws the time since the throw again."""
    motion: Motion = "ready"


class Seat(NamedTuple):
    """A player's place at the table, worked out from all that is remembered."""

    holding: Holding
    plan: Plan
    rules: Rules
    options: frozenset[Option]
    before: Cup | None
    motion: Motion
    now_ms: int
    board_used_at: int

    @property
    def cup(self) -> Cup:
        return self.holding.cup

    def wants(self, option: Option) -> bool:
        return option in self.options

    @property
    def left(self) -> int:
        """The lives, or else the dice, left to lose."""
        return max((self.rules.lives or self.rules.dice) - self.cup.lost, 0)

    @property
    def dice(self) -> int:
        """How many the next throw has."""
        return self.rules.dice if self.wants("cup-tally") or self.rules.lives else self.left

    @property
    def out(self) -> bool:
        return not self.wants("cup-tally") and not self.left

    @property
    def odds_seen(self) -> bool:
        """On the cup's own page, or on the board while these dice were covered."""
        cup = self.cup
        covered = bool(cup.hand) and not cup.lifted
        return cup.odds_seen or (covered and self.board_used_at > cup.thrown_at)

    @property
    def under_way(self) -> bool:
        return self.cup.round > 1 or bool(self.cup.hand)

    def put_away(self, cup: Cup) -> bool:
        """Whether it was last used on another evening."""
        return self.now_ms - cup.used_at > LONGEST_BREAK_MS

    @property
    def this_round(self) -> Round:
        if (sight := self.cup.palifico) == "none":
            return new_round(self.rules)
        return new_round(self.rules, palifico=True)._replace(sight=sight)

    @property
    def sees_own(self) -> bool:
        return sees_own(self.this_round, len(self.cup.hand))

    @property
    def blind(self) -> bool:
        """Nobody may look at these dice before the call."""
        return not self.sees_own and self.cup.palifico != "open"

    @property
    def table(self) -> RealTable:
        """What the odds are worked out from."""
        cup, holding = self.cup, self.holding
        dice, wild = (len(cup.hand), *cup.others), self.this_round.wild and not holding.plain
        return RealTable(cup.hand, dice, holding.exactly, wild, self.plan, cup.others_show)


def seat_in(state: State) -> Seat:
    """What is remembered comes first, since another tab may have moved on."""
    remembered = state.remembered
    holding, cup = state.of(Holding), recalled_cup(remembered, KEY)
    if holding is None or cup not in (None, holding.cup):
        holding = Holding(cup or Cup(state.now.seed))
    plan = read_plan(holding.cup.rules)
    return Seat(
        holding,
        plan,
        read_rules(plan.spelled()),
        frozenset(key for key in get_args(Option) if remembered.get(key) == "on"),
        recalled_cup(remembered, BEFORE),
        (state.of(Phone) or Phone()).motion,
        state.now.ms,
        used_at(remembered),
    )
