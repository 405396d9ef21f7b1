"""The strongest characters, who play as the expert does but for a tell and some lapses."""

import random
from collections.abc import Mapping

from liars_dice import bots
from liars_dice.bots import Habits
from liars_dice.bots.cast.character import Character, Style
from liars_dice.bots.cast.noticing import lays_decoys
from liars_dice.bots.cast.tells import sensible_height
from liars_dice.engine.bids import Action, Bid, Call, Reroll
from liars_dice.engine.view import View

TRIES = 3


class Master(Character):
    """`focus` is the share of its turns on which it asks the network, and not its own style."""

    def __init__(
        self, style: Style, focus: float, habits: Mapping[int, Habits] | None = None
    ) -> None:
        super().__init__(style, habits)
        self._focus = focus
        # The network misreads a player who bluffs only at first, so its own style meets those.
        self._decoying = {seat for seat, seen in self._habits.items() if lays_decoys(seen)}
        self._told = {s: seen for s, seen in self._habits.items() if s not in self._decoying}

    def remembering(self, habits: Mapping[int, Habits]) -> "Master":
        return Master(self.style, self._focus, habits)

    def _in_character(self, view: View, action: Action) -> bool:
        if isinstance(action, Reroll):
            action = action.bid
        if not isinstance(action, Bid | Call) or view.this_round.passer is not None:
            return True
        low = isinstance(action, Bid) and action.quantity < sensible_height(view, action)
        return not (low and not view.bids) and self.style.tell(view, action)

    def _sees_through(self, view: View) -> bool:
        """Whether the standing bid is the first of someone who is known to lay decoys."""
        bidders = [seat for seat, _ in view.bids]
        return bool(bidders) and bidders.count(bidders[-1]) == 1 and bidders[-1] in self._decoying

    def choose(self, view: View, rng: random.Random) -> Action:
        if rng.random() < self._focus and not self._sees_through(view):
            expert = bots.named("expert", habits=self._told)
            for _ in range(TRIES):
                if self._in_character(view, action := expert.choose(view, rng)):
                    return action
        return super().choose(view, rng)
