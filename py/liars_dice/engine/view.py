"""All that one seat may know, and its form as plain data."""

from dataclasses import dataclass, field
from typing import Any

from liars_dice.engine import legality, raises
from liars_dice.engine.bids import Action, Bid, Call, Hand
from liars_dice.engine.errors import Reason
from liars_dice.engine.round import UNSTATED, Bids, Round, agreeing, new_round
from liars_dice.engine.rules import Rules, read_rules, spell_rules

__all__ = [
    "ActionData",
    "Bids",
    "Reveal",
    "View",
    "action_from_data",
    "action_to_data",
    "fault",
    "legal_bids",
    "view_from_data",
    "view_to_data",
]

ActionData = list[int] | str


@dataclass(frozen=True, slots=True)
class Reveal:
    """A finished round, with every hand face up. `count` includes wild aces."""

    bids: Bids
    caller: int
    call: Call
    hands: tuple[Hand, ...]
    count: int
    changes: tuple[int, ...]
    palifico: bool = False
    this_round: Round = field(default=UNSTATED, repr=False)

    def __post_init__(self) -> None:
        current = agreeing(self.this_round, self.this_round.rules, self.palifico, self.bids)
        object.__setattr__(self, "this_round", current)

    @property
    def wild(self) -> bool:
        """Whether aces were wild in the count."""
        return self.this_round.wild

    @property
    def bidder(self) -> int:
        return self.bids[-1][0]

    @property
    def bid(self) -> Bid:
        return self.bids[-1][1]

    @property
    def caller_was_right(self) -> bool:
        if self.call is Call.CALZA:
            return self.count == self.bid.quantity
        return self.count < self.bid.quantity


@dataclass(frozen=True, slots=True)
class View:
    """The table from one seat: its own hand, and what everyone has seen."""

    rules: Rules
    seat: int
    hand: Hand
    dice: tuple[int, ...]
    bids: Bids
    palifico: bool
    turn: int | None
    reveals: tuple[Reveal, ...]
    this_round: Round = field(default=UNSTATED, repr=False)

    def __post_init__(self) -> None:
        current = agreeing(self.this_round, self.rules, self.palifico, self.bids)
        object.__setattr__(self, "this_round", current)

    @property
    def standing(self) -> Bid | None:
        """The bid to beat."""
        return self.bids[-1][1] if self.bids else None

    @property
    def wild(self) -> bool:
        return self.this_round.wild

    @property
    def unseen(self) -> int:
        return sum(self.dice) - len(self.hand)

    def legal_actions(self) -> tuple[Action, ...]:
        """Bids, weakest first, then calls. Empty off turn."""
        if self.turn != self.seat:
            return ()
        return legality.legal_actions(self.this_round, self.dice, self.seat)


def legal_bids(view: View) -> tuple[Bid, ...]:
    """The raises open to this seat, were it on turn."""
    return raises.legal_bids(raises.terms_for(view.this_round, view.dice, view.seat))


def fault(view: View, action: Action) -> Reason | None:
    """Why this seat could not take `action`, were it on turn."""
    return legality.action_fault(view.this_round, view.dice, view.seat, action)


def action_to_data(action: Action) -> ActionData:
    """[quantity, face], "liar" or "calza"."""
    return action.value if isinstance(action, Call) else list(action)


def action_from_data(data: Any) -> Action:
    return Call(data) if isinstance(data, str) else Bid(*data)


def _round_to_data(current: Round) -> list[Any]:
    return [current.palifico, [[seat, action_to_data(action)] for seat, action in current.moves]]


def _round_from_data(rules: Rules, data: Any) -> Round:
    palifico, moves = data
    return new_round(rules, palifico, tuple((seat, action_from_data(a)) for seat, a in moves))


def view_to_data(view: View) -> dict[str, Any]:
    """A view as JSON can carry it, for the worker."""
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
    }


def _reveal_from_data(rules: Rules, data: Any) -> Reveal:
    played, caller, call, hands, count, changes = data
    past, lifted = _round_from_data(rules, played), tuple(map(tuple, hands))
    return Reveal(past.bids, caller, Call(call), lifted, count, tuple(changes), past.palifico, past)


def view_from_data(data: dict[str, Any]) -> View:
    rules = read_rules(data["rules"])
    current = _round_from_data(rules, data["round"])
    return View(
        rules,
        data["seat"],
        tuple(data["hand"]),
        tuple(data["dice"]),
        current.bids,
        current.palifico,
        data["turn"],
        tuple(_reveal_from_data(rules, reveal) for reveal in data["reveals"]),
        current,
    )
