"""A game of each ruleset, with what every seat knows at each move, so that a diff shows a leak.

Write them again with: python tests/engine/playthroughs.py
"""

from collections import Counter
from pathlib import Path

from liars_dice import Bid, Call, Game, Reroll
from liars_dice.engine.game import positions
from liars_dice.engine.records import spell_action
from liars_dice.engine.rules import PRESETS

FOLDER = Path(__file__).with_name("playthroughs")
FIXTURES = Path(__file__).parents[1] / "fixtures"
NAMES = [*PRESETS, "interrupts"]
KEY = """\
# Before each move, a line for each seat: every cup as it sees it, with ? for a hidden die and - for
# a seat that is out, and then what it may do. "dice" is the truth.
"""


def _cups(known, dice):
    return " ".join(
        "".join(map(str, hand)).ljust(held, "?") or "-"
        for hand, held in zip(known, dice, strict=True)
    )


def _choices(view):
    actions = view.legal_actions()
    bids = [action for action in actions if isinstance(action, Bid)]
    kinds = Counter(type(action) for action in actions)
    said = [f"{len(bids)} bids from {spell_action(bids[0])[5:]}"] if bids else []
    said += [f"{kinds[Reroll]} re-rolls"] * bool(kinds[Reroll])
    return ", ".join(said + [a.value for a in actions if not isinstance(a, Bid | Reroll)])


def playthrough(name):
    [record] = FIXTURES.glob(f"v*/{name}.txt")
    game = Game.from_record(record.read_bytes())
    lines = [KEY]
    for position, (mover, action) in zip(positions(game), game.moves, strict=False):
        seats = range(len(position.dice))
        if not position.this_round.moves:
            lives = f", lives {' '.join(map(str, position.lives))}" * bool(position.lives)
            lines.append(f"round {position.round}{', palifico' * position.palifico}{lives}")
            lines.append(f"    dice  {_cups(position.hands, position.dice)}")
        for view in map(position.view, seats):
            cups = _cups(map(view.sees, seats), view.dice)
            lines.append(f"    {view.seat}     {cups}  {_choices(view)}".rstrip())
        lines.append(f"{mover} {spell_action(action)}")
        if isinstance(action, Call):
            reveal = game.reveals[position.round - 1]
            changes = " ".join(f"{change:+}" for change in reveal.changes)
            lines.append(
                f"reveal {_cups(reveal.hands, position.dice)}, count {reveal.count}, {changes}\n"
            )
    return "\n".join([*lines, f"winner {game.winner}", ""])


if __name__ == "__main__":
    for name in NAMES:
        (FOLDER / f"{name}.txt").write_text(playthrough(name), "utf-8")
