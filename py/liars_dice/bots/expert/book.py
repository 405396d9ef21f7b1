"""Solved strategies for the last two players. `python -m liars_dice.analysis.bookmaker` makes them.

The book is a zip file with a page for each round and seat. A page is a line of JSON, naming its
situations and the ranks that it bids; a bit for each [situation, action, hand], set if the action
is played; and a byte of weight for each bit set. The actions are those bids, then the calls.
"""

import json
import zipfile
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from liars_dice.bots.expert.ladder import Ints, hands_of, ladder_of
from liars_dice.engine.bids import Action, Call
from liars_dice.engine.rules import Rules, later_fields
from liars_dice.engine.view import View

PATH = Path(__file__).with_name("book.zip")


class Page(NamedTuple):
    situations: list[str]
    ranks: list[int]
    weights: Ints

    def to_bytes(self) -> bytes:
        head = json.dumps([self.situations, self.ranks, self.weights.shape], separators=(",", ":"))
        played = self.weights > 0
        body = np.packbits(played).tobytes() + self.weights[played].astype(np.uint8).tobytes()
        return head.encode() + b"\n" + body

    @classmethod
    def from_bytes(cls, data: bytes) -> "Page":
        head, _, body = data.partition(b"\n")
        situations, ranks, shape = json.loads(head)
        weights, packed = np.zeros(shape, np.uint8), np.frombuffer(body, np.uint8)
        played = np.unpackbits(packed, count=weights.size).reshape(shape) > 0
        weights[played] = packed[(weights.size + 7) // 8 :]
        return cls(situations, ranks, weights)


def page_name(rules: Rules, dice: tuple[int, int], palifico: bool, calza: bool, seat: int) -> str:
    """The opener's dice come first. Rules that make no difference to the round share a name."""
    parts: list[str] = [rules.aces if rules.wild(palifico) else "plain", rules.raises, rules.loss]
    if palifico:
        parts.append(f"palifico-{rules.palifico}")
    elif rules.open_aces == "never" or (rules.open_aces == "one-die" and dice[0] > 1):
        parts.append("no-opening-aces")
    if calza:
        parts.append(f"{rules.calza_prize}-{rules.calza_penalty}")
        if rules.calza_prize == "regain" and rules.dice in dice:
            parts.append(f"cap-{rules.dice}")
    return f"{'_'.join(parts)}/{dice[0]}v{dice[1]}/{seat}"


def in_full(history: tuple[int, ...]) -> str:
    """A situation in a round that was solved exactly: every rank bid so far."""
    return " ".join(map(str, history))


def in_brief(bids: int, standing: int) -> str:
    """A situation in a longer round: the standing bid, and whether this seat has answered one."""
    return f"{'first' if bids <= 2 else 'later'} {standing}"


@lru_cache(maxsize=64)
def _page(name: str) -> Page | None:
    with zipfile.ZipFile(PATH) as book:
        return Page.from_bytes(book.read(name)) if name in book.namelist() else None


def covers(rules: Rules) -> bool:
    """Whether a round under these rules can have a page."""
    return not later_fields(rules)


def look_up(view: View) -> dict[Action, int]:
    """The weight of each action in the solved strategy. Empty if the book does not go here."""
    rivals = [held for seat, held in enumerate(view.dice) if held and seat != view.seat]
    if len(rivals) != 1 or not covers(view.rules):
        return {}
    ladder, seat = ladder_of(view.rules, sum(view.dice), view.palifico), len(view.bids) % 2
    dice = (rivals[0], len(view.hand)) if seat else (len(view.hand), rivals[0])
    calls = ladder.calls(len(view.dice))
    page = _page(page_name(view.rules, dice, view.palifico, Call.CALZA in calls, seat))
    if page is None:
        return {}
    history = tuple(ladder.rank[bid] for _, bid in view.bids)
    situation = in_full(history)
    if history and situation not in page.situations:
        situation = in_brief(len(history), history[-1])
    if situation not in page.situations:
        return {}
    hand = hands_of(len(view.hand), view.wild).row[tuple(sorted(view.hand))]
    weights = page.weights[page.situations.index(situation), :, hand].tolist()
    actions: list[Action] = [*(ladder.bids[rank] for rank in page.ranks), *calls]
    return {action: weight for action, weight in zip(actions, weights, strict=True) if weight}
