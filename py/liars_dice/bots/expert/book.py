"""Solved strategies for the last two players. `python -m liars_dice.solver.bookmaker` makes them.

The book is a zip file with a page for each round and seat. A page is two zlib streams, which pack
better apart. The first has a line of JSON, naming its situations and the ranks that it bids, and a
bit for each [action, situation, hand] that is played. The second has a byte of weight for each such
bit, but for a hand's last action, which takes the rest. The actions are those bids, then the calls.
"""

import json
import zipfile
import zlib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from liars_dice.bots.expert.duel_index import Flags, Floats, Ints, RankedBids, hands_of, ranked_bids
from liars_dice.engine.bids import FULL_HAND, Action, Call
from liars_dice.engine.round import Bids
from liars_dice.engine.rules import Rules
from liars_dice.engine.table import Table
from liars_dice.engine.view import View

PATH = Path(__file__).with_name("book.zip")


class Page(NamedTuple):
    situations: list[str]
    ranks: list[int]
    weights: Ints
    """[situation, action, hand]. All hands that get to a situation have the same total."""

    def to_bytes(self) -> bytes:
        weights = self.weights.swapaxes(0, 1)
        head = [self.situations, self.ranks, weights.shape, int(weights.sum(axis=0).max())]
        line, played = json.dumps(head, separators=(",", ":")).encode(), weights > 0
        marks = line + b"\n" + np.packbits(played, axis=2).tobytes()
        told = weights[played & ~_last(played)].astype(np.uint8).tobytes()
        return zlib.compress(marks, 9) + zlib.compress(told, 9)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Page":
        first = zlib.decompressobj()
        line, _, bits = first.decompress(data).partition(b"\n")
        situations, ranks, shape, whole = json.loads(line)
        packed = np.frombuffer(bits, np.uint8).reshape(*shape[:2], -1)
        played = np.unpackbits(packed, axis=2, count=shape[2]) > 0
        weights, last = np.zeros(shape, np.uint8), _last(played)
        weights[played & ~last] = np.frombuffer(zlib.decompress(first.unused_data), np.uint8)
        weights += last * (whole - weights.sum(axis=0, dtype=np.uint8))
        return cls(situations, ranks, weights.swapaxes(0, 1))


def _last(played: Flags) -> Flags:
    last, later = played.copy(), np.zeros_like(played[0])
    for action in last[::-1]:
        action &= ~later
        later |= action
    return last


def page_name(rules: Rules, dice: tuple[int, int], palifico: bool, calza: bool, seat: int) -> str:
    """The opener's dice come first. Rules that make no difference to the round share a name."""
    wild = rules.wild(palifico)
    parts: list[str] = [rules.aces if wild else "plain", rules.raises, rules.loss]
    if palifico:
        parts.append(f"palifico-{rules.palifico}")
    elif rules.open_aces == "never" or (rules.open_aces == "one-die" and dice[0] > 1):
        parts.append("no-opening-aces")
    if calza:
        parts.append(f"{rules.calza_prize}-{rules.calza_penalty}")
        if rules.calza_prize == "regain" and rules.dice in dice:
            parts.append(f"cap-{rules.dice}")
    others = {
        "false-starts": rules.open_aces == "free" and not palifico,
        "aces-high": rules.aces == "high" and not wild,
        rules.plain_ones: rules.plain_ones != "never" and wild,
        "from-seats": rules.opening == "seats",
        "bonuses": rules.bonuses and FULL_HAND in dice,
        "obliged": rules.palifico_sight == "chosen" and palifico,
        "lives": rules.lives and (calza or rules.loss == "difference"),
    }
    parts += [part for part, matters in others.items() if matters]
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
    """Whether a round under these rules can have a page. Dice on show would need too many."""
    return not rules.reroll


class Entry(NamedTuple):
    """The moves that some hand makes in one situation."""

    actions: list[Action]
    weights: Ints
    """[action, hand]"""
    chances: Floats


class Chapter:
    """A page, opened for one seat of one round."""

    def __init__(self, page: Page, ranked: RankedBids, calls: list[Call]) -> None:
        self._page, self._ranked = page, ranked
        self._actions: list[Action] = [*(ranked.bids[rank] for rank in page.ranks), *calls]
        self._rows = {situation: row for row, situation in enumerate(page.situations)}
        self._entries: dict[int, Entry] = {}

    def entry(self, bids: Bids) -> Entry | None:
        history = self._ranked.history(bid for _, bid in bids)
        row = self._rows.get(in_full(history))
        if row is None and history:
            row = self._rows.get(in_brief(len(history), history[-1]))
        if row is None:
            return None
        if row not in self._entries:
            made = np.flatnonzero(self._page.weights[row].any(axis=1))
            weights = self._page.weights[row, made]
            chances = weights / np.maximum(weights.sum(axis=0), 1)
            self._entries[row] = Entry([self._actions[at] for at in made], weights, chances)
        return self._entries[row]


def chapter_for(table: Table, seat: int) -> Chapter | None:
    """None if the book does not have this round."""
    rivals = [held for other, held in enumerate(table.dice) if held and other != seat]
    if len(rivals) != 1 or not covers(table.rules):
        return None
    ranked = ranked_bids(table.rules, sum(table.dice), table.palifico)
    second = (len(table.bids) + (table.turn != seat)) % 2
    dice = (rivals[0], table.dice[seat]) if second else (table.dice[seat], rivals[0])
    calls = ranked.calls(len(table.dice))
    page = _page(page_name(table.rules, dice, table.palifico, Call.CALZA in calls, second))
    return page and Chapter(page, ranked, calls)


def look_up(view: View) -> dict[Action, int]:
    """The weight of each action in the solved strategy. Empty if the book does not go here."""
    chapter = chapter_for(view.table, view.seat)
    if not (entry := chapter and chapter.entry(view.bids)):
        return {}
    hand = hands_of(view.dice[view.seat]).row[tuple(sorted(view.hand))]
    weights = entry.weights[:, hand].tolist()
    return {action: each for action, each in zip(entry.actions, weights, strict=True) if each}
