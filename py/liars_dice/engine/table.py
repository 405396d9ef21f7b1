"""What everyone at a table knows. It plays by the rules with no die in sight until a call."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from liars_dice.engine import legality
from liars_dice.engine.bids import FACES, Action, Call, Hand, Move, Reroll
from liars_dice.engine.errors import IllegalAction, Reason
from liars_dice.engine.phrase import phrase
from liars_dice.engine.reveal import Reveal
from liars_dice.engine.round import Bids, Moves, Round, new_round
from liars_dice.engine.rules import Rules
from liars_dice.engine.settling import next_opener, next_seat, palifico_seat, reveal_of
from liars_dice.engine.setup import check_players

_FACES = frozenset(FACES)


class Table(NamedTuple):
    """Make one with `start`. Move it on with `play`, and after each call with `settle`."""

    this_round: Round
    dice: tuple[int, ...]
    """How many each seat holds."""
    turn: int | None
    """None once the game is over, and while a call waits to be settled."""
    reveals: tuple[Reveal, ...] = ()
    lives: tuple[int, ...] = ()
    """Each seat's, if the rules have lives."""
    called: tuple[int, Call] | None = None
    """The seat and the call that wait to be settled."""

    @classmethod
    def start(
        cls,
        rules: Rules,
        dice: Sequence[int],
        opener: int,
        *,
        lives: Sequence[int] | None = None,
        palifico: bool = False,
    ) -> "Table":
        """The start of any round, with no past. A seat with no dice is out."""
        check_players(len(dice))
        if not all(type(held) is int and 0 <= held <= rules.dice for held in dice):
            raise ValueError(f"A seat holds 0 to {rules.dice} dice under these rules, not {dice}.")
        if lives is None:
            lives = [rules.lives if held else 0 for held in dice] if rules.lives else ()
        elif [*map(bool, lives)] != [*map(bool, dice)] or not all(
            type(left) is int and 0 <= left <= rules.lives for left in lives
        ):
            raise ValueError(f"The lives {lives} do not fit these rules and the dice {dice}.")
        if palifico and not rules.palifico:
            raise ValueError("These rules have no palifico.")
        table = cls(new_round(rules, palifico), tuple(dice), opener, (), tuple(lives))
        table.check_seat(opener)
        if not 0 < dice[opener] < sum(dice):
            raise ValueError("The opener and at least one other seat must hold dice.")
        return table

    def __repr__(self) -> str:
        moves, called = self.this_round.moves, self.called
        return f"<Table round={self.round} dice={self.dice} turn={self.turn} {moves=} {called=}>"

    @property
    def rules(self) -> Rules:
        return self.this_round.rules

    @property
    def bids(self) -> Bids:
        return self.this_round.bids

    @property
    def palifico(self) -> bool:
        return self.this_round.palifico

    @property
    def left(self) -> tuple[int, ...]:
        """Each seat's standing: the lives, or else the dice, that it has left to lose."""
        return self.lives or self.dice

    @property
    def over(self) -> bool:
        return self.turn is None and self.called is None

    @property
    def round(self) -> int:
        """Counts from 1, and stays at the last round once the game is over."""
        return len(self.reveals) + (not self.over)

    @property
    def winner(self) -> int | None:
        return self.left.index(max(self.left)) if self.over else None

    @property
    def moves(self) -> Moves:
        """Every (seat, action) so far."""
        past: list[tuple[int, Action]] = []
        for reveal in self.reveals:
            past += [*reveal.this_round.moves, (reveal.caller, reveal.call)]
        return (*past, *self.this_round.moves, *([self.called] if self.called else ()))

    def check_seat(self, seat: object) -> None:
        if type(seat) is not int or not 0 <= seat < len(self.dice):
            last = len(self.dice) - 1
            raise ValueError(
                phrase("The seats are 0 to {last}, not {given}.", last=last, given=repr(seat))
            )

    def check_hand(self, seat: int, hand: Sequence[int]) -> Hand:
        """The hand with its dice on show at the front. ValueError if the seat cannot hold it."""
        if len(hand) != self.dice[seat] or not all(type(d) is int and d in _FACES for d in hand):
            raise ValueError(f"Seat {seat} holds {self.dice[seat]} dice of 1 to 6, not {hand}.")
        if not self.this_round.shown:
            return tuple(hand)
        shown, hidden = self.this_round.shown_by(seat), list(hand)
        if Counter(shown) - Counter(hand):
            raise ValueError(f"Seat {seat} has {shown} on show, so it cannot hold {hand}.")
        for die in shown:
            hidden.remove(die)
        return (*shown, *hidden)

    def interrupters(self) -> list[int]:
        """The seats that may now call out of turn, in the order of play."""
        current, players = self.this_round, len(self.dice)
        if self.turn is None or current.rules.interrupts == "off":
            return []
        seats = ((self.turn + step * current.direction) % players for step in range(1, players))
        return [seat for seat in seats if legality.interrupts(current, self.dice, seat)]

    def play(self, action: Action, seat: int | None = None) -> "Table":
        """The table after `seat`, or else the player on turn, takes `action`.

        The dice that a re-roll shows are taken on trust here, and checked by `settle`.
        """
        current, dice, turn, reveals, lives, called = self
        if turn is None:
            raise IllegalAction(Reason.CALL_STANDS if called else Reason.GAME_OVER)
        if seat is None:
            seat = turn
        else:
            self.check_seat(seat)
        if seat == turn:
            hidden = self._on_trust(seat, action) if isinstance(action, Reroll) else ()
            reason = legality.action_fault(current, dice, seat, hidden, action)
        else:
            reason = legality.interrupt_fault(current, dice, seat, action)
        if reason:
            raise IllegalAction(reason)
        if isinstance(action, Call):
            return Table(current, dice, None, reveals, lives, (seat, action))
        current = current.after(seat, action)
        # The opener's choices come before the opening bid, which is still theirs to make.
        stays = isinstance(action, Move) and action is not Move.PASS
        turn = seat if stays else next_seat(dice, seat, current.direction)
        return Table(current, dice, turn, reveals, lives)

    def _on_trust(self, seat: int, reroll: Reroll) -> Hand:
        """Hidden dice that the seat could hold, if its re-roll is honest."""
        hidden = self.dice[seat] - len(self.this_round.shown_by(seat))
        return (*(die for die in reroll.shows if die in FACES), *FACES)[:hidden]

    def settle(self, hands: Sequence[Sequence[int]]) -> "Table":
        """Lift the cups on the call that waits, and begin the next round.

        There is a hand for each seat, with its dice in any order. A seat that is out has `()`.
        """
        if self.called is None:
            raise ValueError("There is no call to settle.")
        if len(hands) != len(self.dice):
            raise ValueError(f"There are {len(self.dice)} seats, and {len(hands)} hands.")
        lifted = tuple([self.check_hand(seat, hand) for seat, hand in enumerate(hands)])
        reveal = reveal_of(self.this_round, lifted, self.left, *self.called)
        rules, reveals = self.rules, (*self.reveals, reveal)
        left = tuple([had + change for had, change in zip(self.left, reveal.changes, strict=True)])
        lives = left if rules.lives else ()
        dice = tuple([self.dice[seat] if n else 0 for seat, n in enumerate(lives)]) or left
        if left.count(0) == len(left) - 1:
            return Table(new_round(rules), dice, None, reveals, lives)
        fallen = palifico_seat(rules, left, reveals)
        opener = next_opener(rules, left, reveal) if fallen is None else fallen
        return Table(new_round(rules, palifico=fallen is not None), dice, opener, reveals, lives)


class AtTable:
    """Lets a `Game` or a `View` be asked directly for what is public."""

    __slots__ = ()
    table: Table

    @property
    def rules(self) -> Rules:
        return self.table.this_round.rules

    @property
    def this_round(self) -> Round:
        return self.table.this_round

    @property
    def bids(self) -> Bids:
        return self.table.this_round.bids

    @property
    def palifico(self) -> bool:
        return self.table.this_round.palifico

    @property
    def dice(self) -> tuple[int, ...]:
        return self.table.dice

    @property
    def lives(self) -> tuple[int, ...]:
        return self.table.lives

    @property
    def left(self) -> tuple[int, ...]:
        return self.table.lives or self.table.dice

    @property
    def turn(self) -> int | None:
        return self.table.turn

    @property
    def reveals(self) -> tuple[Reveal, ...]:
        return self.table.reveals
