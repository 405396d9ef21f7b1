"""What is true of one round, and known to the whole table."""

from typing import Literal, NamedTuple

from liars_dice.engine.bids import (
    ACE,
    Action,
    Bid,
    Hand,
    Move,
    Reroll,
    bid_of,
    count_in,
    count_with_bonus,
)
from liars_dice.engine.rules import OpenAces, Rules

Bids = tuple[tuple[int, Bid], ...]
Moves = tuple[tuple[int, Action], ...]
Sight = Literal["own", "unchosen", "open", "closed"]
"""Each sees their own dice; nobody sees any yet; all but their own; only the lowest, their own."""


class Round(NamedTuple):
    """Made by `new_round`, and moved on by `after`. The closing call is not among its moves."""

    rules: Rules
    palifico: bool
    """The round's name, for players and records. What it changes is in the fields below."""
    wild: bool
    """As things stand. A bid may be plain in a wild round: see `wild_for`."""
    open_aces: OpenAces
    lock: int | None = None
    """Players who hold more dice than this may raise only the quantity."""
    bars_calza: bool = False
    bars_passing: bool = False
    sight: Sight = "own"
    direction: int = 1
    """The step from a seat to the next to play: 1 is clockwise, and -1 reversed."""
    moves: Moves = ()
    bids: Bids = ()
    shown: tuple[tuple[int, Hand], ...] = ()
    """The seat and the dice put on show, for each re-roll."""

    @property
    def standing(self) -> Bid | None:
        """The bid to beat."""
        return self.bids[-1][1] if self.bids else None

    @property
    def opener(self) -> int:
        """Known once a move has been made."""
        return self.moves[0][0]

    @property
    def passer(self) -> int | None:
        """Who has just passed. A call of Liar is then on the pass, and not on the bid."""
        return self.moves[-1][0] if self.moves and self.moves[-1][1] is Move.PASS else None

    def shown_by(self, seat: int) -> Hand:
        return tuple([die for owner, dice in self.shown if owner == seat for die in dice])

    def wild_for(self, bid: Bid) -> bool:
        if bid.face == ACE and self.rules.plain_ones != "never":
            return False
        return self.wild and not bid.plain

    def worth(self, hand: Hand, bid: Bid) -> int:
        """What one seat's whole hand is worth for a bid."""
        counting = count_with_bonus if self.rules.bonuses else count_in
        return counting(hand, bid.face, self.wild_for(bid))

    def after(self, seat: int, action: Action) -> "Round":
        """The round once a legal move that does not end it has been made."""
        moves = (*self.moves, (seat, action))
        if bid := bid_of(action):
            wild = self.wild and not (bid.face == ACE and self.rules.plain_ones == "once-bid")
            shown = (
                (*self.shown, (seat, action.shows)) if isinstance(action, Reroll) else self.shown
            )
            return self._replace(
                moves=moves, bids=(*self.bids, (seat, bid)), wild=wild, shown=shown
            )
        if action is Move.PASS:
            return self._replace(moves=moves, bars_passing=True)
        if action is Move.REVERSE:
            return self._replace(moves=moves, direction=-1)
        assert action in (Move.OBLIGE_OPEN, Move.OBLIGE_CLOSED)
        return self._replace(moves=moves, sight="open" if action is Move.OBLIGE_OPEN else "closed")


def new_round(rules: Rules, palifico: bool = False, moves: Moves = ()) -> Round:
    """A round from its start, with `moves` made."""
    current = Round(rules, palifico, rules.wild(palifico), rules.open_aces)
    if palifico:
        current = current._replace(
            open_aces="always",
            lock=rules.palifico,
            bars_calza=rules.palifico_limited,
            bars_passing=True,
            sight="unchosen" if rules.palifico_sight == "chosen" else "own",
        )
    for seat, action in moves:
        current = current.after(seat, action)
    return current
