"""What is true of one round, and known to the whole table."""

from typing import NamedTuple

from liars_dice.engine.bids import Action, Bid
from liars_dice.engine.rules import OpenAces, Rules

Bids = tuple[tuple[int, Bid], ...]
Moves = tuple[tuple[int, Action], ...]


class Round(NamedTuple):
    """Made by `new_round`, and moved on by `after`. The closing call is not among its moves."""

    rules: Rules
    palifico: bool
    """The round's name, for players and records. What it changes is in the fields below."""
    wild: bool
    open_aces: OpenAces
    lock: int | None
    """Players who hold more dice than this may raise only the quantity."""
    bars_calza: bool
    direction: int = 1
    """The step from a seat to the next to play: 1 is clockwise."""
    moves: Moves = ()
    bids: Bids = ()

    @property
    def standing(self) -> Bid | None:
        """The bid to beat."""
        return self.bids[-1][1] if self.bids else None

    @property
    def opener(self) -> int:
        """Known once a move has been made."""
        return self.moves[0][0]

    def after(self, seat: int, action: Action) -> "Round":
        """The round once a legal move that does not end it has been made."""
        assert isinstance(action, Bid)
        move = (seat, action)
        return self._replace(moves=(*self.moves, move), bids=(*self.bids, move))

    # All the rest follows from the rules, which a Reveal made by a program does not know.
    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Round)
            and self.palifico == other.palifico
            and self.moves == other.moves
        )

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((self.palifico, self.moves))


def new_round(rules: Rules, palifico: bool = False, moves: Moves = ()) -> Round:
    """A round from its start, with `moves` made."""
    if palifico:
        current = Round(rules, True, False, "always", rules.palifico, rules.palifico_limited)
    else:
        current = Round(rules, False, rules.wild(False), rules.open_aces, None, False)
    for seat, action in moves:
        current = current.after(seat, action)
    return current


UNSTATED = new_round(Rules())
"""The default of each `this_round` field."""


def agreeing(given: Round, rules: Rules, palifico: bool, bids: Bids) -> Round:
    """`given`, unless a program has made or replaced a value with other bids or rules than its."""
    if (given.rules, given.palifico, given.bids) == (rules, palifico, bids):
        return given
    return new_round(rules, palifico, bids)
