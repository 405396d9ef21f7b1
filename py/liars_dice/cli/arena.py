"""liars-dice arena: play bots against each other."""

import argparse
import json
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Any

from tabulate import tabulate
from tqdm import tqdm

from liars_dice import bots
from liars_dice.arena.entrants import is_file, load_bot
from liars_dice.arena.games import interval
from liars_dice.arena.match import Match, Outcome
from liars_dice.arena.pool import spread
from liars_dice.cli.rule_flags import add_rule_flags, rules_from
from liars_dice.engine.game import Game
from liars_dice.engine.rules import spell_rules
from liars_dice.engine.setup import MAX_SEED, check_players, check_seed
from liars_dice.files import check_writable

MAX_GAMES = 10_000_000
BATCH = 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "example: liars-dice arena --rules ld1 --bots bold,steady,steady,steady --games 2400"
    )
    parser.add_argument(
        "--bots",
        default="bold,steady,steady,steady",
        metavar="A,B,...",
        help=f"two to six of {', '.join(bots.names())}, the characters "
        f"{', '.join(bots.characters())}, FILE.py or module:object for a bot of your own, "
        "or NAME.npz for weights from train",
    )
    parser.add_argument("--games", type=int, default=1000, metavar="N", help="default 1000")
    parser.add_argument("--seed", default="1", help="the same seed gives the same result")
    parser.add_argument("--keep-seats", action="store_true", help="seat the bots as listed")
    parser.add_argument("--jobs", type=int, metavar="N", help="processes; default one a core")
    parser.add_argument(
        "--save", type=Path, metavar="DIR", help="write each game's record to a new or empty folder"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_rule_flags(parser)


def run(args: argparse.Namespace) -> None:
    match = _match_from(args)
    batches = [range(n, min(n + BATCH, args.games)) for n in range(0, args.games, BATCH)]
    keep = args.save and partial(_save, _new_folder(args.save), len(str(args.games)))
    outcomes: list[Outcome] = []
    with tqdm(desc="Playing", total=args.games, unit="game", leave=False, disable=None) as bar:
        for batch in spread(partial(_play, match, keep), batches, args.jobs):
            outcomes += batch
            bar.update(len(batch))
    result = _summarise(match, outcomes)
    print(json.dumps(result, indent=2) if args.json else _table(result))


def _match_from(args: argparse.Namespace) -> Match:
    rules = rules_from(args)
    if not 1 <= args.games <= MAX_GAMES:
        raise ValueError(f"--games must be from 1 to {MAX_GAMES:,}, not {args.games}.")
    if args.jobs is not None and args.jobs < 1:
        raise ValueError(f"--jobs must be 1 or more, not {args.jobs}.")
    seed = check_seed(args.seed)
    room = MAX_SEED - len(f"/{MAX_GAMES}")
    if len(seed) > room:
        raise ValueError(f"A match's seed can have at most {room} characters.")
    entrants = tuple(name for part in args.bots.split(",") for name in _names_in(part.strip()))
    check_players(len(entrants))
    for name in entrants:
        load_quietly(name)
    return Match(rules=rules, entrants=entrants, seed=seed, shuffle=not args.keep_seats)


def load_quietly(name: str) -> bots.Bot:
    with redirect_stdout(sys.stderr):
        return load_bot(name)


def _names_in(part: str) -> list[str]:
    """Spaces part names as commas do, except within the path of a file."""
    return [part] if is_file(part) else part.split()


def _new_folder(folder: Path) -> Path:
    check_writable(folder)
    if any(folder.iterdir()):
        raise ValueError(f"{folder} holds other files. Name a new or empty folder.")
    return folder.resolve()


def _save(folder: Path, digits: int, number: int, game: Game) -> None:
    """Named for its winner, so that a bot's losses are easy to find."""
    assert game.winner is not None
    name, kind = game.seats[game.winner]
    winner = re.sub(r"\W+", "-", name or kind)
    with open(folder / f"{number + 1:0{digits}}-{winner}.txt", "xb") as file:
        file.write(game.record().encode())


def _play(match: Match, keep: Callable[[int, Game], None] | None, numbers: range) -> list[Outcome]:
    # What a user's bot prints must not end up inside the JSON.
    with redirect_stdout(sys.stderr):
        return match.play(numbers, keep)


def _summarise(match: Match, outcomes: list[Outcome]) -> dict[str, Any]:
    games = len(outcomes)
    wins = [sum(o.winner == entrant for o in outcomes) for entrant in range(len(match.entrants))]
    return {
        "rules": spell_rules(match.rules),
        "seed": match.seed,
        "games": games,
        "shuffled": match.shuffle,
        "mean_rounds": sum(o.rounds for o in outcomes) / games,
        "bots": [
            {"name": name, "wins": won, "share": won / games, "interval": interval(won, games)}
            for name, won in zip(match.entrants, wins, strict=True)
        ],
    }


def _table(result: dict[str, Any]) -> str:
    rows = [
        (bot["name"], bot["wins"], bot["share"], "{:.1%} to {:.1%}".format(*bot["interval"]))
        for bot in result["bots"]
    ]
    headers = ("Bot", "Wins", "Share", "95% interval")
    seating = "shuffled" if result["shuffled"] else "as listed"
    return (
        f"{tabulate(rows, headers, 'plain', floatfmt='.1%', intfmt=',')}\n"
        f"Games: {result['games']:,}. Mean rounds: {result['mean_rounds']:.1f}. Seats: {seating}."
    )
