"""The network's answers about one view, in the game's own terms."""

from collections.abc import Mapping, Sequence

import numpy as np

from liars_dice.bots import Habits
from liars_dice.bots.appraisal import Appraisal, Reading, count_chances, read_chance
from liars_dice.bots.expert.arrays import Floats, softmax
from liars_dice.bots.expert.book import look_up
from liars_dice.bots.expert.inputs import judge_inputs, player_inputs
from liars_dice.bots.expert.menu import Menu
from liars_dice.bots.expert.network import Network, shipped
from liars_dice.bots.expert.position import Position
from liars_dice.bots.expert.reading import Notes, plain_reading
from liars_dice.bots.expert.recalling import ONE, counts_of, notes_of, tallies_of
from liars_dice.bots.expert.stakes import share_of
from liars_dice.bots.expert.temper import IN_A_RUT, tempered
from liars_dice.engine.bids import Action, Bid, Call, Reroll, bid_of
from liars_dice.engine.odds import chance
from liars_dice.engine.rules import MAX_PLAYERS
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
            if type(seat) is not int or not 0 <= seat < MAX_PLAYERS:
                raise ValueError(f"Habits go by seat, 0 to {MAX_PLAYERS - 1}, not by {seat!r:.40}.")
        self._earlier = {seat: counts_of(shown) for seat, shown in (habits or {}).items()}

    @property
    def network(self) -> Network:
        return self._network or shipped()

    @property
    def has_book(self) -> bool:
        return self._network is None

    def _notes(self, view: View, sound: bool, *more: tuple[int, Action]) -> Notes:
        tallies = None if sound else tallies_of(view, self._earlier)
        return notes_of(self.network, view, tallies, (*view.this_round.moves, *more))

    def _judged(self, view: View, *standings: Sequence[int]) -> tuple[Floats, Floats]:
        """[seat, standing]: the judge's logits."""
        notes = notes_of(self.network, view, tallies_of(view, self._earlier), ())
        left = np.array([(*each, *[0] * MAX_PLAYERS)[:MAX_PLAYERS] for each in standings], np.int8)
        tables = ONE.repeat(len(standings))
        return self.network.judge(
            *judge_inputs(notes, tables, Position.of([view]).take(tables), left.T)
        )

    def plays_safe(self, view: View) -> bool:
        """A last rival could lead it on, so it answers only habits that are plainly fixed."""
        rivals = [seat for seat, held in enumerate(view.dice) if held and seat != view.seat]
        return len(rivals) == 1 and bool(self._judged(view, view.left)[1][rivals[0], 0] < IN_A_RUT)

    def _heads(self, view: View, sound: bool) -> tuple[dict[Action, float], dict[Action, float]]:
        """The policy, and the value of each action on the menu."""
        notes = self._notes(view, sound)
        menu = Menu(Position.of([view]), notes, ONE)
        logits, values, _ = self.network.player(*player_inputs(notes, ONE, menu))
        legal = np.flatnonzero(menu.legal)
        actions = menu.moves(legal, ONE.repeat(len(legal))).actions()
        shares = tempered(softmax(logits[legal]), np.array([sound]))[:, 0].tolist()
        policy = {action: share for action, share in zip(actions, shares, strict=True) if share}
        return policy, dict(zip(actions, values[legal, 0].tolist(), strict=True))

    def _solved(self, view: View) -> dict[Action, float]:
        weights = look_up(view) if self.has_book else {}
        return {action: weight / sum(weights.values()) for action, weight in weights.items()}

    def policy(self, view: View) -> dict[Action, float]:
        sound = self.plays_safe(view)
        return (sound and self._solved(view)) or self._heads(view, sound)[0]

    def appraise(self, view: View, *also: Action, sound: bool = False) -> Appraisal:
        sound, me = sound or self.plays_safe(view), view.seat
        following = next_seat(view.dice, me, view.this_round.direction)
        outcomes = [_less(view.left, following), _less(view.left, me)]
        now, won, lost = (share_of(view.rules, left, me) for left in (view.left, *outcomes))

        def gain(left: Sequence[int]) -> float:
            return (share_of(view.rules, left, me) - now) / (won - lost)

        policy, values = self._heads(view, sound) if view.turn == me else ({}, {})
        if view.bids and view.this_round.passer is None:
            # A call's value follows from the reading, so the figures shown for it agree.
            bidder, bid = view.bids[-1]
            counts = count_chances(view, bid, self.reading(view, bid, sound=sound))
            for call in (c for c in Call if c in (values or view.legal_actions())):
                values[call] = sum(
                    chance * gain(_after(view, call, count - bid.quantity))
                    for count, chance in enumerate(counts)
                    if chance
                )
        if view.turn == me:
            policy = (sound and self._solved(view)) or policy
            unlisted = [action for action in (*policy, *also) if action not in values]
            values |= {action: self._near(view, action, values, sound) for action in unlisted}
            usual = sum(share * values[action] for action, share in policy.items())
        else:
            waiting = WAITING * gain(_less(view.left, bidder)) if values else 0.0
            usual = max([waiting, *values.values()])
            policy = {call: 1.0 for call, value in values.items() if value == usual > waiting}
        high, low = softmax(self._judged(view, *outcomes)[0])[me].tolist()
        stake = max(high - low, 1e-6)
        return Appraisal(policy, values, usual, low - stake * gain(outcomes[1]), stake)

    def _near(self, view: View, action: Action, values: dict[Action, float], sound: bool) -> float:
        """The value of a bid that is not on the menu, from the nearest that are."""
        bid = bid_of(action)
        assert bid is not None
        alike = {
            (other.quantity, listed): value
            for listed, value in values.items()
            if (other := bid_of(listed)) and (other.face, other.plain) == (bid.face, bid.plain)
        }
        alike = {key: v for key, v in alike.items() if type(key[1]) is type(action)} or alike
        alike = {key: v for key, v in alike.items() if isinstance(key[1], Bid)} or alike
        (_, nearest), *_ = sorted(alike, key=lambda key: abs(key[0] - bid.quantity))
        value = float(
            np.interp(bid.quantity, [quantity for quantity, _ in alike], [*alike.values()])
        )
        if bid.quantity < max(quantity for quantity, _ in alike) and isinstance(action, Bid):
            return value
        # A bid less likely than its neighbour is called, and loses, that much more often.
        mine, theirs = (self._hope(view, each, sound) for each in (action, nearest))
        return value + min(mine - theirs, 0)

    def _hope(self, view: View, action: Action, sound: bool) -> float:
        assert isinstance(action, Bid | Reroll)
        if isinstance(action, Reroll):
            return float(chance(view, action))
        return read_chance(view, action, self.reading(view, action, sound=sound))

    def reading(
        self, view: View, bid: Bid, *, sound: bool = False, called: tuple[int, Call] | None = None
    ) -> Reading:
        notes = self._notes(view, sound, *[called] if called else [])
        kind, bonuses = int(bid.plain or not view.wild), np.array(view.rules.bonuses)
        found = {}
        for seat, held in enumerate(view.dice):
            if unseen := held - len(view.sees(seat)):
                plain = plain_reading(np.array(unseen, np.int8), bonuses)[kind, bid.face - 1]
                read = plain if seat == view.seat else notes.readings[0, seat, kind, bid.face - 1]
                chances = np.trim_zeros(read * (plain > 0), "b").astype(np.float64)
                found[seat] = (chances / chances.sum()).tolist()
        return found

    def chances(self, view: View, left: Sequence[int] | None = None) -> list[float]:
        left = view.left if left is None else left
        found = softmax(self._judged(view, left)[0])[: len(left), 0] * np.sign(left)
        chances: list[float] = (found / found.sum()).tolist()
        return chances


def _less(left: Sequence[int], loser: int) -> list[int]:
    return [had - (seat == loser) for seat, had in enumerate(left)]


def _after(view: View, call: Call, surplus: int) -> list[int]:
    changes = call_changes(view.rules, view.left, view.bids[-1][0], view.seat, call, surplus)
    return [had + change for had, change in zip(view.left, changes, strict=True)]
