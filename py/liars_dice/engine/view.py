"""All that one seat may know, and its form as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from liars_dice.engine import legality, raises, sight
from liars_dice.engine.bids import Action, Bid, Call, Hand, Move, Reroll
from liars_dice.engine.errors import Reason
from liars_dice.engine.reveal import Reveal
from liars_dice.engine.round import Round, new_round
from liars_dice.engine.rules import Rules, read_rules, spell_rules
from liars_dice.engine.table import AtTable, Table

ActionData = list[int] | str | dict[str, Any]


@dataclass(frozen=True, slots=True)
class View(AtTable):
    """The table from one seat, with the dice that it can see."""

    table: Table
    seat: int
    hand: Hand
    """What it can see of its own dice, those on show first. Empty in a round played blind."""
    shown: tuple[Hand, ...]
    """What it can see of each seat's dice besides `hand`, so its own entry is empty."""

    @classmethod
    def of(cls, table: Table, seat: int, hands: tuple[Hand, ...]) -> "View":
        """With only those of `hands` that the rules let the seat see. An unknown hand is `()`."""
        current = table.this_round
        own, others = sight.own_dice(current, hands[seat]), sight.others_dice(current, hands, seat)
        return cls(table, seat, own, others)

    @classmethod
    def holding(cls, table: Table, seat: int, hand: Sequence[int]) -> "View":
        """For one who knows no hand but their own. ValueError if the seat cannot hold it."""
        table.check_seat(seat)
        own = table.check_hand(seat, hand)
        return cls.of(table, seat, tuple(own if n == seat else () for n in range(len(table.dice))))

    @property
    def standing(self) -> Bid | None:
        """The bid to beat."""
        bids = self.table.this_round.bids
        return bids[-1][1] if bids else None

    @property
    def wild(self) -> bool:
        """Whether aces now count for a bid that is not marked plain."""
        return self.table.this_round.wild

    @property
    def hidden(self) -> Hand:
        """The dice of `hand` that are not on show."""
        return self.hand[len(self.table.this_round.shown_by(self.seat)) :]

    @property
    def seen(self) -> Hand:
        """Every die in sight."""
        return sum(self.shown, self.hand) if any(self.shown) else self.hand

    @property
    def unseen(self) -> int:
        return sum(self.table.dice) - len(self.seen)

    def sees(self, seat: int) -> Hand:
        """The dice of any one seat that are in sight."""
        return self.hand if seat == self.seat else self.shown[seat]

    def imagining(self, hand: Hand) -> "View":
        """The same table with other dice of its own in sight."""
        return View(self.table, self.seat, hand, self.shown)

    def legal_actions(self) -> tuple[Action, ...]:
        """As `Game.legal_actions` on its turn. Off turn, the calls that it may interrupt with."""
        table, seat = self.table, self.seat
        if table.turn == seat:
            return legality.legal_actions(table.this_round, table.dice, seat, self.hidden)
        return () if table.called else legality.interrupts(table.this_round, table.dice, seat)


def legal_bids(view: View) -> tuple[Bid, ...]:
    """The raises open to this seat, were it on turn."""
    table = view.table
    if table.this_round.sight == "unchosen":
        return ()
    return raises.legal_bids(raises.terms_for(table.this_round, table.dice, view.seat))


def fault(view: View, action: Action) -> Reason | None:
    """Why this seat could not take `action`, were it on turn."""
    table = view.table
    return legality.action_fault(table.this_round, table.dice, view.seat, view.hidden, action)


def action_to_data(action: Action) -> ActionData:
    """[quantity, face], the value of a call or a move, or {"bid", "plain", "shows"}."""
    if isinstance(action, Call | Move):
        return str(action.value)
    bid, shows = action if isinstance(action, Reroll) else (action, ())
    if bid.plain or shows:
        return {"bid": list(bid), "plain": bid.plain, "shows": list(shows)}
    return list(bid)


def action_from_data(data: Any) -> Action:
    if isinstance(data, str):
        return next((call for call in Call if call.value == data), None) or Move(data)
    if not isinstance(data, dict):
        quantity, face = data
        return Bid(quantity, face)
    quantity, face = data["bid"]
    bid = Bid(quantity, face, data["plain"])
    return Reroll(bid, data["shows"]) if data["shows"] else bid


def _round_to_data(current: Round) -> list[Any]:
    return [current.palifico, [[seat, action_to_data(action)] for seat, action in current.moves]]


def _round_from_data(rules: Rules, data: Any) -> Round:
    palifico, moves = data
    return new_round(rules, palifico, tuple((seat, action_from_data(a)) for seat, a in moves))


def view_to_data(view: View) -> dict[str, Any]:
    """A view as JSON can carry it, for the worker."""
    called = view.table.called
    return {
        "rules": spell_rules(view.rules),
        "seat": view.seat,
        "hand": view.hand,
        "dice": view.dice,
        "round": _round_to_data(view.this_round),
        "turn": view.turn,
        "reveals": [
            (_round_to_data(r.this_round), r.caller, r.call.value, r.hands, r.count, r.changes)
            for r in view.reveals
        ],
        "shown": view.shown,
        "lives": view.lives,
        "called": called and (called[0], called[1].value),
    }


def _reveal_from_data(rules: Rules, data: Any) -> Reveal:
    played, caller, call, hands, count, changes = data
    past, lifted = _round_from_data(rules, played), tuple(map(tuple, hands))
    return Reveal(past, caller, Call(call), lifted, count, tuple(changes))


def view_from_data(data: dict[str, Any]) -> View:
    rules, called = read_rules(data["rules"]), data["called"]
    table = Table(
        _round_from_data(rules, data["round"]),
        tuple(data["dice"]),
        data["turn"],
        tuple(_reveal_from_data(rules, reveal) for reveal in data["reveals"]),
        tuple(data["lives"]),
        (called[0], Call(called[1])) if called else None,
    )
    return View(table, data["seat"], tuple(data["hand"]), tuple(map(tuple, data["shown"])))
