"""The count's results, and what each line of its card is worth.

python tests/benchmarks/counter.py games [GAMES]     whole games against the characters
python tests/benchmarks/counter.py lines [ROUNDS]    the same rounds with and without each line
python tests/benchmarks/counter.py sides [GAMES]     how often it calls or raises as the coach does
"""

import random
import sys

from intervals import margin

from liars_dice import Call, Game, Rules, bots
from liars_dice.analysis.grading import grade_moves
from liars_dice.arena.games import next_move
from liars_dice.bots.counter import BOT, Counter
from liars_dice.bots.counting import FEW, HALF, ONE, count
from liars_dice.engine.bids import ACE

MIDDLE = bots.characters()[4:9]
RIVALS = {
    "three from bramble to mochi": lambda seed: random.Random(seed).sample(MIDDLE, 3),
    "rascal, in a duel": lambda seed: ["rascal"],
}


class WithoutCounting(Counter):
    """Takes a third of all the dice, without looking at its own."""

    def total(self, view, bid):
        found = count(view, bid)
        return found.total - ONE * found.held + len(view.hand) * found.share // found.hidden


class WithoutListening(Counter):
    def total(self, view, bid):
        return count(view, bid)._replace(heard={}).total


class WithoutRaising(Counter):
    """Makes the least raise, on the face that has the highest count."""

    def bid(self, view, choice):
        return choice.raises[0]

    def best(self, choices):
        return max(choices, key=lambda choice: choice.total)


class WithoutCalling(Counter):
    """Calls whenever the bid is above its count."""

    def calls(self, view, standing, best):
        return self.total(view, standing) < ONE * standing.quantity


class WithoutAces(Counter):
    """Bids aces only when nothing else is left."""

    def choices(self, view):
        every = super().choices(view)
        return [choice for choice in every if choice.raises[0].face != ACE] or every


class WithoutBluffing(Counter):
    bluffs = 0


class WithoutTheLastDice(Counter):
    def limit(self, view):
        return -ONE - HALF * (len(view.dice) - view.dice.count(0) == 2)

    def total(self, view, bid):
        latest = dict(view.bids).items()
        short = {seat for seat, said in latest if said.face == bid.face and view.dice[seat] <= FEW}
        return count(view, bid).total + HALF * len(short - {view.seat})


def within(values):
    return f"{sum(values) / len(values):.1f} ± {margin(values):.1f}"


def positions(seed, rivals):
    """Each round's start while the counter is in, and then the game as it left it."""
    table = [BOT, *map(bots.named, rivals)]
    game = Game.start(Rules(), players=len(table), seed=seed)
    while game.turn is not None and game.dice[0]:
        if not game.bids:
            yield game, table
        game = game.play(*reversed(next_move(game, table)))
    yield game, table


def games(number):
    for name, rivals in RIVALS.items():
        seeds = [f"counter/{name}/{n}" for n in range(number)]
        wins = [100 * ([*positions(seed, rivals(seed))][-1][0].winner == 0) for seed in seeds]
        print(f"against {name}: wins {within(wins)} in 100 of {number:,} games", flush=True)


def lost(game, table):
    """The share of the table's dice that the first seat loses in this round."""
    before = game
    while len(game.reveals) == len(before.reveals):
        game = game.play(*reversed(next_move(game, table)))
    return before.dice[0] / sum(before.dice) - game.dice[0] / sum(game.dice)


def lines(number):
    starts, played = [], 0
    while len(starts) < number:
        seed, played = f"lines/{played}", played + 1
        starts += [*positions(seed, [*RIVALS.values()][played % 2](seed))][:-1]
    whole = [lost(*start) for start in starts]
    for kind in Counter.__subclasses__():
        without = (lost(game, [kind(), *table[1:]]) for game, table in starts)
        gains = [100 * (a - b) * len(starts) / played for a, b in zip(without, whole, strict=True)]
        print(f"{kind.__name__}: the line gains {within(gains)} points a game", flush=True)
    print(f"{len(starts):,} rounds of {played:,} games")


def sides(number):
    """Over the errors in which a player called and should have raised, or the other way round."""
    agrees = []
    for n in range(number):
        rivals = random.Random(f"sides/{n}").sample(bots.characters()[:9], 1 + n % 3)
        table = [*map(bots.named, (("steady", "honest")[n % 2], *rivals))]
        game = Game.start(Rules(), players=len(table), seed=f"sides/{n}")
        while game.turn is not None and game.dice[0]:
            seat, played = next_move(game, table)
            if seat == 0 and game.bids:
                grading = grade_moves(bots.evaluator(), game.view(0), played)
                calls = grading.better() is Call.LIAR
                if grading.loss(played) and calls != (played is Call.LIAR):
                    agrees.append(100 * (calls == (BOT.honestly(game.view(0)) is Call.LIAR)))
            game = game.play(played, seat)
    print(f"The card takes the expert's side in {within(agrees)} in 100 of {len(agrees)} errors")


if __name__ == "__main__":
    part, *size = sys.argv[1:] or ["games"]
    run, usual = {"games": (games, 3000), "lines": (lines, 30_000), "sides": (sides, 600)}[part]
    run(int(size[0]) if size else usual)
