"""A game, and how far the screen has got in showing it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from liars_dice.app.core.state import State
from liars_dice.app.play import lifting
from liars_dice.app.store.saves import Save, people
from liars_dice.app.store.settings import PACES
from liars_dice.engine.bids import Action, Bid, Call, Hand, Reroll
from liars_dice.engine.game import Game, interrupters
from liars_dice.engine.phrase import Phrase

if TYPE_CHECKING:
    from liars_dice.analysis.results import Hint, Judgement

Stage = Literal["dealing", "bidding", "counting", "verdict", "over"]

# Milliseconds, at normal pace.
DEAL, THINK, BEAT = 1000, 700, 400
CALL, CUP, LAST_CUP, SPARE_CUP, COUNTED = 800, 420, 800, 180, 550


class Turn(NamedTuple):
    """All that is forgotten once a move is made."""

    picked: Bid | None = None
    counted_out: Bid | None = None
    """The bid as − and + last left it, whose quantity a change of face keeps."""
    plain: bool | None = None
    """Whether the faces offer plain bids, once the player has said."""
    shows: frozenset[int] | None = None
    """The places, in the sorted hidden dice, that the player has chosen for a re-roll to show."""
    choosing: bool = False
    """Those dice are laid out to choose from."""
    caller: int | None = None
    """Which of several people is thinking of a call out of turn."""
    holder: int | None = None
    """The person who has said that they have the phone."""
    sent_for: bool = False
    """The phone is to go to a person who may call out of turn, so that they can peek."""
    rerolled: int | None = None
    """The person who has yet to look at their new dice. The table waits for them."""
    peeking: bool = False
    refusal: Phrase | None = None
    asking: bool = False
    hint: "Hint | None" = None
    held: Action | None = None
    """A move that waits on the coach, or on the player once the coach has called it a mistake."""
    mistake: "Judgement | None" = None
    stuck: Phrase | None = None
    """Why the bot that is awaited has not moved."""


class Table(NamedTuple):
    save: Save
    sitting: int = 0
    """Counts the games taken up in this visit, so that no two moments share a tag."""
    stage: Stage = "dealing"
    lifted: int = 0
    """How many cups are up, during the count."""
    turn: Turn = Turn()
    skipping: bool = False
    waived: frozenset[int] = frozenset()
    """The seats that have let the standing bid go by without a call out of turn."""
    by_link: bool = False
    """The other seat is a friend's, whose hand is unknown. `friends.by_link` keeps such a game."""

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def tag(self) -> str:
        """Names this moment. An event tagged for another is stale."""
        game = self.game
        moves = len(game.this_round.moves)
        steps = self.lifted + len(self.waived)
        return f"{self.sitting}.{len(game.reveals)}.{moves}.{self.stage}.{steps}"

    @property
    def people(self) -> list[int]:
        return people(self.game)

    @property
    def revealing(self) -> bool:
        """The last round's hands are face up."""
        return self.stage != "dealing" and self.stage != "bidding"

    @property
    def unasked(self) -> list[int]:
        """Those who may yet call out of turn. The player on turn waits for them."""
        bidding = self.stage == "bidding" and self.turn.rerolled is None
        seats = interrupters(self.game) if bidding else []
        return [seat for seat in seats if seat not in self.waived]

    @property
    def callers(self) -> list[int]:
        """The people among them. They are asked first, so that no bot is too quick for them."""
        return [seat for seat in self.unasked if seat in self.people]

    @property
    def awaited(self) -> int | None:
        """Whose word the table needs next."""
        if self.turn.rerolled is not None:
            return self.turn.rerolled
        if callers := self.callers:
            return callers[0] if self.turn.caller is None else self.turn.caller
        return next(iter(self.unasked), self.game.turn)

    @property
    def actor(self) -> int | None:
        """The person who may now act, in turn or out of it."""
        seat = self.awaited
        return seat if self.stage == "bidding" and seat in self.people else None

    @property
    def persons_turn(self) -> bool:
        return self.actor is not None and self.actor == self.game.turn

    @property
    def handing_over(self) -> bool:
        """Nothing can be seen or done until the actor says that they have the phone.

        A chance to call out of turn is for the whole table, until someone asks to peek.
        """
        if len(self.people) < 2 or self.actor in (None, self.turn.holder):
            return False
        return self.turn.sent_for or not self.callers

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
        return self.actor if self.turn.peeking else None

    def in_sight(self, seat: int) -> Hand:
        """The dice of a seat that the screen may show while a round is bid."""
        if self.viewer is None:
            return self.game.this_round.shown_by(seat)
        return self.game.view(self.viewer).sees(seat)

    @property
    def call(self) -> tuple[int, Call] | None:
        """The caller and the call that is being counted, or that waits for a friend's cup."""
        if self.stage == "counting":
            return self.game.reveals[-1].caller, self.game.reveals[-1].call
        return self.game.table.called

    @property
    def known(self) -> int | None:
        """In a reveal, the seat whose hand has been on the screen all round."""
        last = self.game.reveals[-1]
        if len(self.people) != 1 or last.this_round.sight != "own":
            return None
        return self.people[0] if last.hands[self.people[0]] else None

    @property
    def lifting_order(self) -> tuple[int, ...]:
        return lifting.order(self.game.reveals[-1], self.known)

    @property
    def cups_up(self) -> Sequence[int]:
        """In a reveal, the seats whose dice have been counted."""
        if self.stage == "counting":
            return self.lifting_order[: self.lifted]
        return [seat for seat, hand in enumerate(self.game.reveals[-1].hands) if hand]

    @property
    def left(self) -> Sequence[int]:
        """Each seat's dice or lives, as the screen has them: a call is paid for after the count."""
        if self.stage != "counting":
            return self.game.left
        changes = self.game.reveals[-1].changes
        return [left - change for left, change in zip(self.game.left, changes, strict=True)]

    @property
    def as_saved(self) -> Save:
        return self.save._replace(revealing=self.revealing and self.stage != "over")


def turn_after(game: Game) -> Turn:
    """Among several people, a re-roll is shown to its owner before the phone moves on."""
    seat, action = game.this_round.moves[-1] if game.this_round.moves else (None, None)
    waits = isinstance(action, Reroll) and seat in people(game) and len(people(game)) > 1
    return Turn(rerolled=seat if waits else None)


class TableByLink(NamedTuple):
    """A game by link has a table of its own, so the game against bots is not disturbed."""

    table: Table


def in_view(state: State) -> Table | None:
    if state.screen == "duel":
        return kept.table if (kept := state.of(TableByLink)) else None
    return state.of(Table) if state.screen == "table" else None


def seated(state: State, table: Table) -> State:
    """The one way that a table goes into the state."""
    if table.by_link:
        return state.put(TableByLink(table))
    return state._replace(in_hand=table.as_saved).put(table)


def pace(state: State, table: Table) -> float:
    return 0.0 if table.skipping else PACES[state.settings.pace]


def deal_ms(state: State, table: Table) -> int:
    return round(DEAL * min(pace(state, table), 1.25))
