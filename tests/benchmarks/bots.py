"""The figures in docs/bots.md and docs/review.md: python tests/benchmarks/bots.py [WHAT ...]

Times are CPU times. `speed` takes seconds, and the others minutes.
"""

import argparse
import random
import sys
import time
from collections import Counter, defaultdict
from functools import partial
from itertools import combinations
from pathlib import Path

import numpy as np

from liars_dice import Bid, Call, Rules, bots, chance
from liars_dice.analysis.arena import Match, interval, play_game
from liars_dice.analysis.pool import spread
from liars_dice.analysis.review import review
from liars_dice.bots.expert.book import look_up
from liars_dice.engine.bids import count_in
from liars_dice.engine.game import positions
from liars_dice.engine.rules import PRESETS, later_fields

SEARCHED = [name for name in PRESETS if not later_fields(Rules.preset(name))]
SEED = "report"
"""Never used in tuning."""
RIVALS = [name for name in bots.names() if name != "expert"]


def share(wins, games):
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ({100 * low:.1f}–{100 * high:.1f})"


def mean(values, scale=100):
    error = 1.96 * np.std(values, ddof=1) / len(values) ** 0.5
    return f"{scale * np.mean(values):.2f} ± {scale * error:.2f}"


class Timed:
    def __init__(self, bot):
        self.bot, self.times = bot, []

    def choose(self, view, rng):
        start = time.process_time()
        action = self.bot.choose(view, rng)
        self.times.append(1000 * (time.process_time() - start))
        return action


def speed(_):
    start = time.process_time()
    Match(rules=Rules(), entrants=("bold", *["steady"] * 3), seed=SEED).play(range(1000))
    print(f"Arena: {1000 / (time.process_time() - start):.0f} games a second (target 200)")
    for players in (6, 4, 2):
        expert = Timed(bots.named("expert"))
        rivals = [bots.named(name) for name in ("steady", "bold", "reader", "honest", "bluffer")]
        for number in range(20):
            play_game(Rules(), [expert, *rivals[: players - 1]], f"{SEED}/{number}")
        print(
            f"Expert, {players} seats: mean {np.mean(expert.times):.1f} ms (target 10), "
            f"95th percentile {np.percentile(expert.times, 95):.1f} ms"
        )
    # Rules that the games above did not use, so that the review starts with nothing cached.
    table = [bots.named("steady")] * 5
    games = (play_game(Rules(opens="winner"), table, f"{SEED}/{n}") for n in range(1000))
    game = next(game for game in games if game.round == 22)
    times, first = [time.process_time()], None
    for item in review(game, game.winner):
        times.append(time.process_time())
        if first is None and "decision" in item:
            first = times[-1] - times[0]
    print(
        f"Review of {game.round} rounds, {item['summary']['decisions']} decisions: "
        f"first in {first:.2f} s, all in {times[-1] - times[0]:.2f} s, "
        f"longest step {1000 * np.diff(times).max():.0f} ms"
    )


def expert_wins(games, cell):
    preset, rival, players = cell
    entrants = ("expert", *[rival] * (players - 1))
    outcomes = Match(rules=Rules.preset(preset), entrants=entrants, seed=SEED).play(range(games))
    return share(sum(outcome.winner == 0 for outcome in outcomes), games)


def strength(jobs):
    cells = [("classic", rival, 4) for rival in RIVALS]
    for rival, won in zip(RIVALS, spread(partial(expert_wins, 1000), cells, jobs), strict=True):
        print(f"| `{rival}` | {won} |")


def presets(jobs):
    for rival in ("steady", "bold"):
        for preset in SEARCHED:
            cells = [(preset, rival, players) for players in (2, 4, 6)]
            won = " | ".join(spread(partial(expert_wins, 300), cells, jobs))
            print(f"| `{rival}` | `{preset}` | {won} |")


def table_wins(entrants):
    match = Match(rules=Rules(), entrants=entrants, seed=f"{SEED}/{','.join(entrants)}")
    return Counter(entrants[outcome.winner] for outcome in match.play(range(400)))


def ranking(jobs):
    tables = list(combinations(RIVALS, 4))
    wins = sum(spread(table_wins, tables, jobs), Counter())
    for name in sorted(RIVALS, key=wins.get):
        print(f"| `{name}` | {share(wins[name], 400 * sum(name in table for table in tables))} |")


def bluffs(_):
    for players in (2, 4):
        bids = Counter()
        for number in range(100):
            table = [bots.named("expert"), *[bots.named("reader")] * (players - 1)]
            game = play_game(Rules(), table, f"{SEED}/{number}")
            for position, (seat, action) in zip(positions(game), game.moves, strict=False):
                if seat == 0 and isinstance(action, Bid):
                    view = position.view(0)
                    empty = not count_in(view.hand, action.face, view.wild)
                    bids.update(all=1, empty=empty, unlikely=chance(view, action) < 1 / 3)
        print(
            f"{players} seats, {bids['all']:,} bids: {bids['empty'] / bids['all']:.0%} on a face "
            f"that it lacks, {bids['unlikely'] / bids['all']:.0%} under one in three by plain odds"
        )


