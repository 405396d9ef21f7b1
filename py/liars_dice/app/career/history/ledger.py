"""Past games and their statistics, from the saves' summaries alone."""

from collections.abc import Iterable
from typing import NamedTuple

from liars_dice.app.career.rows import Row, row_from
from liars_dice.app.store.saves import UNCOUNTED
from liars_dice.engine.setup import PERSON


class Ledger(NamedTuple):
    rows: list[Row]
    """Newest first."""
    unreadable: int
    wins: tuple[int, int]
    by_opponent: dict[str, tuple[int, int]]
    calls: tuple[int, int]
    bluffs: tuple[int, int]
    your_faces: list[int]
    their_faces: list[int]


def _once_a_deal(rows: list[Row]) -> list[Row]:
    """Two devices can each play one deal unawares. The later result is then a replay."""
    dealt: set[str] = set()
    marked = []
    for row in rows:
        if row.decided and not row.marks & UNCOUNTED:
            if row.deal in dealt:
                row = row._replace(marks=row.marks | {"replayed"})
            dealt.add(row.deal)
        marked.append(row)
    return marked


def ledger(entries: Iterable[object], set_aside: frozenset[str]) -> Ledger:
    found = [row_from(stored) for stored in entries]
    rows = [row for row in found if row and row.id not in set_aside]
    rows = _once_a_deal(sorted(rows, key=lambda row: (row.updated, row.id)))[::-1]
    counted = [row for row in rows if row.figures and not row.marks & UNCOUNTED]
    by_opponent: dict[str, tuple[int, int]] = {}
    for row in counted:
        for kind in sorted({seat.kind for seat in row.seats} - {PERSON}):
            won, played = by_opponent.get(kind, (0, 0))
            by_opponent[kind] = won + (row.place == 1), played + 1
    sums = [sum(column) for column in zip(*(r.figures for r in counted), strict=True)] or [0] * 16
    wins = sum(row.place == 1 for row in counted), len(counted)
    calls, bluffs = (sums[0], sums[1]), (sums[2], sums[3])
    unreadable = len(found) - len(rows)
    return Ledger(rows, unreadable, wins, by_opponent, calls, bluffs, sums[4:10], sums[10:])
