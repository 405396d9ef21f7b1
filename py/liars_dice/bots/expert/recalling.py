"""A view's history, gone through again: the habits in its reveals, and the hands in its round."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

import numpy as np

from liars_dice.bots.expert.arrays import Floats, Moves
from liars_dice.bots.expert.network import Network
from liars_dice.bots.expert.position import Position
from liars_dice.bots.expert.reading import Notes, reader_inputs
from liars_dice.bots.expert.tallies import HABITS, sightings
from liars_dice.bots.expert_shape import MOST_SEATS, check_supported
from liars_dice.bots.habit_counts import Habits
from liars_dice.engine.bids import Action, Hand, Reroll
from liars_dice.engine.reveal import Reveal
from liars_dice.engine.round import Moves as RoundMoves
from liars_dice.engine.round import Round, new_round
from liars_dice.engine.rules import Rules
from liars_dice.engine.settling import next_seat
from liars_dice.engine.table import Table
from liars_dice.engine.view import View

ONE = np.zeros(1, np.intp)
"""The tables of a batch of one."""
MEMORY = 200
"""In rounds. Only a string of right calzas makes a game longer than this."""


def _view(current: Round, dice: tuple[int, ...], seat: int, hands: tuple[Hand, ...]) -> View:
    return View.of(Table(current, dice, seat), seat, hands)


def _revealed_turns(reveal: Reveal) -> Iterator[tuple[View, Action]]:
    """Each turn that was played with the dice that were lifted."""
    dice, moves = tuple(map(len, reveal.hands)), reveal.this_round.moves
    thrown = {seat: n for n, (seat, action) in enumerate(moves) if isinstance(action, Reroll)}
    current = new_round(reveal.this_round.rules, reveal.palifico)
    for number, (seat, action) in enumerate(moves):
        if number > thrown.get(seat, -1):
            yield _view(current, dice, seat, reveal.hands), action
        current = current.after(seat, action)
    if reveal.caller == next_seat(dice, reveal.challenged, current.direction):
        yield _view(current, dice, reveal.caller, reveal.hands), reveal.call


@lru_cache(maxsize=512)
def _tallied(reveal: Reveal) -> Floats:
    tallies = np.zeros((MOST_SEATS, 2, len(HABITS)))
    if turns := [turn for turn in _revealed_turns(reveal) if turn[0].seat not in reveal.guessed]:
        moves = Moves.of([(view.seat, action) for view, action in turns])
        seen = sightings(Position.of([view for view, _ in turns]), moves)
        np.add.at(tallies, moves.seat, seen.transpose(2, 0, 1))
    return tallies


def tallies_of(view: View, earlier: Mapping[int, Floats]) -> Floats:
    """[seat, did it or could have, habit]: this game's reveals, added to `earlier`."""
    tallies = np.zeros((MOST_SEATS, 2, len(HABITS)))
    for reveal in view.reveals[-MEMORY:]:
        tallies += _tallied(reveal)
    for seat, counts in earlier.items():
        tallies[seat] += counts
    return tallies


def counts_of(habits: Habits) -> Floats:
    """[did it or could have, habit]. A name that is missing or unknown counts for nothing."""
    counts = np.zeros((2, len(HABITS)))
    if not isinstance(habits, Mapping):
        raise ValueError(f"Habits are a dictionary, as bots.habits gives, not {habits!r:.40}.")
    for column, name in enumerate(HABITS):
        match pair := habits.get(name, (0, 0)):
            case (int() | float() as did, int() | float() as could) if 0 <= did <= could < 1e12:
                counts[:, column] = did, could
            case _:
                raise ValueError(
                    f"The habit {name} must be two counts, the smaller first, not {pair!r:.40}."
                )
    return counts


def habits_shown(view: View, seat: int, earlier: Habits) -> dict[str, list[float]]:
    check_supported(view.rules, len(view.dice))
    if type(seat) is not int or not 0 <= seat < len(view.dice):
        raise ValueError(f"The seats are 0 to {len(view.dice) - 1}, not {seat!r:.40}.")
    counts = tallies_of(view, {seat: counts_of(earlier)})[seat]
    pairs = zip(HABITS, counts.T.tolist(), strict=True)
    return {name: [int(n) if n.is_integer() else n for n in pair] for name, pair in pairs}


@lru_cache(maxsize=256)
def _notes(
    network: Network,
    start: tuple[Rules, bool, tuple[int, ...], bytes | None],
    moves: RoundMoves,
) -> Notes:
    rules, palifico, dice, tallies = start
    if moves:
        notes = _notes(network, start, moves[:-1]).copy()
        # No die is given to the reader, so a reading is the same from every seat.
        before = _view(
            new_round(rules, palifico, moves[:-1]), dice, moves[-1][0], ((),) * len(dice)
        )
        position, last = Position.of([before]), Moves.of(moves[-1:])
        notes.hear(ONE, position, last, network.reader(*reader_inputs(notes, ONE, position, last)))
        return notes
    notes = Notes(1, np.float64)
    notes.sound[0] = tallies is None
    if tallies:
        notes.tallies[0] = np.frombuffer(tallies).reshape(notes.tallies.shape[1:])
    seats = np.array([(*dice, *[0] * MOST_SEATS)[:MOST_SEATS]], np.int8).T
    notes.begin_round(ONE, seats, np.array([rules.bonuses]))
    return notes


def notes_of(network: Network, view: View, tallies: Floats | None, moves: RoundMoves) -> Notes:
    """After `moves` in the view's round. With no tallies, all are taken to play soundly."""
    start = view.rules, view.palifico, view.dice, None if tallies is None else tallies.tobytes()
    # In steps, so that the longest round cannot exhaust the stack.
    for count in range(100, len(moves), 100):
        _notes(network, start, moves[:count])
    return _notes(network, start, moves)
