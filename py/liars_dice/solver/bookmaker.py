"""Makes the expert's book again: python -m liars_dice.solver.bookmaker [RULESET ...]"""

import argparse
import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import NamedTuple

import numpy as np

from liars_dice.arena.pool import spread
from liars_dice.bots.expert.book import PATH, Page, covers, in_brief, in_full, page_name
from liars_dice.bots.expert.duel_index import Flags, Floats, Ints, ranked_bids
from liars_dice.engine.bids import Call
from liars_dice.engine.rules import PRESETS, Rules
from liars_dice.files import write_whole
from liars_dice.solver.duel import Duel, History
from liars_dice.solver.exact import Solver
from liars_dice.solver.long_duel import LongDuel

IN_FULL = 2
"""Rounds with no more dice than this are solved exactly."""
MOST_DICE = 3
"""In each hand, but for duels under these:"""
TO_FULL_HANDS = ("classic", "bar", "cacho")
THOROUGH = ("classic",)
"""These get more steps and finer chances, which there is not room to give to all."""
WARY_TO = 8
"""With up to this many dice, they also get a wary rival, which takes up to six times as long."""
# A chance is stored as a whole number of these parts. Coarse ones lose the rarer bluffs.
FINE_PARTS, COARSE_PARTS = 200, 16


class Round(NamedTuple):
    rules: Rules
    dice: tuple[int, int]
    palifico: bool
    seats: int = 2

    def name(self, seat: int) -> str:
        calls = ranked_bids(self.rules, sum(self.dice), self.palifico).calls(self.seats)
        return page_name(self.rules, self.dice, self.palifico, Call.CALZA in calls, seat)


def rounds(presets: Iterable[str] = PRESETS) -> list[Round]:
    """Each round that the book has for these rulesets, once."""
    found = []
    for name in presets:
        if not covers(rules := Rules.preset(name)):
            continue
        few = range(1, MOST_DICE + 1)
        held = range(1, rules.dice + 1) if name in TO_FULL_HANDS else few
        hands = [(rules.dice, rules.dice)] if rules.lives else product(held, held)
        found += [Round(rules, (first, second), False) for first, second in hands]
        if rules.calza == "from-half":
            found += [
                Round(rules, (first, second), False, 4) for first, second in product(few, few)
            ]
        if rules.palifico and not rules.palifico_limited:
            found += [Round(rules, (rules.palifico, second), True) for second in held]
    return list({round_.name(0): round_ for round_ in found}.values())


def _rounded(strategy: Floats, parts: int) -> Ints:
    """[..., action, hand] in whole parts. Slivers, left by CFR's early steps, are dropped."""
    kept = strategy * (strategy >= np.minimum(0.6 / parts, strategy.max(axis=-2, keepdims=True)))
    running = np.cumsum(kept / kept.sum(axis=-2, keepdims=True), axis=-2)
    weights: Ints = np.diff(np.round(running * parts), prepend=0, axis=-2).astype(np.uint8)
    return weights


def exact_page(solver: Solver, seat: int) -> Page:
    """Only the situations that this seat's own play can lead to."""
    duel = solver.duel
    top = duel.ranked.top

    def walk(history: History, possible: Flags) -> Iterator[tuple[str, Ints]]:
        player = len(history) % 2
        raises = duel.raises[player][duel.standing(history)]
        if player != seat:
            for rank in raises:
                yield from walk((*history, rank), possible)
            return
        weights = np.zeros((top + len(duel.calls), len(possible)), np.uint8)
        calls = range(top, len(weights)) if history else ()
        weights[[*raises, *calls]] = _rounded(solver.strategy(history), FINE_PARTS) * possible
        yield in_full(history), weights
        for rank in raises:
            if weights[rank].any():
                yield from walk((*history, rank), weights[rank] > 0)

    rows = dict(walk((), np.ones(len(duel.hands[seat].chance), bool)))
    return Page(list(rows), list(range(top)), np.stack(list(rows.values())))


def long_page(trained: LongDuel, parts: int = COARSE_PARTS) -> Page:
    opening, first, later = (_rounded(table, parts) for table in trained.strategies())
    cut, ranks = trained.cut, trained.ranks.tolist()

    def reachable(own_bids: Ints) -> Flags:
        """[standing, 1, hand]: a standing bid must be above one that this hand would make."""
        lowest: Ints = own_bids[:, :cut].any(axis=0).argmax(axis=0)
        return np.arange(cut)[:, None, None] > lowest

    situations = [in_brief(bids, rank) for bids in (1, 3) for rank in ranks]
    if trained.hero == 1:
        return Page(situations, ranks, np.concatenate([first, later * reachable(first)]))
    first = first * reachable(opening)
    opening = np.pad(opening, ((0, 0), (0, first.shape[1] - cut), (0, 0)))
    weights = np.concatenate([opening, first, later * reachable(first)])
    return Page([in_full(()), *situations], ranks, weights)


def solve(round_: Round) -> list[Page]:
    """A page for each seat."""
    duel = Duel(
        round_.rules, round_.dice, palifico=round_.palifico, seats=round_.seats, for_table=True
    )
    total = sum(round_.dice)
    if total <= IN_FULL:
        solver = Solver(duel)
        for _ in solver.run(target=0.00005, steps=3000):
            pass
        return [exact_page(solver, seat) for seat in (0, 1)]
    thorough = round_.name(0) in {each.name(0) for each in rounds(THOROUGH)}
    pages = []
    for seat in (0, 1):
        # The opener's page gains almost nothing from it.
        trained = LongDuel(duel, seat, wary=thorough and seat == 1 and total <= WARY_TO)
        while trained.steps < (300 if total <= 6 else 240 if thorough else 150):
            trained.step()
        pages.append(long_page(trained, FINE_PARTS if thorough else COARSE_PARTS))
    return pages


def _write(pages: Mapping[str, bytes]) -> None:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as book:
        for name in (round_.name(seat) for round_ in rounds() for seat in (0, 1)):
            if name in pages:
                # A bare ZipInfo has a fixed date, so the same pages make the same file.
                book.writestr(zipfile.ZipInfo(name), pages[name])
    write_whole(PATH, packed.getvalue())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", metavar="RULESET", help="default all of them")
    parser.add_argument("--skip", type=int, default=0, help="rounds that a stopped run had made")
    parser.add_argument("--jobs", type=int, help="processes; default one a core")
    args = parser.parse_args()
    if unknown := set(args.presets) - set(PRESETS):
        parser.error(f"choose from {', '.join(PRESETS)}, not {', '.join(sorted(unknown))}")
    every, pages = rounds(args.presets or PRESETS), {}
    if PATH.exists():
        with zipfile.ZipFile(PATH) as book:
            pages = {name: book.read(name) for name in book.namelist()}
    wanted = every[args.skip :]
    made = zip(wanted, spread(solve, wanted, args.jobs), strict=True)
    for number, (round_, solved) in enumerate(made, args.skip + 1):
        pages |= {round_.name(seat): page.to_bytes() for seat, page in enumerate(solved)}
        _write(pages)
        print(f"{number} of {len(every)}: {round_.name(0).rpartition('/')[0]}", flush=True)
    print(f"Wrote {PATH}: {PATH.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