def book(_):
    sys.path.append(str(Path(__file__).parents[1] / "analysis"))
    from exploiting import best_response

    def policy(view):
        return look_up(view) or {Call.LIAR: 1}

    for dice in [(1, 1), (2, 1), (1, 2), (2, 2)]:
        gains = sum(best_response(Rules(), dice, seat, policy) for seat in (0, 1))
        print(f"{dice[0]} against {dice[1]}: exploitability {gains / 2:.4f}")


def reviewed(number):
    """Seat 0 of a table whose rules, size and bots are drawn at random."""
    rng = random.Random(f"{SEED}/{number}")
    rules = Rules.preset(rng.choice(SEARCHED))
    kinds = rng.choices(bots.names(), k=rng.randint(2, 6))
    game = play_game(rules, [bots.named(kind) for kind in kinds], f"{SEED}/{number}")
    return kinds[0], game.winner, list(review(game, 0))


def calibration(label, games):
    """Each game is a list of (chance, won). The error is clustered, since they share a result."""
    print(f"| {label} | Estimates | Mean estimate | Won | ± |")
    for low, high in [(0, 0.1), (0.1, 0.2), (0.2, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 1)]:
        bins = [[pair for pair in game if low < pair[0] <= high] for game in games]
        said, won = np.array([pair for pairs in bins for pair in pairs]).T
        gaps = [sum(w - won.mean() for _, w in pairs) for pairs in bins]
        error = 1.96 * np.linalg.norm(gaps) / len(said)
        print(
            f"| {low:.0%} to {high:.0%} | {len(said):,} | {said.mean():.1%} | {won.mean():.1%} "
            f"| {100 * error:.1f} |"
        )


def reviews(jobs):
    graph, wins, by_kind, luck = [], [], defaultdict(list), []
    for kind, winner, items in spread(reviewed, range(1000), jobs):
        starts = [item["chances"]["seats"] for item in items if "chances" in item][:-1]
        graph.append([(p, seat == winner) for seats in starts for seat, p in enumerate(seats)])
        decisions = [item["decision"] for item in items if "decision" in item]
        wins.append([(decision["win"], winner == 0) for decision in decisions])
        luck.append(items[-1]["summary"]["luck"])
        if decisions:
            by_kind[kind].append(decisions)
    calibration("Graph", graph)
    calibration("Decisions", wins)
    print("| Bot | Games | Cost a decision | Inaccuracies and mistakes |")
    for kind in bots.names():
        games = by_kind[kind]
        costs = [np.mean([d["cost"] for d in game]) for game in games]
        errors = np.mean([d["grade"] in ("inaccuracy", "mistake") for g in games for d in g])
        print(f"| `{kind}` | {len(games)} | {mean(costs)} | {errors:.0%} |")
    print(f"Mean luck: {mean(luck)} points")


class Bare:
    """A plain bot that only raises and calls, as far as the rules let it."""

    def __init__(self, bot):
        self.bot = bot

    def choose(self, view, rng):
        if view.this_round.sight == "unchosen":
            return rng.choice(view.legal_actions())
        return self.bot.raise_or_call(view, rng)


def _against_bare(cell, games=1000):
    rules, name = cell
    bot, wins = bots.named(name), 0
    for number in range(games):
        table = [bot if seat == number % 4 else Bare(bot) for seat in range(4)]
        wins += play_game(rules, table, f"{SEED}/moves/{number // 4}").winner == number % 4
    return share(wins, games)


def moves(jobs):
    tables = [*map(Rules.preset, ("bar", "cacho", "track")), Rules.preset("ld1", interrupts="any")]
    for name in ("bold", "steady", "reader"):
        won = " | ".join(spread(_against_bare, [(rules, name) for rules in tables], jobs))
        print(f"| `{name}` | {won} |")


if __name__ == "__main__":
    parts = {
        f.__name__: f for f in (speed, strength, presets, ranking, bluffs, book, reviews, moves)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", nargs="*", default=["speed"], help=" | ".join(parts))
    parser.add_argument("--jobs", type=int, help="processes; default one a core")
    args = parser.parse_args()
    if unknown := set(args.what) - set(parts):
        parser.error(f"choose from {', '.join(parts)}, not {', '.join(unknown)}")
    sys.stdout.reconfigure(line_buffering=True)
    for what in args.what:
        parts[what](args.jobs)
