"""All that one seat may know, and its form as plain data."""

from dataclasses import dataclass, field, replace
from typing import Any

from liars_dice.engine import legality, raises
from liars_dice.engine.bids import Action, Bid, Call, Hand, Move, Reroll, backs_a_pass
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

ActionData = list[int] | str | dict[str, Any]


@dataclass(frozen=True, slots=True)
class Reveal:
    """A finished round, with every hand face up. `count` includes wild aces and bonuses.

    `changes` is each seat's gain or loss: of lives if the rules have them, or else of dice.
    """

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
        return self.this_round.wild_for(self.bid)

    @property
    def bidder(self) -> int:
        return self.bids[-1][0]

    @property
    def bid(self) -> Bid:
        return self.bids[-1][1]

    @property
    def passer(self) -> int | None:
        """Whose pass was called, if the call was not on the bid. The count then decided nothing."""
        return self.this_round.passer

    @property
    def challenged(self) -> int:
        """The seat whose word was doubted: the passer, or else the bidder."""
        return self.bidder if self.passer is None else self.passer

    @property
    def caller_was_right(self) -> bool:
        if self.passer is not None:
            return not backs_a_pass(self.hands[self.passer])
        if self.call is Call.CALZA:
            return self.count == self.bid.quantity
        return self.count < self.bid.quantity


@dataclass(frozen=True, slots=True)
class View:
    """The table from one seat: the dice that it can see, and what everyone knows."""

    rules: Rules
    seat: int
    hand: Hand
    """What it can see of its own dice, those on show first. Empty in a round played blind."""
    dice: tuple[int, ...]
    bids: Bids
    palifico: bool
    turn: int | None
    reveals: tuple[Reveal, ...]
    this_round: Round = field(default=UNSTATED, repr=False)
    shown: tuple[Hand, ...] = ()
    """What it can see of each seat's dice besides `hand`, so its own entry is empty."""
    lives: tuple[int, ...] = ()
    """Each seat's, if the rules have lives."""

    def __post_init__(self) -> None:
        current = agreeing(self.this_round, self.rules, self.palifico, self.bids)
        object.__setattr__(self, "this_round", current)
        if not any(self.shown):
            object.__setattr__(self, "shown", ((),) * len(self.dice))

    @property
    def standing(self) -> Bid | None:
        """The bid to beat."""
        return self.bids[-1][1] if self.bids else None

    @property
    def wild(self) -> bool:
        """Whether aces now count for a bid that is not marked plain."""
        return self.this_round.wild

    @property
    def left(self) -> tuple[int, ...]:
        """What each seat has left to lose: lives if the rules have them, or else dice."""
        return self.lives or self.dice

    @property
    def hidden(self) -> Hand:
        """The dice of `hand` that are not on show."""
        return self.hand[len(self.this_round.shown_by(self.seat)) :]

    @property
    def seen(self) -> Hand:
        """Every die in sight."""
        return sum(self.shown, self.hand) if any(self.shown) else self.hand

    @property
    def unseen(self) -> int:
        return sum(self.dice) - len(self.seen)

    def sees(self, seat: int) -> Hand:
        """The dice of any one seat that are in sight."""
        return self.hand if seat == self.seat else self.shown[seat]

    def imagining(self, hand: Hand) -> "View":
        """The same table with other dice of its own in sight."""
        return replace(self, hand=hand)

    def legal_actions(self) -> tuple[Action, ...]:
        """As `Game.legal_actions` on its turn. Off turn, the calls that it may interrupt with."""
        if self.turn != self.seat:
            return legality.interrupts(self.this_round, self.dice, self.seat)
        return legality.legal_actions(self.this_round, self.dice, self.seat, self.hidden)


def legal_bids(view: View) -> tuple[Bid, ...]:
    """The raises open to this seat, were it on turn."""
    if view.this_round.sight == "unchosen":
        return ()
    return raises.legal_bids(raises.terms_for(view.this_round, view.dice, view.seat))


def fault(view: View, action: Action) -> Reason | None:
    """Why this seat could not take `action`, were it on turn."""
    return legality.action_fault(view.this_round, view.dice, view.seat, view.hidden, action)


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
        tuple(map(tuple, data["shown"])),
        tuple(data["lives"]),
    )
