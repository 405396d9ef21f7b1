"""A position as one player knows it, and its moves as text. That player is seat 0."""

import re
import unicodedata
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from liars_dice.engine.bids import FACES, Action, Bid, Call, Hand, Move, Reroll
from liars_dice.engine.errors import IllegalAction
from liars_dice.engine.phrase import phrase, plural
from liars_dice.engine.round import Moves
from liars_dice.engine.rules import Rules
from liars_dice.engine.sight import sees_own
from liars_dice.engine.table import Table
from liars_dice.engine.view import View

_WORDS: dict[str, Action] = {each.value: each for each in (*Call, *Move)}
_MOVE = re.compile(r"([0-9]{1,2}):(?:([0-9]{1,2})[x×]([1-6])(p?)(?:s([1-6]+))?|([a-z]+))")


def spell_action(action: Action) -> str:
    if isinstance(action, Call | Move):
        return str(action.value)
    bid, shows = action if isinstance(action, Reroll) else (action, ())
    return (
        f"{bid.quantity}x{bid.face}{'p' * bid.plain}{'s' * bool(shows)}{''.join(map(str, shows))}"
    )


def spell_moves(moves: Moves) -> str:
    return "-".join(f"{seat}:{spell_action(action)}" for seat, action in moves)


def read_moves(text: str) -> Moves:
    """As in "1:3x5, 2:4x5p, 3:5x5s51, 0:pass", with commas, spaces or hyphens between."""
    moves: list[tuple[int, Action]] = []
    tidy = re.sub(r"\s*([:x×])\s*", r"\1", unicodedata.normalize("NFKC", text).lower())
    for word in filter(None, re.split(r"[\s,;、-]+", tidy)):
        found = _MOVE.fullmatch(word)
        if not found or (found[6] and found[6] not in _WORDS):
            cause = phrase(
                "Cannot read {text}. A bid is like 1:3x5, for three fives by seat 1.",
                text=repr(word[:20]),
            )
            raise ValueError(cause)
        if found[6]:
            moves.append((int(found[1]), _WORDS[found[6]]))
            continue
        bid = Bid(int(found[2]), int(found[3]), bool(found[4]))
        moves.append((int(found[1]), Reroll(bid, map(int, found[5])) if found[5] else bid))
    return tuple(moves)


class Position(NamedTuple):
    rules: Rules
    dice: tuple[int, ...]
    hand: Hand = ()
    moves: Moves = ()
    """Whoever made the first of these opened. With none, seat 0 is to open."""
    palifico: bool = False
    lives: tuple[int, ...] = ()
    """With none, every seat has all of its lives."""
    others: Hand = ()
    """In an open palifico, the other seats' dice, in the order of the seats."""

    @classmethod
    def of(cls, view: View) -> "Position":
        """The seats are turned, so that the view's is 0."""

        def turned(values: tuple[int, ...]) -> tuple[int, ...]:
            return values[view.seat :] + values[: view.seat]

        players, current = len(view.dice), view.this_round
        moves = tuple(((seat - view.seat) % players, action) for seat, action in current.moves)
        seen = (view.shown[seat] for seat in turned(tuple(range(players))))
        others = sum(seen, ()) if current.sight == "open" else ()
        dice, lives = turned(view.dice), turned(view.lives)
        return cls(view.rules, dice, view.hand, moves, current.palifico, lives, others)

    def table(self) -> Table:
        """ValueError names the first move that cannot have been made."""
        rules = self.rules
        if max(self.dice, default=0) > rules.dice:
            if max(self.dice) > len(FACES):
                raise ValueError(phrase("A hand has at most {most} dice.", most=len(FACES)))
            rules = replace(rules, dice=max(self.dice))
        opener = self.moves[0][0] if self.moves else 0
        if not (opener < len(self.dice) and 0 < self.dice[opener] < sum(self.dice)):
            raise ValueError(phrase("The opener and at least one other seat must hold dice."))
        table = Table.start(
            rules, self.dice, opener, lives=self.lives or None, palifico=self.palifico
        )
        for number, (seat, action) in enumerate(self.moves, 1):
            try:
                table = table.play(action, seat)
            except (IllegalAction, ValueError) as error:
                why = error.cause if isinstance(error, IllegalAction) else error.args[0]
                cause = phrase(
                    "Move {number}, {move}, cannot be made. {cause}",
                    number=number,
                    move=spell_action(action).replace("x", "×"),
                    cause=why,
                )
                raise ValueError(cause) from None
        return table

    def hands(self, table: Table) -> tuple[Hand, ...]:
        """Those that seat 0 knows. ValueError names a die that is missing or cannot be there."""
        current, held = table.this_round, self.dice[0]
        if current.sight == "open":
            if len(self.others) != sum(self.dice[1:]):
                raise ValueError(phrase("An open round needs all the others’ dice, seat by seat."))
            ends = [sum(self.dice[1:seat]) for seat in range(1, len(self.dice) + 1)]
            return ((), *(self.others[a:b] for a, b in pairwise(ends)))
        unknown = ((),) * (len(self.dice) - 1)
        if not sees_own(current, held):
            return ((), *unknown)
        if len(self.hand) != held:
            raise ValueError(
                plural(
                    "You have {count} die, and {given} of them entered.",
                    "You have {count} dice, and {given} of them entered.",
                    held,
                    given=len(self.hand),
                )
            )
        for die in current.shown_by(0):
            if current.shown_by(0).count(die) > self.hand.count(die):
                raise ValueError(
                    phrase("You have shown a {face} that is not in your hand.", face=die)
                )
        return (table.check_hand(0, self.hand), *unknown)

    def view(self) -> View:
        table = self.table()
        return View.of(table, 0, self.hands(table))

    def before_the_last_move(self) -> tuple[View, Action]:
        """For a last move that was seat 0's."""
        return self._replace(moves=self.moves[:-1]).view(), self.moves[-1][1]
