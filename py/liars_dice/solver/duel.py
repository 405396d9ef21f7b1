"""One round between two players, as the solvers see it. Player 0 opens."""

import numpy as np

from liars_dice.bots.expert.duel_index import Floats, Ints, hands_of, ranked_bids
from liars_dice.bots.expert.stakes import share_of
from liars_dice.engine.bids import Call
from liars_dice.engine.rules import Rules
from liars_dice.engine.settling import call_changes

History = tuple[int, ...]
"""The ranks bid so far."""


class Duel:
    """A round is worth +1 to whoever wins the call and -1 to the other.

    With `for_table`, it is worth the change in the chance of winning the table instead, scaled
    to the same range. The two differ only where a call can move more or less than one die.
    `seats` is how many began the game, which can bar calza.
    """

    def __init__(
        self,
        rules: Rules,
        dice: tuple[int, int],
        *,
        palifico: bool = False,
        seats: int = 2,
        for_table: bool = False,
    ) -> None:
        self.rules, self.dice, self.for_table = rules, dice, for_table
        self.ranked = ranked = ranked_bids(rules, sum(dice), palifico)
        self.hands = [hands_of(held) for held in dice]
        self.calls = ranked.calls(seats)
        self.legal = [ranked.raises(held) for held in dice]
        self.raises = [[np.flatnonzero(row).tolist() for row in legal] for legal in self.legal]
        """[player][standing]: the ranks that can be bid."""

    def standing(self, history: History) -> int:
        return history[-1] if history else self.ranked.top

    def _surplus(self, player: int, rank: int) -> Ints:
        """[player's hand, other hand]: the count, less the bid."""
        bid, worth = self.ranked.bids[rank], self.ranked.round.worth
        own, other = (
            [worth(hand, bid) for hand in self.hands[p].row] for p in (player, 1 - player)
        )
        surplus: Ints = np.add.outer(own, other) - bid.quantity
        return surplus

    def blind_chance(self, rank: int) -> float:
        """That a bid is true, before any die is seen."""
        return float(self.hands[0].chance @ (self._surplus(0, rank) >= 0) @ self.hands[1].chance)

    def payoff(self, caller: int, rank: int, call: Call) -> Floats:
        """[caller's hand, bidder's hand]: what the call is worth to the caller."""
        surplus = self._surplus(caller, rank)
        if not self.for_table:
            return np.where(surplus == 0 if call is Call.CALZA else surplus < 0, 1.0, -1.0)

        def share(call: Call, surplus: int) -> float:
            changes = call_changes(self.rules, self.dice, 1 - caller, caller, call, surplus)
            # One curve for all rules, since rules that leave a round the same share its page.
            return share_of(Rules(), np.add(self.dice, changes).tolist(), caller)

        made = np.array([share(call, n) for n in range(surplus.min(), surplus.max() + 1)])
        won, lost = share(Call.LIAR, -1), share(Call.LIAR, 1)
        worth: Floats = (2 * made[surplus - surplus.min()] - won - lost) / (won - lost)
        return worth.astype(np.float32)

    def size(self) -> int:
        """How many pairs of a history and a hand a full solution needs."""
        ending = [[0] * (self.ranked.top + 1) for _ in range(2)]
        ending[0][self.ranked.top] = 1
        for standing in (self.ranked.top, *range(self.ranked.top)):
            for player in (0, 1):
                for rank in self.raises[player][standing]:
                    ending[1 - player][rank] += ending[player][standing]
        return sum(sum(ending[player]) * len(self.hands[player].chance) for player in (0, 1))
