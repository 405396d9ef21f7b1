"""The expert's figures in docs/measurements.md: python tests/benchmarks/expert.py [PART ...]

`speed` takes seconds, and the rest some two hours of one core. Games and exploiters are kept in
the cache under the expert's own hash, so a run that is stopped goes on where it left off.
"""

import argparse
import random
import sys
import time
from collections import Counter
from functools import partial

import numpy as np
from kept import FOLDER, resumable

from bots import RIVALS, SEED, share
from liars_dice import Bid, Call, Reroll, Rules, bots
from liars_dice.arena.entrants import load_bot
from liars_dice.arena.games import next_move, play_game
from liars_dice.arena.match import Match
from liars_dice.arena.pool import spread
from liars_dice.cli import main
from liars_dice.engine.bids import Move, bid_of
from liars_dice.engine.game import positions
from liars_dice.training.league import house_rules

FIRST = "first_expert:FirstExpert"
STRANGERS = """Juror Shill Tailor Surveyor Clerk Masquer
Turncoat Dreamer Squeezer Trickster Pilot Sleuth"""
PLAIN_GAMES = {"bold": 4000, "steady": 800, "reader": 800}
NEW_PRESETS = ("bar", "cacho", "track")
OBLIGINGS = (Move.OBLIGE_OPEN, Move.OBLIGE_CLOSED)
BATCH = 20


def _kind(action):
    if isinstance(action, Reroll):
        return "re-roll"
    return ("plain bid" if action.plain else "bid") if isinstance(action, Bid) else action.value


@resumable
def _batch(job):
    """The first entrant's wins, and its moves by kind."""
    match, start, stop = job
    seen = Counter()
    for number in range(start, stop):
        seed, order = match.table(number)
        game = play_game(match.rules, [load_bot(match.entrants[i]) for i in order], seed)
        seen.update(games=1, wins=order[game.winner] == 0)
        seen.update(_kind(action) for seat, action in game.moves if order[seat] == 0)
        for reveal in game.reveals:
            for seat, bid in reveal.bids:
                if order[seat] == 0 and not game.rules.reroll:
                    seen["bluff"] += not reveal.this_round.worth(reveal.hands[seat], bid_of(bid))
    return seen


def played(jobs, rules, rival, players, games, hero="expert", seed=SEED):
    match = Match(rules=rules, entrants=(hero, *[rival] * (players - 1)), seed=seed)
    batches = [(match, n, min(n + BATCH, games)) for n in range(0, games, BATCH)]
    return sum(map(Counter, spread(_batch, batches, jobs)), Counter())


def row(label, seen):
    print(f"| {label} | {seen['games']:,} | {share(seen['wins'], seen['games'])} |")


def speed(_):
    rivals = [bots.named(name) for name in ("steady", "bold", "reader", "honest", "bluffer")]
    for players in (2, 4, 6):
        times = []

        class Timed:
            def choose(self, view, rng, times=times):
                start = time.process_time()
                action = bots.named("expert").choose(view, rng)
                times.append(1000 * (time.process_time() - start))
                return action

        for number in range(20):
            play_game(Rules(), [Timed(), *rivals[: players - 1]], f"{SEED}/{number}")
        print(f"| {players} | {np.mean(times):.1f} ms | {np.percentile(times, 95):.1f} ms |")


def strangers(jobs):
    for name in STRANGERS.split():
        row(name, played(jobs, Rules(), f"strangers:{name}", 4, 300))
        row(
            f"{name} against `steady`", played(jobs, Rules(), "steady", 4, 200, f"strangers:{name}")
        )


def plain(jobs):
    for name in reversed(RIVALS):
        seen = played(jobs, Rules(), name, 4, PLAIN_GAMES.get(name, 200))
        row(f"`{name}`, bluffing {seen['bluff'] / seen['bid']:.0%}", seen)


def presets(jobs):
    for preset in NEW_PRESETS:
        made = Counter()
        for name in ("reader", "steady", "bold"):
            seen = played(jobs, Rules.preset(preset), name, 4, 400 if name == "reader" else 140)
            row(f"`{preset}`, `{name}`", seen)
            made += seen
        kinds = [kind for kind in made if kind not in ("games", "wins", "bluff", Call.LIAR.value)]
        print({kind: made[kind] for kind in kinds})


def _obliged(number):
    """For each time that one of four experts must oblige: whether it loses the round, each way."""
    table, lost = [bots.named("expert")] * 4, []
    for at in positions(play_game(Rules.preset("cacho"), table, f"{SEED}/obliging/{number}")):
        if at.turn is None or OBLIGINGS[0] not in at.view(at.turn).legal_actions():
            continue
        lost.append([])
        for way in OBLIGINGS:
            game = at.play(way)
            while len(game.reveals) == len(at.reveals):
                seat, action = next_move(game, table)
                game = game.play(action, seat)
            lost[-1].append(game.reveals[-1].changes[at.turn] < 0)
    return lost


def obliging(jobs):
    rounds = [pair for game in spread(_obliged, range(200), jobs) for pair in game]
    for way, lost in zip(OBLIGINGS, zip(*rounds, strict=True), strict=True):
        print(f"Obliging {way.value}, it loses {share(sum(lost), len(lost))} of {len(lost)} rounds")


def mixes(jobs):
    rng = random.Random(SEED)
    each = (played(jobs, house_rules(rng), "reader", 4, 12, seed=f"{SEED}/{n}") for n in range(50))
    row("50 mixes", sum(each, Counter()))


def first(jobs):
    row("`classic`, four seats", played(jobs, Rules(), FIRST, 4, 2000))
    row("`classic`, duels", played(jobs, Rules(), FIRST, 2, 4000))


def first_presets(jobs):
    for preset in ("ld1", "ld2", "ld3", "family", "saloon"):
        row(f"`{preset}`, four seats", played(jobs, Rules.preset(preset), FIRST, 4, 200))


def exploiter(preset, players, rival, jobs, moves=10_000_000):
    path = FOLDER / f"{rival}-{preset}-{players}.npz"
    flags = f"--against {rival} --rules {preset} --players {players} --moves {moves}"
    main(["train", str(path), *flags.split(), *(["--jobs", str(jobs)] if jobs else [])])
    games = 1200 if players == 2 else 1000
    seen = played(jobs, Rules.preset(preset), rival, players, games, hero=str(path))
    row(f"`{rival}`, `{preset}`, {players} seats", seen)


EXPLOITERS = {
    "exploit-duel": partial(exploiter, "classic", 2, "expert"),
    "exploit-table": partial(exploiter, "classic", 4, "expert"),
    **{f"exploit-{preset}": partial(exploiter, preset, 2, "expert") for preset in NEW_PRESETS},
    "exploit-reader": partial(exploiter, "classic", 2, "reader", moves=1_000_000),
}

if __name__ == "__main__":
    matches = (speed, strangers, plain, presets, obliging, mixes, first, first_presets)
    parts = {part.__name__.replace("_", "-"): part for part in matches} | EXPLOITERS
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", nargs="*", default=list(parts), help=" | ".join(parts))
    parser.add_argument("--jobs", type=int, help="processes; default one a core")
    args = parser.parse_args()
    if unknown := set(args.what) - set(parts):
        parser.error(f"choose from {', '.join(parts)}, not {', '.join(unknown)}")
    sys.stdout.reconfigure(line_buffering=True)
    FOLDER.mkdir(parents=True, exist_ok=True)
    for what in args.what:
        parts[what](args.jobs)
