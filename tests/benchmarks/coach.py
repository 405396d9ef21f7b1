"""The figures in docs/measurements.md: python tests/benchmarks/coach.py WHAT [...] [--games N]

`stranger` needs --judge, and `puzzles` says more with it: weights from `liars-dice train`, made
with another seed than those that ship.
"""

import argparse
import random
import sys
import time
from collections import defaultdict
from functools import cache, partial
from itertools import islice
from pathlib import Path

import numpy as np
from intervals import margin
from kept import resumable

from liars_dice import Call, Game, Rules, bots
from liars_dice.analysis import puzzles as making
from liars_dice.analysis.hint import hint
from liars_dice.analysis.luck import lucks
from liars_dice.analysis.review import review
from liars_dice.arena.games import play_game
from liars_dice.arena.pool import spread
from liars_dice.bots.expert import from_weights
from liars_dice.bots.pricing import safest_raise
from liars_dice.engine.game import positions
from liars_dice.engine.rules import PRESETS
from liars_dice.engine.view import action_from_data, action_to_data

SEED = "coach-report"
"""Never used in tuning."""
BANDS = [(0, 0.1), (0.1, 0.2), (0.2, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 1)]


class Sound:
    """The expert, with no eye for habits."""

    def choose(self, view, rng):
        policy = bots.evaluator().appraise(view, sound=True).policy
        return rng.choices(list(policy), list(policy.values()))[0]


class Hinted:
    def choose(self, view, rng):
        return action_from_data(hint(view, rng)["action"])


@cache
def stranger_from(path):
    return from_weights(Path(path).read_bytes())


def mean(values, scale=100):
    return f"{scale * np.mean(values):.1f} ± {scale * margin(values):.1f}"


def decisions_of(game):
    return [item["decision"] for item in review(game, 0) if "decision" in item]


def error_rate(decisions):
    return np.mean([decision["cause"] is not None for decision in decisions] or [0])


def calibration(label, games):
    """Each game is a list of (chance, so). The error is clustered, since they share a result."""
    print(f"| {label} | Estimates | Mean estimate | Was so | ± |")
    for low, high in BANDS:
        bins = [[pair for pair in game if low < pair[0] <= high] for game in games]
        if not any(bins):
            continue
        said, was = np.array([pair for pairs in bins for pair in pairs]).T
        gaps = [sum(so - chance - (was - said).mean() for chance, so in pairs) for pairs in bins]
        print(
            f"| {low:.0%} to {high:.0%} | {len(said):,} | {said.mean():.1%} | {was.mean():.1%} "
            f"| {196 * np.linalg.norm(gaps) / len(said):.1f} |"
        )


def any_game(number):
    """A plain bot among one to four rivals of one kind, under a ruleset drawn at random."""
    rng, rival = random.Random(f"{SEED}/{number}"), bots.names()[number % len(bots.names())]
    rules, own = Rules.preset(rng.choice(list(PRESETS))), rng.choice(bots.names()[:-1])
    table = [own, *[rival] * rng.randint(1, 4)]
    seats = [("", name) for name in table]
    return rival, play_game(rules, list(map(bots.named, table)), f"{SEED}/{number}", seats=seats)


@resumable
def reviewed(number):
    _, game = any_game(number)
    items, before = list(review(game, 0)), list(positions(game))
    starts = [item["chances"]["seats"] for item in items if "chances" in item][:-1]
    graph = [(p, seat == game.winner) for seats in starts for seat, p in enumerate(seats)]
    wins, readings = [], []
    for decision in (item["decision"] for item in items if "decision" in item):
        wins.append((decision["win"], game.winner == 0))
        at = before[decision["move"]]
        if bid := at.this_round.standing:
            count = sum(at.this_round.worth(hand, bid) for hand in at.hands)
            readings.append((decision["standing_read"], count >= bid.quantity))
    return graph, wins, readings


def reviews(args):
    estimates = zip(*spread(reviewed, range(args.games), args.jobs), strict=True)
    for label, games in zip(("Graph", "Decisions", "Reading"), estimates, strict=True):
        calibration(label, games)


@resumable
def luck_in(number):
    rival, game = any_game(number)
    return rival, sum(lucks(bots.evaluator(), game, 0))


def luck(args):
    """The same games and more, without their decisions. One game's luck varies by 30 points."""
    found = list(spread(luck_in, range(args.games), args.jobs))
    for kind in bots.names():
        against = [luck for rival, luck in found if rival == kind]
        print(f"Luck against `{kind}`, {len(against)} games: {mean(against)} points")
    print(f"Luck in all {len(found)} games: {mean([luck for _, luck in found])} points")


