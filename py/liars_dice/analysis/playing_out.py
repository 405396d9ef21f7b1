"""A second opinion on a doubtful move, where the player knows how every rival plays.

The network knows a rival only by a few habits. Here the rivals themselves finish the round, with
hands that fit their bids. It starts from a View, so no hidden die can reach it.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from statistics import fmean, stdev

from liars_dice import bots
from liars_dice.analysis.grading import UNSURE, Grading, is_error
from liars_dice.analysis.hindsight import Enough, hands_for, turns_taken
from liars_dice.arena.games import play_move
from liars_dice.bots.appraisal import Appraisal, Evaluator
from liars_dice.engine.bids import FACES, Action, Call, Hand
from liars_dice.engine.game import Game
from liars_dice.engine.round import Moves
from liars_dice.engine.view import View

DOUBTFUL = UNSURE / 2
"""A move is played out when the network puts it this far behind."""
TRUST = 0.7
"""The weight of what is found, against the network's own figure."""
HANDS = Enough(hands=32, tries=200, fewest=12)
DEALS, MOST_DEALS = 24, 48
"""Deals are added so many at a time, until it is plain which side of the margin the move is on."""


class _Player:
    """Takes the player's later turns as the judge would, asking it once for each position."""

    def __init__(self, judge: Evaluator) -> None:
        self._judge = judge
        self._policies: dict[tuple[Moves, Hand], dict[Action, float]] = {}

    def choose(self, view: View, rng: random.Random) -> Action:
        if (key := (view.this_round.moves, view.hand)) not in self._policies:
            self._policies[key] = self._judge.appraise(view).policy
        return rng.choices([*self._policies[key]], [*self._policies[key].values()])[0]


def known_rivals(view: View, styles: Sequence[str]) -> dict[int, bots.Bot]:
    """Empty unless each is known, and quick enough to be asked hundreds of times."""
    known = dict(enumerate(styles))
    names = {n: known.get(n, "") for n, dice in enumerate(view.dice) if dice and n != view.seat}
    if all((kind := bots.kind_of(name)) and not kind.needs_numpy for name in names.values()):
        return {seat: bots.named(name) for seat, name in names.items()}
    return {}


def _deals(view: View, rivals: dict[int, bots.Bot]) -> Iterator[Game]:
    """There are none if some rival's moves fit no hand."""
    rng, current, seats = random.Random(0), view.this_round, range(len(view.dice))
    fitting, unknown = dict[int, list[Hand]](), ((),) * len(seats)
    for seat, bot in rivals.items():
        taken = turns_taken(view.table, seat)
        if turns := [(View.of(then, seat, unknown), made) for then, made in taken]:
            fitting[seat] = hands_for(bot, turns, rng, HANDS)

    def hand(seat: int) -> Hand:
        if seat == view.seat:
            return view.hand
        shown = current.shown_by(seat)
        if seat in fitting:
            return shown + rng.choice(fitting[seat])
        return (*shown, *rng.choices(FACES, k=view.dice[seat] - len(shown)))

    setup = Game.start(view.rules, players=len(seats), seed="0").setup
    for number in range(MOST_DEALS if all(fitting.values()) else 0):
        yield Game(replace(setup, seed=str(number)), view.table, tuple(map(hand, seats)))


def gains(
    judge: Evaluator, view: View, rivals: dict[int, bots.Bot], *moves: Action
) -> Iterator[float]:
    """For each deal, the stakes by which the first of two moves does better."""
    me, player = view.seat, _Player(judge)
    table = [rivals.get(seat, player) for seat in range(len(view.dice))]
    # Shares of what is left stand in for chances of winning, since only their ratio is used.
    stake = 1 / (sum(view.left) - 1)

    def share(game: Game) -> float:
        while len(game.reveals) == len(view.reveals):
            game = play_move(game, table)
        return game.left[me] / sum(game.left)

    for game in _deals(view, rivals):
        one, other = (share(game.play(move)) for move in moves)
        yield (one - other) / stake


def _moved(found: Appraisal, played: Action, by: float) -> Appraisal:
    """A call's value follows from the reading that is shown with it, so then the rest move."""
    if not isinstance(played, Call):
        return found._replace(values=found.values | {played: found.values[played] + by})
    values = {move: value - by * (move != played) for move, value in found.values.items()}
    return found._replace(values=values, usual=found.usual - by)


def second_opinion(
    judge: Evaluator, grading: Grading, played: Action, styles: Sequence[str]
) -> Grading:
    """With the move played valued again, against the advice. A hint is never made an error."""
    view, found, better = grading.view, grading.shown, grading.better()
    hinted = played in found.policy and not is_error(found, played)
    if better is None or view.turn != view.seat or view.this_round.sight != "own" or hinted:
        return grading
    if found.behind(played) <= DOUBTFUL or not (rivals := known_rivals(view, styles)):
        return grading
    dealt, seen = gains(judge, view, rivals, better, played), list[float]()
    while more := [*islice(dealt, DEALS)]:
        seen += more
        if abs(fmean(seen) - UNSURE) > 2 * stdev(seen) / len(seen) ** 0.5:
            break
    if not seen:
        return grading
    gap = found.values[better] - found.values[played]
    by = min(TRUST * (gap - fmean(seen)), found.behind(played))
    return grading._replace(shown=_moved(found, played, by))
