"""The expert as an `Evaluator`: the network's answers, the book's, and what follows from them."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from liars_dice.bots.appraisal import Appraisal, Reading, count_chances, read_chance
from liars_dice.bots.expert.asking import Question
from liars_dice.bots.expert.book import look_up
from liars_dice.bots.expert.network import Network, shipped
from liars_dice.bots.expert.recalling import counts_of
from liars_dice.bots.expert.stakes import share_of
from liars_dice.bots.expert_shape import CALLS, MOST_SEATS
from liars_dice.bots.habit_counts import Habits
from liars_dice.engine.bids import Action, Bid, Call, Reroll, bid_of
from liars_dice.engine.odds import chance
from liars_dice.engine.settling import call_changes, next_seat
from liars_dice.engine.view import View

WAITING = 0.6
"""Letting a bid go by, out of turn, is worth this share of seeing the bidder lose."""


class Appraiser:
    """With no network it uses the one that ships, and the book."""

    def __init__(
        self, network: Network | None = None, habits: Mapping[int, Habits] | None = None
    ) -> None:
        self._network = network
        for seat in habits or ():
            if type(seat) is not int or not 0 <= seat < MOST_SEATS:
                raise ValueError(f"Habits go by seat, 0 to {MOST_SEATS - 1}, not by {seat!r:.40}.")
        self._earlier = {seat: counts_of(shown) for seat, shown in (habits or {}).items()}
        self._last: Question | None = None

    @property
    def network(self) -> Network:
        return self._network or shipped()

    @property
    def has_book(self) -> bool:
        return self._network is None

    def ask(self, view: View) -> Question:
        """A review asks a dozen things of one view in a row."""
        question = self._last
        if question is None or question.view is not view:
            question = self._last = Question(self.network, view, self._earlier)
        return question

    def _solved(self, view: View) -> dict[Action, float]:
        weights = look_up(view) if self.has_book else {}
        return {action: weight / sum(weights.values()) for action, weight in weights.items()}

    def policy(self, view: View) -> dict[Action, float]:
        """How it plays: by the habits shown, unless a last rival could be leading it on."""
        question = self.ask(view)
        return (question.safe and self._solved(view)) or question.moves(question.safe)[0]

    def appraise(self, view: View, *also: Action, sound: bool = False) -> Appraisal:
        question, me = self.ask(view), view.seat
        following = next_seat(view.dice, me, view.this_round.direction)
        outcomes = _less(view.left, following), _less(view.left, me)
        now, won, lost = (share_of(view.rules, left, me) for left in (view.left, *outcomes))

        def gain(left: Sequence[int]) -> float:
            return (share_of(view.rules, left, me) - now) / (won - lost)

        def hope(action: Bid | Reroll) -> float:
            if isinstance(action, Reroll):
                return float(chance(view, action))
            return read_chance(view, action, question.reading(action, sound))

        policy, values = question.moves(sound) if view.turn == me else ({}, {})
        if (bid := view.standing) and view.this_round.passer is None:
            # A call's value follows from the reading, so the figures shown for it agree.
            counts = count_chances(view, bid, question.reading(bid, sound))
            for call in [c for c in CALLS if c in (values or view.legal_actions())]:
                ends = (
                    (p, _after(view, call, n - bid.quantity)) for n, p in enumerate(counts) if p
                )
                values[call] = sum(likely * gain(left) for likely, left in ends)
        if view.turn == me:
            policy = (sound and self._solved(view)) or policy
            asked = (a for a in (*policy, *also) if isinstance(a, Bid | Reroll) and a not in values)
            values |= {action: _between(action, values, hope) for action in asked}
            usual = sum(share * values[action] for action, share in policy.items())
        else:
            waiting = WAITING * gain(_less(view.left, view.bids[-1][0])) if values else 0.0
            usual = max([waiting, *values.values()])
            policy = {call: 1.0 for call, value in values.items() if value == usual > waiting}
        high, low = (chances[me] for chances in question.chances(*outcomes))
        stake = max(high - low, 1e-6)
        return Appraisal(policy, values, usual, low - stake * gain(outcomes[1]), stake)

    def reading(
        self, view: View, bid: Bid, *, sound: bool = False, called: tuple[int, Call] | None = None
    ) -> Reading:
        question = self.ask(view)
        return question.reading(bid, sound, *[called] if called else [])

    def chances(self, view: View, left: Sequence[int] | None = None) -> list[float]:
        return self.ask(view).chances(view.left if left is None else left)[0]


def _less(left: Sequence[int], loser: int) -> list[int]:
    return [had - (seat == loser) for seat, had in enumerate(left)]


def _after(view: View, call: Call, surplus: int) -> list[int]:
    changes = call_changes(view.rules, view.left, view.bids[-1][0], view.seat, call, surplus)
    return [had + change for had, change in zip(view.left, changes, strict=True)]


def _between(
    action: Bid | Reroll, values: Mapping[Action, float], hope: Callable[[Bid | Reroll], float]
) -> float:
    """The value of a bid that is not on the menu, from those on its face that are."""
    bid = action.bid if isinstance(action, Reroll) else action
    rerolls, bare = (
        {
            other.quantity: listed
            for listed in values
            if isinstance(listed, kind)
            and (other := bid_of(listed))
            and (other.face, other.plain) == (bid.face, bid.plain)
        }
        for kind in (Reroll, Bid)
    )
    alike = rerolls if rerolls and isinstance(action, Reroll) else bare
    value = float(np.interp(bid.quantity, list(alike), [values[each] for each in alike.values()]))
    if isinstance(action, Bid) and bid.quantity < max(alike):
        return value
    # A bid less likely than its neighbour is called, and loses, that much more often.
    nearest = alike[min(alike, key=lambda quantity: abs(quantity - bid.quantity))]
    assert isinstance(nearest, Bid | Reroll)
    return value + min(hope(action) - hope(nearest), 0)
