"""Measures the characters and the rating, and writes their constants and the figures in the docs.

python tests/benchmarks/ladder.py [--work FOLDER] [--more 2] [--refit]

Each batch of games is kept in the folder, under a fingerprint of how its players play. So it goes
on from where it was stopped, and after new weights it plays again only what depends on them.

A player's rating is worked out afresh from their stored games, by the lines in rating_figures.py.
So those are only checked here, unless --refit asks for new ones, which move every player's rating.
"""

import argparse
import hashlib
import json
import math
import random
import re
import subprocess
import sys
import tempfile
import time
from functools import cache, partial
from pathlib import Path
from statistics import fmean

import numpy as np
from intervals import Z
from players import FITTED, UNSEEN
from scipy.stats import bootstrap

from liars_dice import Game, Rules, bots
from liars_dice.analysis import rating, rating_figures
from liars_dice.analysis.form import forms
from liars_dice.analysis.rating import Figures, Form
from liars_dice.arena.games import interval, play_game
from liars_dice.arena.match import Match
from liars_dice.engine.standings import places

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
import readers

DOC = Path(__file__).parents[2] / "docs/measurements.md"
ELO = 400 / math.log(10)
YARDSTICKS = {"steady": 1046, "bold": 1039}
"""Their moves never change. Holding their mean keeps the scale that stored games were rated on."""
CAST = bots.characters()
PLAIN = [name for name in CAST if not bots.kind_of(name).needs_numpy]
NETWORK = [name for name in CAST if name not in PLAIN] + ["expert"]
GRID = np.arange(400, 1601, 2.0)
work = Path(tempfile.gettempdir()) / "liars-dice-ladder"
more = 1


@cache
def fingerprint(name):
    player = {**FITTED, **UNSEEN}.get(name) or bots.named(name)
    games = [play_game(Rules(), [player] * seats, "fingerprint") for seats in (2, 3, 4)]
    judged = [*forms(games[0], 0, ratings={"": 0})][-1] if name == "expert" else ""
    return repr(([game.moves for game in games], judged))


def kept(what, players, make):
    key = hashlib.sha256("".join(map(fingerprint, players)).encode()).hexdigest()[:12]
    path = work / f"{what}-{key}.json"
    if not path.exists():
        began, text = time.process_time(), json.dumps(make())
        path.write_text(text)
        print(f"{what}: {time.process_time() - began:.0f} s", file=sys.stderr, flush=True)
    return json.loads(path.read_text())


def finishing_orders(what, games, draw):
    rng, orders = random.Random(what), []
    for number in range(games):
        table = draw(rng, number)
        rng.shuffle(table)
        place = places(play_game(Rules(), [*map(bots.named, table)], f"{what}/{number}"))
        orders.append([table[seat] for seat in sorted(range(len(table)), key=place.__getitem__)])
    return orders


def strengths(orders, fixed):
    """Plackett and Luce's fit: each rating that is not fixed, with its margin."""
    free = sorted({name for order in orders for name in order} - {*fixed})
    found = {**dict.fromkeys(free, 1000.0), **fixed}
    for _ in range(12):
        slope, curve = np.zeros(len(free)), np.zeros((len(free), len(free)))
        for order in orders:
            for place in range(len(order) - 1):
                power = {name: math.exp(found[name] / ELO) for name in order[place:]}
                share = np.array([power.get(name, 0) for name in free]) / sum(power.values())
                slope += np.array([name == order[place] for name in free]) - share
                curve += np.diag(share) - np.outer(share, share)
        for name, step in zip(free, np.linalg.solve(curve, slope), strict=True):
            found[name] += ELO * min(max(step, -1), 1)
    # Each margin is against the rest of the field, and not against the one that fixes the scale.
    margins = Z * ELO / np.sqrt(np.diag(curve))
    return {name: (round(found[name]), round(m)) for name, m in zip(free, margins, strict=True)}


