"""The lessons' positions. They are found beforehand, so that a lesson starts at once.

Each lesson has two shelves, whose positions need different answers. On the first the idea changes
the move. The second catches a player who has only learned to make that move every time.
"""

import pkgutil
import random
from functools import cache

from liars_dice.app.learn.lessons.course import Lesson, rules_of
from liars_dice.engine.bids import Bid
from liars_dice.engine.table import Table
from liars_dice.engine.view import View

FILE = "positions.txt"
"""A line is a shelf, each seat's dice, seat 0's hand and the bids: `aces/0 435 1126 3x4 5x4`."""
RUN = 3
"""So many right answers in a row pass a lesson."""


def start(lesson: Lesson, dice: list[int], bids: int) -> Table:
    """Seat 0 is on turn after so many bids."""
    return Table.start(rules_of(lesson), dice, -bids % len(dice), palifico=lesson == "palifico")


def written(view: View) -> str:
    bids = (f"{bid.quantity}x{bid.face}" for _seat, bid in view.bids)
    return " ".join(["".join(map(str, view.dice)), "".join(map(str, sorted(view.hand))), *bids])


def _read(lesson: Lesson, dice: str, hand: str, *bids: str) -> View:
    table = start(lesson, [*map(int, dice)], len(bids))
    for quantity, face in (bid.split("x") for bid in bids):
        table = table.play(Bid(int(quantity), int(face)))
    return View.holding(table, 0, [*map(int, hand)])


@cache
def shelf(lesson: Lesson, kind: int) -> list[View]:
    # In the page the package is a zip, where no path leads.
    text = (pkgutil.get_data("liars_dice.app.learn.lessons", FILE) or b"").decode()
    lines = map(str.split, text.splitlines())
    return [_read(lesson, *words) for on, *words in lines if on == f"{lesson}/{kind}"]


def example(lesson: Lesson) -> View:
    return shelf(lesson, 0)[0]


def practice(lesson: Lesson, seed: str, attempt: int) -> list[View]:
    """One run, from both shelves and in any order. The next attempt goes on to other positions."""
    rng = random.Random(seed)
    shelves = [shelf(lesson, 0)[1:], shelf(lesson, 1)]
    first, second = (rng.sample(each, len(each)) for each in shelves)
    run = [first[((RUN - 1) * attempt + n) % len(first)] for n in range(RUN - 1)]
    run.insert(random.Random(f"{seed}/{attempt}").randrange(RUN), second[attempt % len(second)])
    return run
