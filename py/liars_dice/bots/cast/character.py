"""How a character thinks. Each fault is a leaning that people have, and never a random move."""

import random
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from liars_dice.bots import Habits
from liars_dice.bots.cast.noticing import candour, patience
from liars_dice.bots.cast.tells import Tell, must_call_liar, sensible_height, share
from liars_dice.bots.plain import PlainBot
from liars_dice.bots.pricing import odds, raises_by_face
from liars_dice.bots.reader import hidden_counts, leans
from liars_dice.engine.bids import ACE, Action, Bid, Call, Move, Reroll
from liars_dice.engine.settling import next_seat
from liars_dice.engine.view import View, fault

Hidden = tuple[tuple[int, float], ...]
SURE = 0.62
"""Without foresight, it takes any bid this likely for safe, and prefers the higher."""
WHIM = 0.04
"""It picks freely among moves whose risks are this close."""
SHYNESS = 0.1
"""What each die above its least bid adds to the risk, as a shy one sees it."""
QUANTITIES = 4


class Style(NamedTuple):
    tell: Tell
    hope: float = 1.0
    """Multiplies the odds on every hidden die: wishful above 1, and forgetting the aces below."""
    trigger: float = 0.0
    """How much safer than it is a call seems."""
    listens: float = 0.0
    """How far it takes a player to hold the faces that they bid."""
    foresight: float = 0.0
    """How far it asks whether the next player would call."""
    bids_aces: bool = True
    remembers: bool = False
    shy: bool = False
    """While others have yet to speak, it bids low, to hear them first."""
    hangs_on: float = 0.0
    """While others have yet to speak, how much riskier than it is a call seems."""


@lru_cache(maxsize=8192)
def _tails(hands: Hidden, sides: int, bonuses: bool) -> list[float]:
    return [*reversed([*accumulate(reversed(hidden_counts(hands, sides, bonuses)))]), 0.0]


def _reaches(tails: list[float], needed: int) -> float:
    return 1.0 if needed <= 0 else tails[min(needed, len(tails) - 1)]


class _Face:
    """One face as a character sees it, and as the next player will."""

    def __init__(self, view: View, bid: Bid, style: Style, trust: Mapping[int, float]) -> None:
        current, bonuses = view.this_round, view.rules.bonuses
        self._sides, self._bonuses = round(6 * share(view, bid)), bonuses
        heard = leans(view, bid.face)
        self._known, self._hidden = 0, {}
        for seat, dice in enumerate(view.dice):
            if seen := view.sees(seat):
                self._known += current.worth(seen, bid)
            if dice > len(seen):
                lean = style.hope * heard.get(seat, 1) ** trust.get(seat, 0)
                self._hidden[seat] = dice - len(seen), round(lean, 1)
        self._all = _tails(tuple(sorted(self._hidden.values())), self._sides, bonuses)
        self._view, self._next = view, next_seat(view.dice, view.seat, current.direction)

    def true(self, quantity: int) -> float:
        return _reaches(self._all, quantity - self._known)

    def risk(self, quantity: int, doubt: float) -> float:
        """Of losing the round by this bid, if the next player calls below the chance `doubt`."""
        dice, sides, bonuses = self._view.dice, self._sides, self._bonuses
        rest = tuple(sorted(hand for seat, hand in self._hidden.items() if seat != self._next))
        mine, theirs = _tails(rest, sides, bonuses), self._hidden.get(self._next, (0, 1.0))
        plain = _tails(((sum(dice) - dice[self._next], 1.0),), sides, False)
        players, risk = len(dice) - dice.count(0), 0.0
        for holds, likely in enumerate(hidden_counts((theirs,), sides, bonuses)):
            seems = _reaches(plain, quantity - holds)
            calls = min(max(0.5 + 2.5 * (doubt - seems), 0.0), 1.0) if seems else 1.0
            false = 1 - _reaches(mine, quantity - self._known - holds)
            # The lower the bid, the likelier it is to come round again.
            later = 0.25 + 0.35 * (1 - false) * seems if players == 2 else 0.9 * seems / players
            risk += likely * (calls * false + (1 - calls) * later)
        return risk


class Character(PlainBot):
    false_passes = 0.25

    def __init__(self, style: Style, habits: Mapping[int, Habits] | None = None) -> None:
        self.style, self._habits = style, habits or {}

    def remembering(self, habits: Mapping[int, Habits]) -> "Character":
        return Character(self.style, habits) if self.style.remembers else self

    def _trust(self, view: View) -> dict[int, float]:
        style, bidders = self.style, {seat for seat, _ in view.bids} - {view.seat}
        if not style.remembers:
            return dict.fromkeys(bidders, style.listens)
        return {s: style.listens * candour(view, s, self._habits.get(s, {})) for s in bidders}

    def _risks(self, view: View) -> dict[Bid | Call, float]:
        """How likely each move that it thinks of seems to lose the round."""
        style, trust, risks = self.style, self._trust(view), dict[Bid | Call, float]()
        following = next_seat(view.dice, view.seat, view.this_round.direction)
        doubt = patience(self._habits.get(following, {}))
        early = len(view.bids) + 1 < len(view.dice) - view.dice.count(0)
        shyness = SHYNESS if style.shy and early else 0.0
        for raises in raises_by_face(view):
            face, least = _Face(view, raises[0], style, trust), sensible_height(view, raises[0])
            bids = [bid for bid in raises if bid.quantity >= least] or [raises[-1]]
            overlooked = raises[0].face == ACE and not style.bids_aces
            for step, bid in enumerate(bids[:QUANTITIES]):
                true = face.true(bid.quantity)
                if step and true < 0.3:
                    break
                risk = 1 - min(true, SURE) + (shyness - 0.03) * step - 0.1 * true
                if style.foresight:
                    risk += style.foresight * (face.risk(bid.quantity, doubt) - risk)
                risks[bid] = risk + 0.5 * overlooked if true else 3.0
        if standing := view.standing:
            face = _Face(view, standing, style, trust)
            true = face.true(standing.quantity)
            seems = true - style.trigger + style.hangs_on * early
            # No leaning makes it call what it can see is true, or let an impossible bid by.
            risks[Call.LIAR] = {0.0: -1.0, 1.0: 2.0}.get(odds(view, standing), seems)
            if fault(view, Call.CALZA) is None:
                risks[Call.CALZA] = 1 - true + face.true(standing.quantity + 1)
        return risks

    def raise_or_call(self, view: View, rng: random.Random) -> Bid | Call:
        risks = self._risks(view)
        ranked = sorted(risks, key=lambda action: risks[action] + WHIM * rng.random())
        for action in ranked:
            if risks[action] < 2 and self.style.tell(view, action):
                return action
        # The tell may need a bid that it did not think of. It gives way only to a sure loss.
        bids = (bid for raises in raises_by_face(view) for bid in raises)
        fitting = [bid for bid in bids if self.style.tell(view, bid) and odds(view, bid)]
        return max(fitting, key=lambda bid: odds(view, bid), default=ranked[0])

    def choose(self, view: View, rng: random.Random) -> Action:
        action = super().choose(view, rng)
        if isinstance(action, Reroll) and not self.style.tell(view, action.bid):
            return self.raise_or_call(view, rng)
        if action is Move.PASS and must_call_liar(self.style.tell, view):
            return Call.LIAR
        return action
