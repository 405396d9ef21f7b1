"""liars-dice puzzle: positions with one clearly best kind of answer."""

import argparse
import json
from itertools import islice
from textwrap import fill

from tqdm import tqdm

from liars_dice import bots
from liars_dice.analysis.puzzles import puzzles
from liars_dice.analysis.results import Puzzle
from liars_dice.app.coach.advice import why
from liars_dice.app.ui.names import company
from liars_dice.cli.rule_flags import add_rule_flags, rules_from
from liars_dice.engine.dealing import fresh_seed
from liars_dice.engine.game import Game
from liars_dice.engine.records import spell_action
from liars_dice.engine.setup import check_seed
from liars_dice.engine.view import action_from_data

MOST = 10_000
WIDTH = 90


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "example: liars-dice puzzle --seed tavern --count 5"
    parser.add_argument("--seed", metavar="S", help="the same seed gives the same puzzles")
    parser.add_argument("--count", type=int, default=5, metavar="N", help="default 5")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_rule_flags(parser)


def run(args: argparse.Namespace) -> None:
    if not 1 <= args.count <= MOST:
        raise ValueError(f"--count must be from 1 to {MOST:,}, not {args.count}.")
    rules, seed = rules_from(args), fresh_seed() if args.seed is None else check_seed(args.seed)
    search = islice(puzzles(rules, seed, bots.evaluator()), args.count)
    found = list(tqdm(search, "Searching", args.count, unit="puzzle", leave=False, disable=None))
    if args.json:
        kept = ({k: v for k, v in p.items() if k != "trap"} | {"why": _why(p)} for p in found)
        print(json.dumps(list(kept), indent=2))
    else:
        questions = (_question(number, puzzle) for number, puzzle in enumerate(found, 1))
        answers = (_answer(number, puzzle) for number, puzzle in enumerate(found, 1))
        print("\n\n".join([f"Puzzles from the seed {seed}", *questions, "Answers", *answers]))


def _why(puzzle: Puzzle) -> str | None:
    game = Game.from_record(puzzle["record"])
    return why(company(game.seats), game.view(puzzle["seat"]), puzzle["trap"])


def _question(number: int, puzzle: Puzzle) -> str:
    game = Game.from_record(puzzle["record"])
    view, players = game.view(puzzle["seat"]), company(game.seats)
    others = (f"{who.name} {view.dice[n]}" for n, who in enumerate(players) if n != view.seat)
    hand = " ".join(map(str, sorted(view.hand)))
    moves = (f"   {players[n].name}: {spell_action(move)}" for n, move in view.this_round.moves)
    return "\n".join([f"{number}. You hold {hand}. Other dice: {', '.join(others)}.", *moves])


def _answer(number: int, puzzle: Puzzle) -> str:
    answers = ", or ".join(spell_action(action_from_data(answer)) for answer in puzzle["answers"])
    return fill(f"{number}. {answers}. The trap: {_why(puzzle)}", WIDTH, subsequent_indent="   ")
