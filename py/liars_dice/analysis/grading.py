"""What each move loses. The grade, the cost, the hint and a puzzle's answers all come from here."""

from typing import NamedTuple

from liars_dice.analysis.results import Grade
from liars_dice.bots.appraisal import Appraisal, Evaluator
from liars_dice.engine.bids import Action, Call, Move, bid_of
from liars_dice.engine.view import View

# As shares of the round's stake, so that an early round is judged as strictly as the last.
UNSURE = 1 / 7
"""Allowed for error in the judge's values."""
MISTAKE = 0.3
"""A greater loss is a mistake, and not an inaccuracy."""
WIDE, CLEAR = 0.2, 0.15
"""A puzzle's answer leads every other kind of move by the first, and any error by the second."""

SOMETIMES = 0.05
"""A move that sound play makes this often is sound, whatever its value."""


def kind_of(action: Action) -> Call | Move | None:
    """None for any raise."""
    return action if isinstance(action, Call | Move) else None


def lead(found: Appraisal) -> float:
    """How far the best kind of move is ahead of the next; 0 if there is only one."""
    best: dict[Call | Move | None, float] = {}
    for action, value in found.values.items():
        best[kind_of(action)] = max(value, best.get(kind_of(action), value))
    first, *rest = sorted(best.values(), reverse=True)
    return first - rest[0] if rest else 0.0


def is_error(found: Appraisal, action: Action) -> bool:
    """A move of the expert's own has twice the margin: a rare bluff pays on its other hands."""
    return found.behind(action) > UNSURE * (2 if action in found.policy else 1)


def good_policy(found: Appraisal) -> dict[Action, float]:
    """How often the expert makes each move that is no error. Hints are drawn from these."""
    return {move: share for move, share in found.policy.items() if not is_error(found, move)}


class Grading(NamedTuple):
    view: View
    shown: Appraisal
    """Against these rivals. Every grade and every figure on a card comes from this one."""
    sound: Appraisal

    def loss(self, action: Action) -> float:
        """How far behind it is, or 0 if that is within the margin for error."""
        return self.shown.behind(action) if is_error(self.shown, action) else 0.0

    def is_sound(self, action: Action) -> bool:
        """Whether it would be no error against perfect players."""
        usual = self.sound.policy.get(action, 0) >= SOMETIMES
        return usual or (action in self.sound.values and not is_error(self.sound, action))

    def grade(self, action: Action) -> Grade:
        if lost := self.loss(action):
            return "mistake" if lost > MISTAKE else "inaccuracy"
        if self.view.turn == self.view.seat and len(self.view.legal_actions()) == 1:
            return "forced"
        return "best" if action in (self.better(), self.answers()[0]) else "fine"

    def answers(self) -> list[Action]:
        """The moves that are no error, best first."""
        values = self.shown.values
        return sorted((a for a in values if not self.loss(a)), key=lambda a: -values[a])

    def better(self) -> Action | None:
        """The expert's commonest move of those that are up to its mean. None is to wait."""
        policy, values, usual = self.shown.policy, self.shown.values, self.shown.usual
        return max(policy, key=lambda a: (values[a] >= usual - 1e-9, policy[a]), default=None)

    def clear(self) -> bool:
        """Whether the position is a fair puzzle: one kind of answer, well ahead in both views."""
        answers = self.answers()
        if self.view.turn != self.view.seat or len({*map(kind_of, answers)}) != 1:
            return False
        for found in (self.shown, self.sound):
            top = max((found.values[a] for a in answers if a in found.values), default=-9.0)
            wrong = [value for action, value in found.values.items() if action not in answers]
            if lead(found) < WIDE or not wrong or top - max(wrong) < CLEAR:
                return False
        return not any(self._at_the_edge(action) for action in answers)

    def _at_the_edge(self, action: Action) -> bool:
        """One more of that face was not valued, so it might be an answer too."""
        if (bid := bid_of(action)) is None or bid.quantity >= sum(self.view.dice):
            return False
        above = (bid.quantity + 1, bid.face, bid.plain)
        valued = filter(None, map(bid_of, self.shown.values))
        return all((each.quantity, each.face, each.plain) != above for each in valued)


def grade_moves(judge: Evaluator, view: View, *also: Action) -> Grading:
    """`also` are legal moves that must be valued."""
    return Grading(view, judge.appraise(view, *also), judge.appraise(view, *also, sound=True))