class Slipping:
    """Every fifth move is any legal one."""

    def __init__(self, bot, first):
        self.bot, self.turn = bot, first

    def choose(self, view, rng):
        self.turn += 1
        return self.bot.choose(view, rng) if self.turn % 5 else rng.choice(view.legal_actions())


def planted_pair(kind, number):
    bot, rivals = bots.named(kind), [bots.named(name) for name in ("steady", "bold", "reader")]
    tables = ([own, *rivals] for own in (bot, Slipping(bot, number)))
    clean, slipped = (
        error_rate(decisions_of(play_game(Rules(), table, f"{SEED}/planted/{number}")))
        for table in tables
    )
    return slipped > clean


def planted(args):
    for kind in ("expert", "steady"):
        rose = list(spread(partial(planted_pair, kind), range(args.games), args.jobs))
        print(f"Slips raised the error rate of `{kind}` in {sum(rose)} of {len(rose)} deals")


def charged(judge, cell):
    who, players, number = cell
    own = (
        stranger_from(judge)
        if who == "stranger"
        else Hinted()
        if who == "hints"
        else bots.named(who)
    )
    rivals = [bots.named(name) for name in ("reader", "bold", "expert")][: players - 1]
    decisions = decisions_of(play_game(Rules(), [own, *rivals], f"{SEED}/charged/{number}"))
    return [(decision["cost"], decision["cause"] is not None) for decision in decisions]


def _charges(args, *players):
    for seats in (2, 4):
        for who in players:
            cells = [(who, seats, number) for number in range(args.games)]
            games = spread(partial(charged, args.judge), cells, args.jobs)
            costs, errors = np.array([pair for game in games for pair in game]).T
            print(
                f"{who}, {seats} seats: {errors.sum():.0f} errors in {len(errors):,} decisions, "
                f"{100 * costs.mean():.3f} points each"
            )


def hints(args):
    _charges(args, "hints")


def stranger(args):
    _charges(args, "stranger", "steady")


def loses_the_round(game, seat, action, rng):
    """On the dice that were really dealt, with the expert playing on for everyone."""
    game = game.play(action)
    while not game.reveals:
        game = game.play(Sound().choose(game.view(game.turn), rng))
    return game.reveals[0].changes[seat] < 0


def puzzles(args):
    start, rng, rates = time.process_time(), random.Random(SEED), defaultdict(list)
    made = list(islice(making.puzzles(Rules(), SEED, bots.evaluator()), args.games))
    print(f"{len(made)} puzzles, at {(time.process_time() - start) / len(made):.2f} s each")
    for puzzle in made:
        game, seat = Game.from_record(puzzle["record"]), puzzle["seat"]
        view, answers = game.view(seat), list(map(action_from_data, puzzle["answers"]))
        likelier, steady = making.plain_choices(view)[0], making.plain_choices(view)[-1]
        safest = safest_raise(view)
        rates["The plain odds' choice solves"].append(likelier in answers)
        rates["`steady` solves"].append(steady in answers)
        rates["Always calling solves"].append(Call.LIAR in answers)
        rates["Always the safest raise solves"].append(bool(safest) and safest[0] in answers)
        rates["Some raise solves"].append(not isinstance(answers[0], Call))
        for name, action in (("answer", answers[0]), ("trap", puzzle["trap"]["played"])):
            move = action_from_data(action) if name == "trap" else action
            rates[f"The {name} loses the round"].append(loses_the_round(game, seat, move, rng))
        if args.judge:
            values = stranger_from(args.judge).appraise(view).values
            best = action_to_data(max(values, key=values.get))
            rates["The second judge's best move is accepted"].append(best in puzzle["answers"])
    for name, so in rates.items():
        print(f"{name}: {mean(so)}%")


if __name__ == "__main__":
    parts = {f.__name__: f for f in (reviews, luck, planted, hints, stranger, puzzles)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", nargs="+", choices=parts)
    parser.add_argument("--games", type=int, default=2000, help="or puzzles; default 2000")
    parser.add_argument("--judge", metavar="FILE.npz")
    parser.add_argument("--jobs", type=int, help="processes; default one a core")
    args = parser.parse_args()
    if "stranger" in args.what and not args.judge:
        parser.error("stranger needs --judge")
    sys.stdout.reconfigure(line_buffering=True)
    for what in args.what:
        parts[what](args)
