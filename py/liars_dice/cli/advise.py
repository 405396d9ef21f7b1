"""liars-dice advise: the coach's answer to one position."""

import argparse
import json
import re
from textwrap import fill

from tabulate import tabulate

from liars_dice import bots
from liars_dice.analysis.advise import advise
from liars_dice.analysis.position import Position, read_moves, spell_action
from liars_dice.analysis.styles import habits_of
from liars_dice.app.coach.advice import advice
from liars_dice.app.coach.odds.positions import STRANGER
from liars_dice.app.coach.odds.real_table import read_hand
from liars_dice.app.ui.names import company
from liars_dice.cli.rule_flags import add_rule_flags, rules_from
from liars_dice.engine.setup import PERSON, Occupant
from liars_dice.engine.view import action_from_data


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "example: liars-dice advise --hand 1,4,4 --dice 3,4 --bids 1:3x5"
    add = parser.add_argument
    add("--hand", nargs="+", default=[], metavar="FACES", help="your own dice; you are seat 0")
    add("--dice", nargs="+", required=True, metavar="N", help="each seat's dice, yours first")
    add("--bids", nargs="+", default=[], metavar="BID", help="so far, each as SEAT:QUANTITYxFACE")
    add(
        "--who",
        nargs="+",
        default=[],
        metavar="KIND",
        help=f"from seat 1: {', '.join((STRANGER, *bots.STYLES))} or a character",
    )
    add("--in-palifico", action="store_true", help="this round is a palifico round")
    add("--left", nargs="+", default=[], metavar="N", help="each seat's lives; default all of them")
    add(
        "--shown",
        nargs="+",
        default=[],
        metavar="FACES",
        help="in an open palifico, the others' dice",
    )
    add("--json", action="store_true", help="print the result as JSON")
    add_rule_flags(parser, dice=False)


def _words(given: list[str]) -> list[str]:
    return [word for word in re.split(r"[\s,，、]+", " ".join(given).lower()) if word]


def _counts(flag: str, given: list[str]) -> tuple[int, ...]:
    if stray := next((word for word in _words(given) if not word.isdecimal()), None):
        raise ValueError(f"{flag} takes a whole number for each seat, such as 3,4, not {stray!r}.")
    return tuple(map(int, _words(given)))


def run(args: argparse.Namespace) -> None:
    dice, kinds = _counts("--dice", args.dice), _words(args.who)
    known = (STRANGER, *bots.STYLES, *bots.characters())
    if stray := next((kind for kind in kinds if kind not in known), None):
        raise ValueError(f"There is no kind of rival {stray!r}. Choose from {', '.join(known)}.")
    if kinds and len(kinds) != len(dice) - 1:
        raise ValueError(f"--who names {len(kinds)} rivals, and the table has {len(dice) - 1}.")
    position = Position(
        rules_from(args),
        dice,
        read_hand(" ".join(args.hand)),
        read_moves(" ".join(args.bids)),
        args.in_palifico,
        _counts("--left", args.left),
        read_hand(" ".join(args.shown)),
    )
    found = advise(position, habits_of([PERSON, *kinds]))
    players = company(
        tuple(Occupant(f"seat {n}" * bool(n), "-" if n else PERSON) for n in range(len(dice)))
    )
    why = advice(players, position.view(), found["claim"])
    if args.json:
        print(json.dumps({**found, "why": why}, indent=2))
        return
    rows = [
        (spell_action(action_from_data(m["action"])), m["share"], m["win"]) for m in found["good"]
    ]
    headings = "Good moves", "The expert plays it", "Wins the table"
    print(
        fill(why, 90),
        "",
        tabulate(rows, headings, "plain", ".0%"),
        "",
        "These are estimates.",
        sep="\n",
    )
