"""liars-dice solve: an equilibrium of one round between two players."""

import argparse
import json
import math
import os
from dataclasses import replace
from pathlib import Path

from tabulate import tabulate
from tqdm import tqdm

from liars_dice.cli.rule_flags import add_rule_flags, read_dice, rules_from
from liars_dice.engine.rules import spell_rules
from liars_dice.files import check_writable, write_whole
from liars_dice.solver.duel import Duel
from liars_dice.solver.exact import Progress, Solver
from liars_dice.solver.export import exported
from liars_dice.solver.scope import check_scope

SHOWN = 0.005
"""An opening rarer than this is left out of the table."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "example: liars-dice solve --rules ld2 --dice 1,1 --json"
    parser.add_argument(
        "--dice", default="1,1", metavar="A,B", help="the opener's dice, then the other's"
    )
    parser.add_argument(
        "--target",
        type=float,
        default=0.00005,
        metavar="X",
        help="stop once exploitability is below this; default 0.00005",
    )
    parser.add_argument(
        "--steps", type=int, default=5000, metavar="N", help="or after this many; default 5000"
    )
    parser.add_argument(
        "--export", type=Path, metavar="FILE", help="write the whole strategy to a new JSON file"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_rule_flags(parser, dice=False)


def run(args: argparse.Namespace) -> None:
    rules, dice = rules_from(args), read_dice(args.dice)
    if not 0 < args.target < 1:
        raise ValueError(f"--target must be above 0 and below 1, not {args.target}.")
    if args.steps < 1:
        raise ValueError(f"--steps must be 1 or more, not {args.steps}.")
    check_scope(rules)
    if args.export:
        if os.path.lexists(args.export):
            raise ValueError(f"{args.export} is there already. Name a new file.")
        check_writable(args.export.parent)
    solver = Solver(Duel(replace(rules, dice=max(rules.dice, *dice)), dice))
    with tqdm(desc="Solving", total=100, unit="%", leave=False, disable=None) as bar:
        for result in solver.run(args.target, args.steps):
            # Exploitability falls about as the square of the steps.
            nearness = math.sqrt(args.target / max(result.exploitability, args.target))
            bar.update(round(100 * max(nearness, result.steps / args.steps)) - bar.n)
    solved = {"rules": spell_rules(solver.duel.rules), "dice": dice, **result._asdict()}
    if args.export:
        write_whole(args.export, exported(solver, solved))
    if args.json:
        print(json.dumps({**solved, "opening": _openings(solver)}, indent=2))
    else:
        print(_table(result, solver))


def _openings(solver: Solver) -> dict[str, dict[str, float]]:
    """For each hand, the chance of each opening bid."""
    duel = solver.duel
    bids = [duel.ranked.bids[rank] for rank in duel.raises[0][duel.ranked.top]]
    strategy = solver.strategy(())
    return {
        " ".join(map(str, hand)): {
            f"{bid.quantity} x {bid.face}": round(chance, 4)
            for bid, chance in zip(bids, strategy[:, row].tolist(), strict=True)
            if chance >= SHOWN
        }
        for hand, row in duel.hands[0].row.items()
    }


def _table(result: Progress, solver: Solver) -> str:
    rows = [
        (hand, ", ".join(f"{bid} ({chance:.0%})" for bid, chance in bids.items()))
        for hand, bids in _openings(solver).items()
    ]
    lines = [
        f"Value for the opener: {result.value:+.4f} (+1 is a sure win, -1 a sure loss)",
        f"Exploitability: {result.exploitability:.6f}, after {result.steps:,} steps",
        "",
        tabulate(rows, ("Hand", "Opens with"), "plain", disable_numparse=True),
    ]
    return "\n".join(lines)
