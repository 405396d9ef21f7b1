"""Finds the positions that only a lesson's idea gets right, and where the expert agrees."""

import random
from collections.abc import Callable, Iterator

from liars_dice import bots
from liars_dice.analysis.grading import grade_moves
from liars_dice.app.coach.sums import spare
from liars_dice.app.learn.lessons import course, positions
from liars_dice.app.learn.lessons.course import Lesson, best_raise
from liars_dice.bots.appraisal import Evaluator
from liars_dice.bots.counter import BOT as CARD
from liars_dice.bots.counter import Choice, Counter
from liars_dice.bots.counting import FEW, ONE, THIRD, count
from liars_dice.engine.bids import ACE, FACES, Action, Bid, Call
from liars_dice.engine.view import View, legal_bids

SIZES = (13, 6)
"""Of a lesson's two shelves: the example, and six runs."""
MOST_DEALS = 100_000
AHEAD = 0.05
"""The least that a lesson's move gains over the tempting one, as a share of the round's stake."""
RIVALS = ("counter", "steady", "bold")
Tempting = list[Action] | None
"""The moves of a player without the idea, which the expert must value less. None is no use."""


class _Deaf(Counter):
    """Goes by its own dice and a third of the rest."""

    def total(self, view: View, bid: Bid) -> int:
        found = count(view, bid)
        return ONE * found.held + found.share


class _Aceless(Counter):
    def choices(self, view: View) -> list[Choice]:
        return [each for each in super().choices(view) if each.raises[0].face != ACE]


def _deal(lesson: Lesson, rng: random.Random) -> View | None:
    """None if someone calls first. Until the lesson on the last dice, no bidder is short."""
    bids = 0 if lesson in ("counting", "opening", "bluffing") else rng.randint(1, 4)
    if lesson == "last-dice":
        dice = rng.choice([[1, 1], [1, 2], [2, 1]])
    elif lesson == "calza":
        dice = [rng.randint(2, 4), rng.randint(1, 2), rng.randint(1, 3)]
    else:
        dice = [rng.randint(FEW + (bids > 0), 5) for _seat in range(rng.randint(2, 4))]
    if lesson == "palifico":
        if not (opener := -bids % len(dice)):
            return None
        dice[opener] = 1
    hands = tuple(tuple(rng.choices(FACES, k=size)) for size in dice)
    table = positions.start(lesson, dice, bids)
    for _turn in range(bids):
        assert table.turn is not None
        view, rival = View.of(table, table.turn, hands), bots.named(rng.choice(RIVALS))
        move = rival.choose(view, rng) if table.turn else CARD.honestly(view)
        if not isinstance(move, Bid):
            return None
        table = table.play(move)
    return View.of(table, 0, hands)


def _is_plain(lesson: Lesson, view: View) -> bool:
    """No two raises nearly tie, no sum lands on the line, and nothing needs a later lesson."""
    spares = sorted((choice.spare for choice in CARD.choices(view)), reverse=True)
    if not spares:
        return False
    bids = not isinstance(course.answers(lesson, view)[0], Call)
    if bids and spares[1:] and spares[0] - spares[1] < THIRD:
        return False
    if best_raise(view).face == ACE and lesson in ("opening", "reading", "calling"):
        return False
    if (standing := view.standing) is None:
        return True
    on_the_line = spare(view, standing) + spares[0] == CARD.limit(view)
    return not (on_the_line or standing.face == ACE)


def _needs_listening(view: View) -> bool:
    """The card raises, and a player who ignores the bids would do something else."""
    return CARD.honestly(view) not in (Call.LIAR, _Deaf().honestly(view))


def _fools_thirds(view: View) -> bool:
    """Whether one who calls above a third of all dice, or else bids their best face, goes wrong."""
    assert view.standing is not None
    move = CARD.honestly(view)
    if 3 * view.standing.quantity > sum(view.dice):
        return move is not Call.LIAR
    return not isinstance(move, Bid) or move.face != course.whole_count(view).face


def _counting(view: View, kind: int) -> Tempting:
    total = course.whole_count(view).quantity
    fits = total in (course.COUNTS[2:], course.COUNTS[:2])[kind] and total > sum(view.dice) / 3
    return [] if fits and ACE in view.hand and view.unseen % 3 == 0 else None


def _opening(view: View, kind: int) -> Tempting:
    bid = CARD.honestly(view)
    assert isinstance(bid, Bid)
    fits = bid.quantity > 3 if kind == 0 else 1 < bid.quantity <= 3
    return [] if fits and bid.quantity < course.whole_count(view).quantity else None


