"""liars-dice odds"""

import argparse
import json

from tabulate import tabulate

from liars_dice.app.coach.odds import real_table
from liars_dice.app.coach.odds.real_table import RealTable, check_shown, check_table, read_hand
from liars_dice.app.ui.words import face_words, percent
from liars_dice.cli.rule_flags import add_rule_flags, rules_from
from liars_dice.engine.bids import FACES, FULL_HAND, Bid, Hand


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "example: liars-dice odds --hand 4,4,4,2,3 --dice 20"
    parser.add_argument("--hand", nargs="+", default=[], metavar="FACES", help="your own dice")
    parser.add_argument("--dice", type=int, required=True, help="all the dice in play, yours too")
    parser.add_argument("--exactly", action="store_true", help="exactly that many, for calza")
    parser.add_argument("--no-wild", action="store_true", help="aces are not wild, as in palifico")
    parser.add_argument("--plain", action="store_true", help="for bids marked plain: the same")
    parser.add_argument(
        "--shown", nargs="+", default=[], metavar="FACES", help="the others' dice that you can see"
    )
    parser.add_argument(
        "--cups",
        nargs="+",
        type=int,
        metavar="N",
        help="for bonuses: the dice in each cup, yours first (default: five in each)",
    )
    parser.add_argument("--json", action="store_true", help="print exact fractions as JSON")
    add_rule_flags(parser, dice=False)


def _cups(args: argparse.Namespace, hand: Hand, bonuses: bool) -> tuple[int, ...]:
    """Only bonuses depend on how the dice are shared out."""
    if args.cups:
        cups = tuple(args.cups)
    elif not bonuses:
        return len(hand), args.dice - len(hand)
    elif args.dice % FULL_HAND:
        raise ValueError(
            f"Bonuses are for hands of five, and {args.dice} dice do not make whole ones. "
            "Give the dice in each cup, yours first, as in --cups 5 5 3."
        )
    else:
        cups = (FULL_HAND,) * (args.dice // FULL_HAND)
    if min(cups) < 0 or sum(cups) != args.dice:
        raise ValueError(f"--cups must share out the {args.dice} dice in play.")
    if len(hand) > cups[0]:
        raise ValueError(f"The hand has {len(hand)} dice, but your cup {cups[0]}. See --cups.")
    return cups


def run(args: argparse.Namespace) -> None:
    hand, shown = read_hand(" ".join(args.hand)), read_hand(" ".join(args.shown))
    check_table(hand, args.dice)
    rules = rules_from(args)
    wild, cups = rules.wild(args.no_wild or args.plain), _cups(args, hand, rules.bonuses)
    check_shown(shown, sum(cups[1:]))
    if shown and rules.bonuses:
        raise ValueError("--shown cannot go with bonuses, which depend on whose dice they are.")
    quantities = range(1, args.dice + 1)
    table = RealTable(hand, cups, args.exactly, wild, shown=shown)
    chances = real_table.chances(table, bonuses=rules.bonuses)
    if args.json:
        bids = [{**b._asdict(), "chance": float(p), "exact": str(p)} for b, p in chances.items()]
        asked = {"hand": hand, "dice": args.dice, "wild": wild, "exactly": args.exactly}
        print(json.dumps({**asked, "shown": shown, "bonuses": rules.bonuses, "bids": bids}))
        return
    claim = "exactly" if args.exactly else "at least"
    aces = "aces wild" if wild else "nothing wild"
    holding = " ".join(map(str, hand)) or "nothing"
    if shown:
        holding += f", seeing {' '.join(map(str, shown))}"
    if rules.bonuses:
        aces += ", with bonuses"
    print(f"Chance of {claim} so many among {args.dice} dice, holding {holding}, {aces}")
    rows = [[n, *(percent(chances[Bid(n, face)]) for face in FACES)] for n in quantities]
    headers = ["", *(face_words(face, rules).lower() for face in FACES)]
    print(tabulate(rows, headers, "plain", stralign="right"))
    print("Exact, then rounded. It takes no account of what the others have bid.")
