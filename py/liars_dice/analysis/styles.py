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
from liars_dice.bots.cast.tells import sensible_height
from liars_dice.engine.bids import Action, Call, bid_of
from liars_dice.engine.game import Game
from liars_dice.engine.odds import chance
from liars_dice.engine.rules import Rules
from liars_dice.engine.settling import next_seat
from liars_dice.engine.view import View

PATH = Path(__file__).with_name("styles.txt")
GAMES = 10
BIDS_WHAT_IT_HOLDS = ("tuppence", "bramble")
OPENS_ON_WHAT_IT_HOLDS = ("rusty", "greta")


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


def _says(view: View, number: int, kind: str) -> int:
    """1 if that character's tell says that it holds the face of this bid, and -1 if not."""
    bid, opens = view.bids[number][1], number == 0
    if kind in BIDS_WHAT_IT_HOLDS or (opens and kind in OPENS_ON_WHAT_IT_HOLDS):
        return 1
    if opens and kind == "morwen":
        return -1 if bid.quantity > sensible_height(view, bid) + 1 else 1
    if opens:
        return -(kind == "rascal" or (kind == "truffle" and bid.face == 6))
    return -(kind == "barnaby")


def _trusted(view: View, action: Action | None) -> dict[int, int]:
    """1 for the face that a move counts on, and -1 for the one that it calls."""
    if action is Call.LIAR and view.standing:
        return {view.standing.face: -1}
    return {bid.face: 1} if action and (bid := bid_of(action)) else {}


def tell_missed(
    view: View, kinds: Sequence[str], played: Action, better: Action | None
) -> str | None:
    """The character whose tell points from the move played to the better one, if any does."""
    known = {seat: kind for seat, kind in enumerate(kinds) if seat != view.seat}
    did, should = _trusted(view, played), _trusted(view, better)
    for number, (seat, bid) in reversed([*enumerate(view.bids)]):
        lacked = should.get(bid.face, 0) - did.get(bid.face, 0)
        if seat in known and lacked * _says(view, number, known[seat]) > 0:
            return known[seat]
    following = known.get(next_seat(view.dice, view.seat, view.this_round.direction))
    made, advised = bid_of(played), better and bid_of(better)
    if not advised:
        return following if made and following == "dabble" else None
    answers = {
        "dabble": made and made.quantity != advised.quantity,
        "barnaby": made and made.face != advised.face,
        "mochi": not made or chance(view, advised) < chance(view, made),
        "saffron": made and not view.bids and advised.quantity > made.quantity,
    }
    return following if following and answers.get(following) else None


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