def arena_ratings():
    """Half the games are duels. The plain characters come first, so new weights leave them be."""
    field = [*PLAIN, "steady", "bold"]

    def among_plain(rng, number):
        return rng.sample(field, (2, 4)[number % 2])

    def with_network(rng, number):
        others = rng.sample(PLAIN[-4:], (1, 3)[number // len(NETWORK) % 2])
        return [NETWORK[number % len(NETWORK)], *others]

    orders = kept("plain", field, lambda: finishing_orders("plain", 10_000, among_plain))
    found = strengths(orders, {"steady": YARDSTICKS["steady"]})
    shift = (YARDSTICKS["bold"] - found["bold"][0]) // 2
    found = {name: (value + shift, margin) for name, (value, margin) in found.items()}
    found |= strengths(orders, {name: value for name, (value, _) in found.items()})
    orders = []
    for batch in (f"network{n}" for n in range(more)):
        orders += kept(batch, CAST, lambda b=batch: finishing_orders(b, 400, with_network))
    return found | strengths(orders, {name: value for name, (value, _) in found.items()})


def percent(wins, games):
    low, high = interval(wins, games)
    return f"{wins / games:.0%} ({100 * low:.0f}–{100 * high:.0f})"


def beats(name, entrants, games):
    match = Match(rules=Rules(), entrants=entrants, seed="three-rungs")
    what = f"rungs-{name}-{len(entrants)}-{games}"
    winners = kept(what, entrants, lambda: [o.winner for o in match.play(range(games))])
    return percent(sum(entrants[winner] == name for winner in winners), games)


def cast_table(ratings):
    rows = [
        "| Character | Rating | Three below | Duels won | Two against two | Its tell gains |",
        "|---|---|---|---|---|---|",
    ]
    for number, name in enumerate(CAST):
        value, margin = ratings[name]
        cells = [f"`{name}`", f"{value} ± {margin}", "", "", ""]
        if number >= 3:
            below = CAST[number - 3]
            duels, tables = (1000, 400) if name in PLAIN else (240 * more, 60 * more)
            cells[2:] = f"`{below}`", beats(name, (name, below), duels), ""
            cells[4] = beats(name, (name, name, below, below), tables)
        gain, reach = kept(
            f"tell-{name}",
            [name],
            lambda n=name: readers.gain(n, 600, "report", readers.OPENERS[n]),
        )
        rows.append(f"| {' | '.join(cells)} | {100 * gain:+.0f} ± {100 * reach:.0f} |")
    others = (f"`{n}` {ratings[n][0]} ± {ratings[n][1]}" for n in ("steady", "bold", "expert"))
    return "\n".join([*rows, "", f"On the same scale: {', '.join(others)}."])


def likelihood(games, ratings, *, wins_only=False):
    """[game, rating on GRID]: the log chance of each result, for the player at seat 0."""
    mine, rows = np.exp(GRID / ELO), []
    for rivals, place, _ in games:
        power = [mine, *(math.exp(ratings[name] / ELO) for name in rivals)]
        order = sorted(range(len(power)), key=place.__getitem__)
        if wins_only:
            won = mine / sum(power)
            rows.append(np.log(won if order[0] == 0 else 1 - won))
        else:
            rows.append(
                sum(
                    np.log(power[s] / sum(power[t] for t in order[n:])) for n, s in enumerate(order)
                )
            )
    return np.array(rows)


def best_guess(log_chance):
    """The mean after the same prior that the rating has."""
    log_chance = log_chance - ((GRID - rating.PRIOR) / rating.PRIOR_SPREAD) ** 2 / 2
    chance = np.exp(log_chance - log_chance.max())
    return float(chance @ GRID / chance.sum())


def matched_games(name, player, ratings, count, rules, rivals, level=None):
    """Against characters near its level, as Play seats them."""
    rng, games, near = random.Random(f"{name}/{rivals}"), [], level or rating.PRIOR
    for number in range(count):
        if level is None and number in (20, 60):
            near = best_guess(likelihood(games, ratings).sum(axis=0))
        table = rng.sample(
            sorted(PLAIN, key=lambda c: abs(ratings[c] - near))[: rivals + 2], rivals
        )
        seats = [("", kind) for kind in ("person", *table)]
        game = play_game(
            rules, [player, *map(bots.named, table)], f"{name}/{rivals}/{number}", seats=seats
        )
        games.append((table, places(game), game.record() if number >= count - 50 else ""))
    return games


def studied(name, player, ratings, count, judged):
    """A player's true rating from many results, those results, and the form of the last few."""
    who = [name, *PLAIN]
    games = kept(
        f"games-{name}", who, lambda: matched_games(name, player, ratings, count, Rules(), 3)
    )
    truth = float(GRID[likelihood(games, ratings).sum(axis=0).argmax()])

    def judge():
        duels = matched_games(name, player, ratings, 12, Rules(dice=3), 1, truth)
        played = [Game.from_record(record) for _, _, record in (*games[-judged:], *duels)]
        lost = [sum(r.changes[0] < 0 for r in game.reveals) for game in played]
        return [[[*forms(g, 0, ratings=ratings)][-1], n] for g, n in zip(played, lost, strict=True)]

    found = kept(f"forms-{name}-{judged}", [*who, "expert"], judge)
    return truth, games, [(Form(*form), lost) for form, lost in found]


def line(players, measure, slope=None):
    """`measure(form)` gives a sum, its amount, and the rating that it is taken against."""
    rows = [np.array([measure(form) for form in played]) for _, played in players]
    amounts = np.array([row[:, 1].sum() for row in rows])
    means = np.array([row[:, 0].sum() for row in rows]) / amounts
    above = np.array(
        [
            truth - row[:, 1] @ row[:, 2] / row[:, 1].sum()
            for (truth, _), row in zip(players, rows, strict=True)
        ]
    )
    slope = slope or np.polyfit(above, means, 1)[0]
    base = fmean(means - slope * above)
    scatter = sum(
        ((row[:, 0] - mean * row[:, 1]) ** 2).sum() for row, mean in zip(rows, means, strict=True)
    )
    noise = math.sqrt(scatter / amounts.sum()) / abs(slope)
    # What the noise leaves unexplained, with allowance for a line fitted to so few.
    missed = (((means - base) / slope - above) ** 2).sum() / (len(players) - 4)
    style = math.sqrt(max(missed - fmean(noise**2 / amounts), 15**2))
    return tuple(float(f"{figure:.4g}") for figure in (base, slope, noise, style))


def rounds_saved(losses, form):
    return rating.surplus(form, losses), form.weight, form.field / form.weight


def fit(players):
    played = [each for _, _, found in players for each in found]
    counts = [(form.risk, form.called, form.doubted) for form, _ in played]
    fitted = np.linalg.lstsq(np.array(counts), [lost for _, lost in played], rcond=None)[0]
    losses, regret, result = tuple(round(float(n), 3) for n in fitted), {}, {}
    for kind in ("table", "duel"):
        some = [(truth, [f for f, _ in found if f.kind == kind]) for truth, _, found in players]
        regret[kind] = line(some, lambda f: (f.regret, f.decisions, rating.PRIOR))
        # Matched duels are too even to show a slope, and a round is worth the same in either.
        slope = result["table"][1] if result else None
        result[kind] = line(some, partial(rounds_saved, losses), slope)
    return Figures(losses, regret, result, 1.0)


def after_ten(found, kind, figures, rng):
    """The ratings from many draws of ten of a player's games."""
    played = [form for form, _ in found if form.kind == kind]
    draws = ([played[n] for n in rng.permutation(len(played))[:10]] for _ in range(200))
    return [[*rating.course(ten, figures)][-1] for ten in draws]


def calibrated(players):
    """The margin is widened until it holds for each player when fitted without them. It is to hold
    9 times in 10, and aims a little higher because they are so few."""
    rng, misses = np.random.default_rng(0), []
    for number, (truth, _, found) in enumerate(players):
        others = fit(players[:number] + players[number + 1 :])
        misses += [abs(r.value - truth) / r.margin for r in after_ten(found, "table", others, rng)]
    return fit(players)._replace(widening=max(round(float(np.percentile(misses, 93)), 2), 1.0))


def accuracy(players, ratings, figures):
    """Over many draws of each player's games. Margins come from drawing the players again."""
    rng, rows = np.random.default_rng(0), []
    for truth, games, found in players:
        row = []
        for kind in ("table", "duel"):
            rated = after_ten(found, kind, figures, rng)
            row.append(fmean((r.value - truth) ** 2 for r in rated))
            row.append(fmean(abs(r.value - truth) <= r.margin for r in rated))
            row.append(fmean(r.margin for r in rated))
        for wins_only in (True, False):
            chances = likelihood(games, ratings, wins_only=wins_only)
            draws = (chances[rng.integers(len(games), size=50)].sum(axis=0) for _ in range(200))
            row.append(fmean((best_guess(draw) - truth) ** 2 for draw in draws))
        rows.append(row)
    means = np.mean(rows, axis=0)
    resampled = bootstrap((rows,), np.mean, n_resamples=2000, method="percentile", rng=rng)
    low, high = resampled.confidence_interval

    def error(n):
        return f"{means[n] ** 0.5:.0f} ({low[n] ** 0.5:.0f}–{high[n] ** 0.5:.0f})"

    def stated(n):
        return f"± {means[n + 1]:.0f} | {means[n]:.0%} ({100 * low[n]:.0f}–{100 * high[n]:.0f})"

    return "\n".join(
        [
            "| Estimate | Root mean square error | Stated margin | It covers the truth |",
            "|---|---|---|---|",
            f"| The rating, after 10 four-seat games | {error(0)} | {stated(1)} |",
            f"| Wins and losses alone, after 50 | {error(6)} | | |",
            f"| Finishing orders alone, after 50 | {error(7)} | | |",
            f"| The rating, after 10 two-minute duels | {error(3)} | {stated(4)} |",
        ]
    )


def memory_table():
    rows = ["| Against two of | It wins | With no memory | Remembered | Change |", "|---" * 5 + "|"]
    for name in (name for name in CAST if bots.kind_of(name).remembers):
        for whole in (True, False):
            games = 200 if whole and name not in PLAIN else 400
            measure = partial(readers.remembered, name, games, "report", whole=whole)
            without, remembering = kept(f"memory-{name}-{whole}", [name], measure)
            gain, reach = readers.paired(remembering, without)
            cells = [f"`{name}`", "The game" if whole else "The first round"]
            cells += [f"{fmean(without):.0%}", f"{fmean(remembering):.0%}"]
            rows.append(f"| {' | '.join(cells)} | {100 * gain:+.0f} ± {100 * reach:.0f} |")
    return "\n".join(rows)


def in_order(ratings):
    """Neighbours that the games put the wrong way round share their mean."""
    runs = []
    for name in CAST:
        runs.append([ratings[name]])
        while len(runs) > 1 and fmean(runs[-2]) > fmean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    pooled = (round(fmean(run)) for run in runs for _ in run)
    return ratings | dict(zip(CAST, pooled, strict=True))


def write_constants(ratings, figures):
    path = Path(rating_figures.__file__)
    order = [*CAST, "steady", "bold", "expert"]
    values = {"RATINGS": {name: ratings[name] for name in order}}
    values |= {field.upper(): value for field, value in figures._asdict().items()}
    lines = (f"{name} = {value!r}" for name, value in values.items())
    path.write_text("\n".join([f'"""{rating_figures.__doc__}"""\n', *lines, ""]), "utf-8")
    subprocess.run([sys.executable, "-m", "ruff", "format", "-q", path], check=True)


def write_table(name, table):
    print(table, end="\n\n", flush=True)
    marked = re.compile(f"(<!-- {name} -->\n).*?(<!-- end -->)", re.DOTALL)
    DOC.write_text(marked.sub(lambda m: f"{m[1]}{table}\n{m[2]}", DOC.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=work)
    parser.add_argument(
        "--more", type=int, choices=(1, 2), default=1, help="2 doubles the network's games"
    )
    parser.add_argument("--refit", action="store_true", help="fit the rating's lines again")
    arguments = parser.parse_args()
    work, more = arguments.work, arguments.more
    work.mkdir(parents=True, exist_ok=True)
    measured = arena_ratings()
    print(measured, file=sys.stderr)
    ratings = {name: value for name, (value, _) in measured.items()}
    figures = rating.MEASURED
    if arguments.refit:
        figures = calibrated(
            [studied(name, player, ratings, 160, 14 * more) for name, player in FITTED.items()]
        )
    write_constants(in_order(ratings), figures)
    write_table("cast", cast_table(measured))
    write_table("memory", memory_table())
    unseen = [studied(name, player, ratings, 220, 20 * more) for name, player in UNSEEN.items()]
    write_table("accuracy", accuracy(unseen, ratings, figures))
