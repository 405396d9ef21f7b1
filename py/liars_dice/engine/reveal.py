"""A finished round."""

from dataclasses import dataclass, field

from liars_dice.engine.bids import Bid, Call, Hand, backs_a_pass
from liars_dice.engine.round import Bids, Round


@dataclass(frozen=True, slots=True)
class Reveal:
    """A finished round, with every hand face up. `count` includes wild aces and bonuses.

    `changes` is each seat's gain or loss: of lives if the rules have them, or else of dice.
    """

    this_round: Round = field(repr=False)
    caller: int
    call: Call
    hands: tuple[Hand, ...]
    count: int
    changes: tuple[int, ...]
    guessed: frozenset[int] = field(default=frozenset(), repr=False)
    """In a game that was written down, the seats whose hands were made up to fit the count."""

    @property
    def bids(self) -> Bids:
        return self.this_round.bids

    @property
    def palifico(self) -> bool:
        return self.this_round.palifico

    @property
    def wild(self) -> bool:
        """Whether aces were wild in the count."""
        return self.this_round.wild_for(self.bid)

    @property
    def bidder(self) -> int:
        return self.this_round.bids[-1][0]

    @property
    def bid(self) -> Bid:
        return self.this_round.bids[-1][1]

    @property
    def passer(self) -> int | None:
        """Whose pass was called, if the call was not on the bid. The count then decided nothing."""
        return self.this_round.passer

    @property
    def challenged(self) -> int:
        """The seat whose word was doubted: the passer, or else the bidder."""
        return self.bidder if self.passer is None else self.passer

    @property
    def caller_was_right(self) -> bool:
        if self.passer is not None:
            return not backs_a_pass(self.hands[self.passer])
        if self.call is Call.CALZA:
            return self.count == self.bid.quantity
        return self.count < self.bid.quantity
