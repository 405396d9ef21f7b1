"""The coach's answer to any position: for one hand, for every kind of hand, and for a rival."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from liars_dice import bots
from liars_dice.analysis import claims
from liars_dice.analysis.grading import grade_moves
from liars_dice.analysis.hindsight import turns_taken
from liars_dice.analysis.position import Position
from liars_dice.analysis.results import Advice, KindOfHand, Reply
from liars_dice.analysis.review import judgement
from liars_dice.analysis.styles import judge_for
from liars_dice.bots.appraisal import Evaluator
from liars_dice.bots.habit_counts import Habits
from liars_dice.engine.bids import ACE, FACES, Action, Bid, Call, Hand, bid_of
from liars_dice.engine.phrase import phrase
from liars_dice.engine.table import Table
from liars_dice.engine.view import View

EACH_KIND, EACH_RIVAL = 12, 48
"""How many hands are tried. Fewer are, where that is all of them."""
ANY_MOVE = 0.02
"""A real player may make a move that a bot never would, so no hand is ruled out."""

Way = Callable[[View], dict[Action, float]]
"""How often a player makes each move."""


def advise(position: Position, habits: Mapping[int, Habits] | None = None) -> Advice:
    """`habits` is what each seat has shown, as `bots.habits` gives it."""
    view, judge = position.view(), judge_for(habits)
    if view.turn is None:
        raise ValueError(phrase("The round has ended with a call."))
    if view.turn != 0:
        raise ValueError(
            phrase("It is seat {turn}'s turn, not seat {seat}'s.", turn=view.turn, seat=0)
        )
    grading = grade_moves(judge, view)
    first = grading.better()
    assert first is not None
    judged, claim = judgement(judge, grading, first), claims.claim(judge, view, first)
    claim["share"] = grading.shown.policy[first]
    at_issue = bid_of(first) or view.standing
    return {
        "good": judged["good"],
        "best": judged["best"],
        "claim": claim,
        "standing_plain": judged["standing_plain"],
        "standing_read": judged["standing_read"],
        "reading": claims.holdings(judge, view, at_issue) if at_issue else None,
    }


@cache
def _rolls(dice: int) -> dict[Hand, float]:
    """The chance of each hand, whatever the order of its dice."""
    return {
        hand: factorial(dice) / prod(map(factorial, Counter(hand).values())) / 6**dice
        for hand in combinations_with_replacement(FACES, dice)
    }


def _hands(table: Table, seat: int) -> dict[Hand, float]:
    shown = table.this_round.shown_by(seat)
    return {shown + rest: p for rest, p in _rolls(table.dice[seat] - len(shown)).items()}


def _spread(chances: Mapping[Hand, float], most: int) -> dict[Hand, float]:
    """All the hands, or so many at even steps through them. The weights add up to 1."""
    total = sum(chances.values())
    if len(chances) <= most:
        return {hand: p / total for hand, p in chances.items()}
    picked, passed = defaultdict[Hand, float](float), 0.5
    for hand in random.Random(0).sample([*chances], len(chances)):
        before, passed = passed, passed + most * chances[hand] / total
        if steps := int(passed) - int(before):
            picked[hand] += steps / most
    return picked


def way_of(judge: Evaluator) -> Way:
    return lambda view: judge.appraise(view).policy


def way_of_bot(bot: bots.Bot) -> Way:
    """Two of its moves stand for all. Their noise evens out over the many hands that are tried."""
    rng = random.Random(0)
    return lambda view: {
        move: times / 2 for move, times in Counter(bot.choose(view, rng) for _ in range(2)).items()
    }


def _policy(way: Way, table: Table, seat: int, hand: Hand) -> dict[Action, float]:
    hands = tuple(hand if n == seat else () for n in range(len(table.dice)))
    return way(View.of(table, seat, hands))


def _reply(table: Table, hand: Hand, action: Action) -> Reply:
    current = table.this_round
    if (bid := bid_of(action)) is None:
        return "call" if isinstance(action, Call) else "other"
    if current.standing and bid.face == current.standing.face:
        return "same-face"
    if bid.face == ACE and current.wild:
        return "aces"
    best = not current.standing and current.worth(hand, Bid(1, bid.face)) == _holding(table, hand)
    return "same-face" if best else "other-face"


def _holding(table: Table, hand: Hand) -> int:
    current = table.this_round
    faces = [Bid(1, face) for face in FACES[current.wild :]]
    return max(
        current.worth(hand, bid) for bid in ([current.standing] if current.standing else faces)
    )


def chart(
    position: Position, habits: Mapping[int, Habits] | None = None
) -> Iterator[KindOfHand | None]:
    """For seat 0 on turn, the weakest hands first. None ends a short step."""
    table, way = position.table(), way_of(judge_for(habits))
    kinds = defaultdict[int, dict[Hand, float]](dict)
    for hand, chance in _hands(table, 0).items():
        kinds[_holding(table, hand)][hand] = chance
    for holding, hands in sorted(kinds.items()):
        replies, quantities = defaultdict[Reply, float](float), defaultdict[int, float](float)
        for number, (hand, weight) in enumerate(_spread(hands, EACH_KIND).items(), 1):
            for action, share in _policy(way, table, 0, hand).items():
                replies[_reply(table, hand, action)] += weight * share
                if (bid := bid_of(action)) and _reply(table, hand, action) != "aces":
                    quantities[bid.quantity] += weight * share
            if number % 4 == 0:
                yield None
        usual = max(quantities, key=quantities.__getitem__, default=0)
        yield KindOfHand(
            holding=holding, dealt=sum(hands.values()), replies={**replies}, quantity=usual
        )


def fitting_hands(position: Position, seat: int, way: Way) -> Iterator[dict[Hand, float] | None]:
    """Hands that the seat may hold, weighed by how well they fit its moves. That comes last."""
    table = position.table()
    tables = turns_taken(table, seat)
    weights = {**_spread(_hands(table, seat), EACH_RIVAL)}
    for number, hand in enumerate(weights, 1):
        for before, action in tables:
            policy = _policy(way, before, seat, hand)
            # The face says most, and people choose the number more freely than a bot does.
            alike = sum(p for each, p in policy.items() if _face(each) == _face(action))
            weights[hand] *= ANY_MOVE + alike
        if number % 4 == 0:
            yield None
    yield weights


def _face(action: Action) -> object:
    return bid.face if (bid := bid_of(action)) else action


def likely_replies(position: Position, way: Way) -> Iterator[dict[Action, float] | None]:
    """What the seat on turn would do, over the hands that fit. That comes last."""
    table = position.table()
    assert table.turn is not None
    found = defaultdict[Action, float](float)
    for weights in fitting_hands(position, table.turn, way):
        if weights is None:
            yield None
            continue
        for number, (hand, weight) in enumerate(weights.items(), 1):
            for action, share in _policy(way, table, table.turn, hand).items():
                found[action] += share * weight / sum(weights.values())
            if number % 4 == 0:
                yield None
    yield {**found}
