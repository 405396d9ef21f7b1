"""liars-dice odds"""

import argparse
import json

from liars_dice.app.store.real_table import check_table, read_hand
from liars_dice.app.ui.words import face_words, percent
from liars_dice.cli.rule_flags import add_rule_flags, rules_from
from liars_dice.engine.bids import FACES, Bid
from liars_dice.engine.odds import hand_chance


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "example: liars-dice odds --hand 4,4,4,2,3 --dice 20"
    parser.add_argument("--hand", nargs="+", default=[], metavar="FACES", help="your own dice")
    parser.add_argument("--dice", type=int, required=True, help="all the dice in play, yours too")
    parser.add_argument("--exactly", action="store_true", help="exactly that many, for calza")
    parser.add_argument("--no-wild", action="store_true", help="aces are not wild, as in palifico")
    parser.add_argument("--json", action="store_true", help="print exact fractions as JSON")
    add_rule_flags(parser, dice=False)


def run(args: argparse.Namespace) -> None:
    hand = read_hand(" ".join(args.hand))
    check_table(hand, args.dice)
    wild = rules_from(args).wild(args.no_wild)
    quantities = range(1, args.dice + 1)
    chances = {
        bid: hand_chance(hand, args.dice - len(hand), bid, wild, exactly=args.exactly)
        for bid in (Bid(quantity, face) for quantity in quantities for face in FACES)
    }
    if args.json:
        bids = [{**b._asdict(), "chance": float(p), "exact": str(p)} for b, p in chances.items()]
        asked = {"hand": hand, "dice": args.dice, "wild": wild, "exactly": args.exactly}
        print(json.dumps({**asked, "bids": bids}))
        return
    claim = "exactly" if args.exactly else "at least"
    aces = "aces wild" if wild else "nothing wild"
    holding = " ".join(map(str, hand)) or "nothing"
    print(f"Chance of {claim} so many among {args.dice} dice, holding {holding}, {aces}")
    print("   " + "".join(f"{face_words(face).lower():>8}" for face in FACES))
    for quantity in quantities:
        cells = (f"{percent(chances[Bid(quantity, face)]):>8}" for face in FACES)
        print(f"{quantity:>3}{''.join(cells)}")
    print("Exact, then rounded. It takes no account of what the others have bid.")
