"""The habits of each kind of rival, as the expert would have learned them by watching.

`python -m liars_dice.analysis.styles` measures them again, as a change to a bot requires.
"""

import json
import pkgutil
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import cast

from liars_dice import bots
from liars_dice.arena.games import next_move
from liars_dice.bots.appraisal import Evaluator
from liars_dice.engine.game import Game
from liars_dice.engine.rules import Rules
from liars_dice.engine.settling import next_seat
from liars_dice.engine.view import View

PATH = Path(__file__).with_name("styles.txt")
GAMES = 10
SHOWN_BY_OPENING = ("truffle", "morwen", "rusty", "rascal", "greta")
SHOWN_BY_BIDDING = ("tuppence", "barnaby", "bramble")
SHOWN_BY_ANSWERING = ("dabble", "mochi", "saffron")


@cache
def _measured() -> dict[str, bots.Habits]:
    # In the page the package is a zip, where no path leads.
    return dict(json.loads(pkgutil.get_data("liars_dice.analysis", PATH.name) or b"{}"))


def habits_of(kinds: Sequence[str]) -> dict[int, bots.Habits]:
    """By seat. A kind that has not been measured is a stranger."""
    return {seat: _measured()[kind] for seat, kind in enumerate(kinds) if kind in _measured()}


def judge_for(habits: Mapping[int, bots.Habits] | None) -> Evaluator:
    return cast(Evaluator, bots.named("expert", habits=habits)) if habits else bots.evaluator()


def judge_knowing(kinds: Sequence[str], seat: int) -> Evaluator:
    """It knows the style of each of that seat's rivals."""
    return judge_for(habits_of([kind * (n != seat) for n, kind in enumerate(kinds)]))


def tell_in_play(view: View, kinds: Sequence[str]) -> str | None:
    """The character whose tell bears on this turn, the latest bidder's first."""
    bidders = [seat for seat, _bid in view.bids]
    following = next_seat(view.dice, view.seat, view.this_round.direction)
    telling = (
        *((seat, SHOWN_BY_BIDDING) for seat in reversed(bidders)),
        *((seat, SHOWN_BY_OPENING) for seat in bidders[:1]),
        (following, SHOWN_BY_ANSWERING),
    )
    known = dict(enumerate(kinds))
    return next((known[n] for n, who in telling if n != view.seat and known.get(n) in who), None)


def _watched(kind: str) -> bots.Habits:
    habits: bots.Habits = {}
    for number in range(GAMES):
        table = [*map(bots.named, (kind, "rusty", "morwen", "mochi")[: 2 + number % 3])]
        game = Game.start(Rules(), players=len(table), seed=f"rivals/{kind}/{number}")
        while game.turn is not None and game.dice[0]:
            seat, action = next_move(game, table)
            game = game.play(action, seat)
        habits = bots.habits(game.view(0), 0, habits)
    return {name: [round(n, 1) for n in counts] for name, counts in habits.items()}


if __name__ == "__main__":
    found = {kind: _watched(kind) for kind in (*bots.STYLES, *bots.characters())}
    PATH.write_text(json.dumps(found, separators=(",", ":")) + "\n", "utf-8")
