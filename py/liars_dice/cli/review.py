"""liars-dice review: judge each decision in a recorded game."""

import argparse
import json
import sys
from contextlib import nullcontext
from textwrap import fill

from tabulate import tabulate
from tqdm import tqdm

from liars_dice.analysis.results import Decision, Summary
from liars_dice.analysis.review import review
from liars_dice.app.coach.advice import why
from liars_dice.app.coach.review.words import verdict
from liars_dice.app.ui.names import company
from liars_dice.engine.game import Game, open_record, positions
from liars_dice.engine.records import MAX_SIZE, spell_action
from liars_dice.engine.setup import OWN_BOT, PERSON
from liars_dice.engine.view import ActionData, action_from_data, action_to_data

WIDTH = 90
COLUMNS = {
    "Round": "",
    "Hand": "",
    "Facing": "",
    "Played": "",
    "Plain": ".0%",
    "Read": ".0%",
    "Win": ".1%",
    "Best": "",
    "Its win": ".1%",
    "Cost": ".1f",
    "Grade": "",
}
"""Each heading, and the format of the numbers under it."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "example: liars-dice review game.txt --seat 0"
    parser.add_argument("file", metavar="FILE", help="a game's record, or - for standard input")
    parser.add_argument(
        "--seat", type=int, metavar="N", help="counting from 0; default the first person or own bot"
    )
    parser.add_argument(
        "--known-styles", action="store_true", help="judge as if the player knew how each bot plays"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> None:
    game, doubt = open_record(_read(args.file))
    if doubt:
        print(f"liars-dice review: {doubt}", file=sys.stderr)
    kinds = [seat.kind for seat in game.seats]
    yours = (kinds.index(kind) for kind in (PERSON, OWN_BOT) if kind in kinds)
    seat = next(yours, 0) if args.seat is None else args.seat
    items = []
    with tqdm(desc="Reviewing", total=100, unit="%", leave=False, disable=None) as bar:
        for item in review(game, seat, styles=kinds if args.known_styles else ()):
            items.append(item)
            bar.update(round(100 * item["progress"]) - bar.n)
    summary = items[-1]["summary"]
    decisions = [item["decision"] for item in items if "decision" in item]
    before, players = list(positions(game)), company(game.seats, False)
    whys = {d["move"]: why(players, before[d["move"]].view(seat), d) for d in decisions}
    if args.json:
        chances = [item["chances"] for item in items if "chances" in item]
        told = [{**decision, "why": whys[decision["move"]]} for decision in decisions]
        result = {"seat": seat, "summary": summary, "decisions": told, "chances": chances}
        print(json.dumps(result, indent=2))
    else:
        print(_report(game, seat, summary, decisions, whys))


def _read(path: str) -> bytes:
    """One byte past the limit is enough for a record to be refused as too long."""
    if path == "-" and sys.stdin is None:
        raise ValueError("Standard input is closed. Pipe a record in, or name a file.")
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
            return file.read(MAX_SIZE + 1)
    except OSError as error:
        raise ValueError(f"Cannot read {path!r}: {error.strerror}.") from None


def _action(action: ActionData) -> str:
    """As a record has it, without the verb."""
    return spell_action(action_from_data(action)).split(" ", 1)[-1]


def _table(game: Game, seat: int, decisions: list[Decision]) -> str:
    before, moves = list(positions(game)), game.moves
    rows = []
    for decision in decisions:
        hand = "".join(map(str, sorted(before[decision["move"]].view(seat).hand))) or "-"
        opening = decision["standing_plain"] is None
        facing = "-" if opening else _action(action_to_data(moves[decision["move"] - 1][1]))
        plain, read = decision["plain"], decision["read"]
        if plain is None:
            plain, read = decision["standing_plain"], decision["standing_read"]
        best = [(_action(option["action"]), option["win"]) for option in decision["best"]]
        rows.append(
            (
                *(decision["round"], hand, facing, _action(decision["played"])),
                *(plain, read, decision["win"]),
                *(best[0] if best else ("wait", None)),
                *(100 * decision["cost"], decision["grade"]),
            )
        )
    formats = list(COLUMNS.values())
    return tabulate(rows, list(COLUMNS), "plain", formats, numalign="right", missingval="-")


def _report(
    game: Game, seat: int, summary: Summary, decisions: list[Decision], whys: dict[int, str | None]
) -> str:
    if not decisions:
        return f"Seat {seat} made no move in this game."
    lines = [
        f"Seat {seat} went from a {summary['start']:.0%} chance of winning"
        f" to {summary['result']:.0%}{'' if game.turn is None else ' so far'}.",
        *map(" ".join, verdict(summary, company(game.seats, False)[seat])),
    ]
    errors = [d for d in decisions if d["grade"] in ("inaccuracy", "mistake")]
    if costliest := sorted(errors, key=lambda decision: -decision["cost"])[:3]:
        lines += ["", "Costliest decisions", _table(game, seat, costliest)]
        for decision in costliest:
            lines += ["", fill(f"Round {decision['round']}: {whys[decision['move']]}", WIDTH)]
    lines += [
        "",
        "Every decision",
        _table(game, seat, decisions),
        "",
        "Plain and Read: the chance that the bid made or called is true, before and after reading",
        "the bids. Win: the chance of winning the table. All but Plain are estimates.",
    ]
    return "\n".join(lines)