def _reading(view: View, kind: int) -> Tempting:
    move, faces = CARD.honestly(view), [bid.face for seat, bid in view.bids if seat]
    if not isinstance(move, Bid) or move == course.whole_count(view):
        return None
    if kind == 1:
        return [] if move.face not in faces and move != legal_bids(view)[0] else None
    deaf = _Deaf().honestly(view)
    if not isinstance(deaf, Bid) or deaf.face in (ACE, move.face):
        return None
    return [deaf] if move.face in faces and _fools_thirds(view) else None


def _calling(view: View, kind: int) -> Tempting:
    """The last bid is a little short on both shelves, so only the raise's spare can decide."""
    if not view.standing or not -ONE <= spare(view, view.standing) < 0:
        return None
    if kind == 0:
        return [best_raise(view)] if CARD.honestly(view) is Call.LIAR else None
    return [Call.LIAR] if _needs_listening(view) and _fools_thirds(view) else None


def _aces(view: View, kind: int) -> Tempting:
    move, aces = CARD.honestly(view), [bid for bid in legal_bids(view) if bid.face == ACE]
    if not isinstance(move, Bid) or not aces or not _Aceless().choices(view):
        return None
    if kind == 0:
        return [_Aceless().honestly(view)] if move.face == ACE else None
    fits = move.face != ACE and move != legal_bids(view)[0] and _needs_listening(view)
    return [aces[0]] if fits else None


def _bluffing(view: View, kind: int) -> Tempting:
    """The faces are really lacking, so there is no ace. The shelves have no answer in common."""
    bids = course.bluffs(view)
    lacking = not count(view, bids[0]).held
    fits = all((bid.face in (3, 5), bid.face in (2, 4, 6))[kind] for bid in bids)
    return [] if lacking and fits and (kind == 1 or bids[0].quantity > 1) else None


def _last_dice(view: View, kind: int) -> Tempting:
    assert view.standing is not None
    if kind == 1:
        return [Call.LIAR] if _needs_listening(view) and _fools_thirds(view) else None
    both = spare(view, view.standing) + spare(view, best_raise(view))
    return [best_raise(view)] if -ONE <= both < 0 else None


def _calza(view: View, kind: int) -> Tempting:
    signs = sum(course.signs_of_calza(view))
    if kind == 0:
        return [CARD.honestly(view)] if signs == 3 else None
    return [Call.CALZA] if signs == 2 else None


def _palifico(view: View, kind: int) -> Tempting:
    """On the first shelf, a player who took aces for wild would think the bid safe."""
    assert view.standing is not None
    if kind == 1:
        return [Call.LIAR] if _needs_listening(view) else None
    if_wild = spare(view, view.standing) + ONE * view.hand.count(ACE) + view.unseen
    fits = CARD.honestly(view) is Call.LIAR and ACE in view.hand and if_wild >= ONE
    return [best_raise(view)] if fits and _fools_thirds(view) else None


_SHELVES: dict[Lesson, Callable[[View, int], Tempting]] = {
    "counting": _counting,
    "opening": _opening,
    "reading": _reading,
    "calling": _calling,
    "aces": _aces,
    "bluffing": _bluffing,
    "last-dice": _last_dice,
    "calza": _calza,
    "palifico": _palifico,
}


def suits(lesson: Lesson, kind: int, view: View, judge: Evaluator) -> bool:
    """So that a review never faults what a lesson has taught."""
    if not _is_plain(lesson, view) or (tempting := _SHELVES[lesson](view, kind)) is None:
        return False
    right = [move for move in course.answers(lesson, view) if not isinstance(move, int)]
    grading = grade_moves(judge, view, *right, *tempting)
    good, values = grading.answers(), grading.shown.values
    ahead = all(values[move] - values[other] >= AHEAD for move in right for other in tempting)
    return ahead and all(move in good for move in right)


def _awkwardness(view: View) -> tuple[int, ...]:
    """An example is best with a small table, a third that comes out whole, and a mixed hand."""
    seats = len(view.dice)
    return seats > 3, view.unseen % 3 > 0, seats + len(view.bids) - len({*view.hand})


def _shelf(lesson: Lesson, kind: int, judge: Evaluator) -> list[str]:
    rng, found = random.Random(f"lesson/{lesson}/{kind}"), dict[str, tuple[int, ...]]()
    for _deals in range(MOST_DEALS):
        if (view := _deal(lesson, rng)) and suits(lesson, kind, view, judge):
            found[positions.written(view)] = _awkwardness(view)
        if len(found) == SIZES[kind]:
            return sorted(found, key=found.__getitem__)
    raise ValueError(f"Only {len(found)} positions suit the shelf {lesson}/{kind}.")


def lines(judge: Evaluator) -> Iterator[str]:
    for lesson in course.LESSONS:
        for kind in range(len(SIZES)):
            yield from (f"{lesson}/{kind} {text}\n" for text in _shelf(lesson, kind, judge))
