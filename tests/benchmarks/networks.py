"""One player against copies of another: python tests/benchmarks/networks.py [HERO:RIVAL ...]

A name is `expert`, `released` (the expert of version 1.0), `tuning` or `held-out` (the self-taught
rivals), a file from `liars-dice train`, or any other bot. The tables are played all at once, as in
training, so nobody calls out of turn.
"""

import argparse
import subprocess
from pathlib import Path

import torch
from self_taught.network import SEEDS
from self_taught.playing import SelfTaughtCopy

from liars_dice import Rules, bots
from liars_dice.arena.games import interval
from liars_dice.bots.expert.book import covers
from liars_dice.bots.expert.network import network_from, network_in, shipped
from liars_dice.training.contest import Contest
from liars_dice.training.league import Role
from liars_dice.training.model import Model
from liars_dice.training.rivals import AnyBot, ExpertCopy

RELEASED = "6075ddb:py/liars_dice/bots/expert/weights.npz"


def _network(name):
    if name == "released":
        here = Path(__file__).parent
        return network_from(subprocess.check_output(["git", "show", RELEASED], cwd=here))
    return shipped() if name == "expert" else network_in(Path(name))


def player(name, role, rules, games, seed):
    """Every expert is given the book of today."""
    if name in SEEDS:
        if rules != Rules():
            raise SystemExit("The self-taught rivals know only `classic`.")
        return SelfTaughtCopy(name, games)
    if name != "expert" and name in bots.names():
        return AnyBot(bots.named(name), seed + role)
    model = Model(_network(name).weights, torch.device("cpu"))
    return ExpertCopy(model, games, seed + role, covers(rules), role)


def wins(hero, rival, rules, players, games, seed):
    sides = (hero, Role.LEARNER), (rival, Role.RIVAL)
    contest = Contest(rules, players, games, seed)
    return int(contest.play(*(player(*side, rules, games, seed) for side in sides)).sum())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", default=["expert:held-out", "expert:released"])
    parser.add_argument("--rules", type=Rules.preset, default=Rules())
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    for match in args.matches:
        hero, rival = match.split(":")
        won = wins(hero, rival, args.rules, args.players, args.games, args.seed)
        low, high = (100 * end for end in interval(won, args.games))
        share = f"{won / args.games:.1%} ({low:.1f}–{high:.1f})"
        print(f"| {hero} | {rival} | {args.players} | {args.games:,} | {share} |", flush=True)
