"""Figures for the plain bots and the book: python tests/benchmarks/bots.py [WHAT ...]

Times are CPU times. `speed` takes seconds, and the others minutes.
"""

import argparse
import sys
import time
from collections import Counter
from itertools import combinations
from pathlib import Path

from liars_dice import Call, Rules, bots
from liars_dice.arena.games import interval, play_game
from liars_dice.arena.match import Match
from liars_dice.arena.pool import spread
from liars_dice.bots.expert.book import look_up

SEED = "report"
"""Never used in tuning."""
RIVALS = [name for name in bots.names() if name != "expert"]


def share(wins, games):
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ({100 * low:.1f}–{100 * high:.1f})"


def speed(_):
    start = time.process_time()
    Match(rules=Rules(), entrants=("bold", *["steady"] * 3), seed=SEED).play(range(1000))
    print(f"Arena: {1000 / (time.process_time() - start):.0f} games a second (target 200)")


def table_wins(entrants):
    match = Match(rules=Rules(), entrants=entrants, seed=f"{SEED}/{','.join(entrants)}")
    return Counter(entrants[outcome.winner] for outcome in match.play(range(400)))


def ranking(jobs):
    tables = list(combinations(RIVALS, 4))
    wins = sum(spread(table_wins, tables, jobs), Counter())
    for name in sorted(RIVALS, key=wins.get):
        print(f"| `{name}` | {share(wins[name], 400 * sum(name in table for table in tables))} |")


def book(_):
    sys.path.append(str(Path(__file__).parents[1] / "solver"))
    from exploiting import best_response

    def policy(view):
        return look_up(view) or {Call.LIAR: 1}

    for dice in [(1, 1), (2, 1), (1, 2), (2, 2)]:
        gains = sum(best_response(Rules(), dice, seat, policy) for seat in (0, 1))
        print(f"{dice[0]} against {dice[1]}: exploitability {gains / 2:.4f}")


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
    parts = {f.__name__: f for f in (speed, ranking, book, moves)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", nargs="*", default=["speed"], help=" | ".join(parts))
    parser.add_argument("--jobs", type=int, help="processes; default one a core")
    args = parser.parse_args()
    if unknown := set(args.what) - set(parts):
        parser.error(f"choose from {', '.join(parts)}, not {', '.join(unknown)}")
    sys.stdout.reconfigure(line_buffering=True)
    for what in args.what:
        parts[what](args.jobs)
