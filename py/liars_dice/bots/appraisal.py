"""What the review, the hint and the puzzles may ask of a judge. It needs no numpy.

`sound=True` asks about rivals who play soundly, whatever habits they have shown.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from liars_dice.bots.pricing import added
from liars_dice.engine.bids import Action, Bid, Call
from liars_dice.engine.view import View

Reading = dict[int, list[float]]
"""For each seat with dice out of sight: the chance that those are worth 0, 1, ... for a bid."""


class Appraisal(NamedTuple):
    """Values are in stakes: winning this round's call and losing it are one stake apart."""

    policy: dict[Action, float]
    """How often the expert would make each move. Off turn it is empty where it would wait."""
    values: dict[Action, float]
    """Of all the moves that it considers, and any asked about."""
    usual: float
    """The value of playing by `policy`. Noise does not raise it, as it does the best value."""
    even: float
    """The seat's chance of winning the table after a move of value 0."""
    stake: float
    """What one stake adds to that chance."""

    def behind(self, action: Action) -> float:
        """How far a move falls short of the expert's own play."""
        return self.usual - self.values[action]

    def win(self, action: Action) -> float:
        return min(max(self.even + self.stake * self.values[action], 0.0), 1.0)


class Evaluator(Protocol):
    def appraise(self, view: View, *also: Action, sound: bool = False) -> Appraisal:
        """The seat's moves, on its turn or out of it. `also` are legal moves to be valued."""

    def reading(
        self, view: View, bid: Bid, *, sound: bool = False, called: tuple[int, Call] | None = None
    ) -> Reading:
        """After this round's moves, and `called`. The bid's quantity makes no difference."""

    def chances(self, view: View, left: Sequence[int] | None = None) -> list[float]:
        """Each seat's chance of winning, from a round's start with so much `left`."""


def count_chances(view: View, bid: Bid, reading: Reading) -> list[float]:
    """The chance of each count for a bid on the whole table, from 0 up."""
    worth = view.this_round.worth
    chances = [0.0] * sum(worth(view.sees(seat), bid) for seat in range(len(view.dice))) + [1.0]
    for hand in reading.values():
        chances = added(chances, hand)
    return chances


def read_chance(view: View, bid: Bid, reading: Reading, *, exactly: bool = False) -> float:
    """The chance that a bid is true, or exactly right."""
    chances = count_chances(view, bid, reading)
    if exactly:
        return sum(chances[bid.quantity : bid.quantity + 1])
    # Summed from the nearer end, so that a certain bid comes out as exactly 1.
    below = sum(chances[: bid.quantity])
    return 1 - below if below < 0.5 else sum(chances[bid.quantity :])
