"""The network's heads, asked about one view and answering in the game's own terms."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from liars_dice.bots.appraisal import Reading
from liars_dice.bots.expert.arrays import Floats, softmax
from liars_dice.bots.expert.inputs import judge_inputs, player_inputs
from liars_dice.bots.expert.menu import Menu
from liars_dice.bots.expert.network import Network
from liars_dice.bots.expert.position import Position
from liars_dice.bots.expert.reading import Notes, plain_reading
from liars_dice.bots.expert.recalling import ONE, notes_of, tallies_of
from liars_dice.bots.expert.trust import plays_safe, sharpened
from liars_dice.bots.expert_shape import MOST_SEATS, check_supported
from liars_dice.engine.bids import Action, Bid
from liars_dice.engine.view import View

# Both were fitted to the plain bots' and the expert's games, on seeds that no figure uses.
HEARD = 1.15
"""The power on what the moves say of a hand. The reader learns among players who still explore,
and whose moves say less than real ones do."""
LED = 1.12
"""The power on the chances of winning, since a lead is also a sign of the better player."""


class Question:
    """`earlier` has each seat's tallies from other games."""

    def __init__(self, network: Network, view: View, earlier: Mapping[int, Floats]) -> None:
        check_supported(view.rules, len(view.dice))
        self._network, self.view, self._earlier = network, view, earlier

    @cached_property
    def _tallies(self) -> Floats:
        return tallies_of(self.view, self._earlier)

    @cached_property
    def _position(self) -> Position:
        return Position.of([self.view])

    def _notes(self, sound: bool, *more: tuple[int, Action]) -> Notes:
        moves = (*self.view.this_round.moves, *more)
        return notes_of(self._network, self.view, None if sound else self._tallies, moves)

    def _judged(self, standings: Sequence[Sequence[int]], sound: bool) -> tuple[Floats, Floats]:
        notes = notes_of(self._network, self.view, None if sound else self._tallies, ())
        left = np.array([(*each, *[0] * MOST_SEATS)[:MOST_SEATS] for each in standings], np.int8)
        tables = ONE.repeat(len(standings))
        return self._network.judge(*judge_inputs(notes, tables, self._position, left.T))

    def chances(self, *standings: Sequence[int]) -> list[list[float]]:
        """For each standing, each seat's chance of winning, whatever its habits."""
        found = softmax(LED * self._judged(standings, True)[0])[: len(self.view.dice)].T * np.sign(
            standings
        )
        chances: list[list[float]] = (found / found.sum(axis=1, keepdims=True)).tolist()
        return chances

    @cached_property
    def _rut(self) -> Floats:
        rut: Floats = self._judged([self.view.left], False)[1][self._position.order[1], 0]
        return rut

    @property
    def safe(self) -> bool:
        seats = np.array([len(self.view.dice)], np.int8)
        return bool(plays_safe(self._position.players, seats, self._rut)[0])

    def moves(self, sound: bool) -> tuple[dict[Action, float], dict[Action, float]]:
        """The policy, and the value of each action on the menu."""
        notes = self._notes(sound)
        menu = Menu(self._position, notes, ONE)
        logits, values, _ = self._network.player(*player_inputs(notes, ONE, menu))
        legal = np.flatnonzero(menu.legal)
        actions = menu.moves(legal, ONE.repeat(len(legal))).actions()
        shares = sharpened(softmax(logits[legal]), self._rut, np.array([sound]))[:, 0].tolist()
        policy = {action: share for action, share in zip(actions, shares, strict=True) if share}
        return policy, dict(zip(actions, values[legal, 0].tolist(), strict=True))

    def reading(self, bid: Bid, sound: bool, *more: tuple[int, Action]) -> Reading:
        view, found = self.view, {}
        readings = self._notes(sound, *more).readings[0]
        column = int(bid.plain or not view.wild), bid.face - 1
        for seat, held in enumerate(view.dice):
            if unseen := held - len(view.sees(seat)):
                plain = plain_reading(np.array(unseen, np.int8), np.array(view.rules.bonuses))
                read = (plain if seat == view.seat else readings[seat])[column]
                before = np.trim_zeros(plain[column], "b").astype(np.float64)
                told = read[: len(before)] / np.maximum(before, 1e-300)
                chances = before * told ** (1 if sound else HEARD)
                found[seat] = (chances / chances.sum()).tolist()
        return found
