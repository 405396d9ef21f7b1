"""Thousands of games as arrays, each with its own rules and seats. A test holds it to `Game`."""

from collections.abc import Sequence

import numpy as np

from liars_dice.bots.expert.arrays import (
    FACES,
    NOBODY,
    SEATS,
    Flags,
    Kind,
    Moves,
    Places,
    Sight,
    Small,
    either,
    total,
)
from liars_dice.bots.expert_shape import MOST_SEATS
from liars_dice.engine.bids import ACE
from liars_dice.engine.rules import Rules
from liars_dice.training import settling
from liars_dice.training.arrays import RuleColumns, next_seat


class Tables:
    """Changed in place. Its dice come from `rng`, and not from a game's seed."""

    def __init__(
        self, rules: Sequence[Rules], players: Sequence[int], rng: np.random.Generator
    ) -> None:
        self.rules, self.rng = RuleColumns(rules), rng
        self.players: Small = np.array(players, np.int8)
        count = len(rules)

        def small(*shape: int) -> Small:
            return np.zeros((*shape, count), np.int8)

        def flags(*shape: int) -> Flags:
            return np.zeros((*shape, count), np.bool_)

        # [seat, table]. `left` is the standing, in lives or dice.
        self.left, self.dice = small(MOST_SEATS), small(MOST_SEATS)
        self.had_palifico = flags(MOST_SEATS)
        # [face, seat, table]: how many of each face. A hand includes its dice on show.
        self.hands, self.shown = small(6, MOST_SEATS), small(6, MOST_SEATS)
        self.turn, self.opener, self.direction, self.sight = small(), small(), small(), small()
        self.palifico, self.wild, self.passed = flags(), flags(), flags()
        self.passer = small()
        # The standing bid. Before the first, its quantity is 0.
        self.bidder, self.quantity, self.face, self.plain = small(), small(), small(), flags()
        self.is_opening_bid = flags()
        self.start(np.arange(count))

    @property
    def over(self) -> Flags:
        """Such a table takes no move until `start` seats it again."""
        ended: Flags = total(self.left > 0) == 1
        return ended

    def start(self, tables: Places) -> None:
        """Begin new games at these tables."""
        rules, players = self.rules, self.players[tables]
        full = either(rules.lives > 0, rules.lives, rules.dice)[tables]
        self.left[:, tables] = (players > SEATS) * full
        self.had_palifico[:, tables] = False
        opener = self.rng.integers(players, dtype=np.int8)
        self._begin_round(tables, opener, np.zeros(len(tables), np.bool_))

    def _thrown(self, dice: Small) -> Small:
        """How many of each face come up among so many dice: an array with one more axis, first."""
        faces = self.rng.integers(1, 7, (int(dice.max(initial=0)), dice.size), np.int8)
        faces *= np.arange(len(faces), dtype=np.int8)[:, None] < dice.ravel()
        return total(faces[:, None] == FACES).reshape(6, *dice.shape)

    def _begin_round(self, tables: Places, opener: Small, palifico: Flags) -> None:
        rules, left = self.rules, self.left[:, tables]
        dice = either(rules.lives[tables] > 0, (left > 0) * rules.dice[tables], left)
        self.dice[:, tables] = dice
        self.hands[:, :, tables], self.shown[:, :, tables] = self._thrown(dice), 0
        self.turn[tables] = self.opener[tables] = opener
        self.had_palifico[opener[palifico], tables[palifico]] = True
        self.palifico[tables], self.passed[tables] = palifico, False
        self.wild[tables] = ~palifico & ~rules.has("aces", "plain")[tables]
        chosen = palifico & rules.has("palifico_sight", "chosen")[tables]
        self.sight[tables] = either(chosen, int(Sight.UNCHOSEN), int(Sight.OWN))
        self.direction[tables], self.quantity[tables] = 1, 0
        self.passer[tables] = self.bidder[tables] = NOBODY

    def play(self, moves: Moves) -> Small:
        """Make a legal move at every table. Gives [seat, table]: what each seat won or lost."""
        kind = moves.kind
        bid, passing = kind == int(Kind.BID), kind == int(Kind.PASS)
        calls = np.flatnonzero((kind == int(Kind.LIAR)) | (kind == int(Kind.CALZA)))
        self._bid(bid, moves)
        self.passer = either(passing, moves.seat, either(bid, NOBODY, self.passer))
        self.passed |= passing
        self.direction = either(kind == int(Kind.REVERSE), -1, self.direction)
        self.sight = either(kind == int(Kind.OBLIGE_OPEN), int(Sight.OPEN), self.sight)
        self.sight = either(kind == int(Kind.OBLIGE_CLOSED), int(Sight.CLOSED), self.sight)
        onward = next_seat(self.left > 0, self.turn, self.direction)
        self.turn = either(bid | passing, onward, self.turn)
        return self._settle(calls, moves.seat[calls], kind[calls] == int(Kind.CALZA))

    def _bid(self, bid: Flags, moves: Moves) -> None:
        self.is_opening_bid = (bid & (self.quantity == 0)) | (~bid & self.is_opening_bid)
        self.bidder = either(bid, moves.seat, self.bidder)
        self.quantity = either(bid, moves.quantity, self.quantity)
        self.face = either(bid, moves.face, self.face)
        self.plain = (bid & moves.plain) | (~bid & self.plain)
        self.wild &= ~(bid & (moves.face == ACE) & self.rules.has("plain_ones", "once-bid"))
        tables = np.flatnonzero(bid & moves.shows.any(axis=0))
        if len(tables):
            seats = moves.seat[tables]
            shown = self.shown[:, seats, tables] + moves.shows[:, tables]
            self.shown[:, seats, tables] = shown
            thrown = self._thrown(self.dice[seats, tables] - total(shown))
            self.hands[:, seats, tables] = shown + thrown

    def _settle(self, tables: Places, caller: Small, calza: Flags) -> Small:
        changes = np.zeros_like(self.left)
        call = settling.Challenge(self, tables, caller, calza)
        changes[:, tables] = call.changes
        self.left += changes
        self._begin_round(tables, *call.next_round())
        return changes
