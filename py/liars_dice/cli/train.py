"""liars-dice train: make the expert's network again, or an exploiter of any bot."""

import argparse
import json
import sys
from contextlib import redirect_stdout
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from tabulate import tabulate
from tqdm import tqdm

from liars_dice.arena.pool import cores
from liars_dice.bots.expert.network import Network, network_in, shipped
from liars_dice.bots.expert_shape import check_supported
from liars_dice.cli.arena import load_quietly
from liars_dice.cli.rule_flags import add_rule_flags, rules_from
from liars_dice.engine.rules import Rules
from liars_dice.engine.setup import check_players
from liars_dice.files import check_writable

if TYPE_CHECKING:
    from liars_dice.training.course import Point

EXPERT_MOVES, EXPLOITER_MOVES = 72_000_000, 10_000_000
MAX_TABLES = 65_536


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "example: liars-dice train rival.npz --against expert --rules bar"
    parser.add_argument(
        "out",
        type=Path,
        metavar="FILE.npz",
        help="for the weights; a .csv learning curve and a .checkpoint go beside it, "
        "and the same command goes on from that checkpoint",
    )
    parser.add_argument(
        "--moves",
        type=int,
        metavar="N",
        help=f"by all seats; default {EXPERT_MOVES:,}, or {EXPLOITER_MOVES:,} with --against",
    )
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default 1")
    parser.add_argument("--against", metavar="BOT", help="learn to beat one bot, named as in arena")
    parser.add_argument("--players", type=int, metavar="N", help="with --against; default 2")
    parser.add_argument(
        "--start",
        metavar="FILE.npz",
        help="weights to start from, or expert, or nothing; default nothing, "
        "or expert with --against",
    )
    parser.add_argument("--tables", type=int, default=4096, metavar="N", help="default 4096")
    parser.add_argument("--jobs", type=int, metavar="N", help="threads; default one a core")
    parser.add_argument("--json", action="store_true", help="print the learning curve as JSON")
    add_rule_flags(parser)
    parser.set_defaults(rules=None)


def _start(name: str) -> Network | None:
    if name in ("expert", "nothing"):
        return shipped() if name == "expert" else None
    return network_in(Path(name))


def _check(args: argparse.Namespace) -> None:
    for flag, least in ("moves", 1), ("jobs", 1), ("seed", 0):
        if (value := getattr(args, flag)) is not None and not least <= value < 2**62:
            raise ValueError(f"--{flag} must be from {least} to 2**62, not {value}.")
    if not 16 <= args.tables <= MAX_TABLES:
        raise ValueError(f"--tables must be from 16 to {MAX_TABLES:,}, not {args.tables}.")
    if args.players is not None:
        check_players(args.players)
        if not args.against:
            raise ValueError("--players goes with --against. Self-play has tables of every size.")
    if args.out.suffix != ".npz":
        raise ValueError(f"The file for the weights must end in .npz, and {args.out} does not.")
    if not args.out.parent.is_dir():
        raise ValueError(f"There is no folder {args.out.parent}.")
    check_writable(args.out.parent)
    if not find_spec("torch"):
        raise ValueError("Training needs PyTorch. In a clone, run: pip install '.[train]'")


def run(args: argparse.Namespace) -> None:
    # With no rule named, self-play covers them all.
    named, args.rules = args.rules, args.rules or "classic"
    rules = rules_from(args)
    _check(args)
    check_supported(rules, args.players or 2)
    against = (args.against, load_quietly(args.against)) if args.against else None
    start = _start(args.start or ("expert" if against else "nothing"))
    import torch

    from liars_dice.training.course import Course

    torch.set_num_threads(min(args.jobs or cores(), cores()))
    course = Course(
        out=args.out,
        moves=args.moves or (EXPLOITER_MOVES if against else EXPERT_MOVES),
        seed=args.seed,
        tables=args.tables,
        rules=rules if named or against or rules != Rules() else None,
        start=start,
        start_named=bool(args.start),
        against=against,
        players=args.players or 2,
    )
    curve: list[Point] = []
    bar = tqdm(
        desc="Training", total=course.moves, unit="move", unit_scale=True, leave=False, disable=None
    )
    with bar, redirect_stdout(sys.stderr):
        for moves in course.run(curve):
            bar.update(min(moves, course.moves) - bar.n)
    result = {"weights": str(args.out), "curve": curve}
    print(json.dumps(result, indent=2) if args.json else f"{_drawn(curve)}\nWrote {args.out}.")


def _drawn(curve: "list[Point]") -> str:
    gains = [point["gain"] for point in curve]
    low, span = min(gains), max(gains) - min(gains) or 1
    rows = [
        (point["moves"], point["gain"], "#" * (1 + round(39 * (point["gain"] - low) / span)))
        for point in curve[:: -max(len(curve) // 12, 1)][::-1]
    ]
    headers = ("Moves", "Gain", "(stakes won in a round)")
    return tabulate(rows, headers, "plain", floatfmt="+.3f", intfmt=",")
