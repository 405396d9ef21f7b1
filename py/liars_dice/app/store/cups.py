"""What a cup holds, and how it is remembered (docs/format.md)."""

import json
from typing import Literal, NamedTuple, get_args

from liars_dice.engine.bids import FACES, Hand
from liars_dice.engine.dealing import deal_hand

VERSION = 1
Palifico = Literal["none", "own", "unchosen", "open", "closed"]
"""Whether the round is one, and if so who sees the dice, as `Round.sight` has it."""


class Cup(NamedTuple):
    secret: str = ""
    """Deals this round."""
    round: int = 1
    throws: int = 0
    rerolls: int = 0
    thrown_at: int = 0
    hand: Hand = ()
    """With its dice on show at the front."""
    shown: int = 0
    palifico: Palifico = "none"
    odds_seen: bool = False
    rounds_lost: int = 0
    lives_lost: int = 0
    had_palifico: bool = False
    looks: int = 0
    """How often this round's dice have been uncovered."""
    game: int = 1
    """Counted since the cup was last put away."""

    def looked_at(self) -> "Cup":
        return self._replace(looks=self.looks + 1)

    def thrown(self, dice: int, now_ms: int) -> "Cup":
        hand = deal_hand(self.secret, self.round, self.throws, dice)
        return self._replace(hand=hand, shown=0, throws=self.throws + 1, thrown_at=now_ms)

    def rerolled(self, shows: Hand, now_ms: int) -> "Cup":
        shown, rerolls = (*self.hand[: self.shown], *shows), self.rerolls + 1
        rest = deal_hand(self.secret, self.round, 0, len(self.hand) - len(shown), rerolls)
        return self._replace(hand=shown + rest, shown=len(shown), rerolls=rerolls, thrown_at=now_ms)

    def as_text(self) -> str:
        return json.dumps({"version": VERSION, **self._asdict()})


def recalled_cup(text: str) -> Cup | None:
    """None unless it is whole."""
    try:
        fields = json.loads(text)
        cup = Cup(**{name: fields[name] for name in Cup._fields})
        cup = cup._replace(hand=tuple(cup.hand))
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    typed = all(type(got) is type(usual) for got, usual in zip(cup, Cup(), strict=True))
    dice = all(type(die) is int and die in FACES for die in cup.hand)
    counts = all(count >= 0 for count in cup if isinstance(count, int))
    sound = typed and dice and counts and cup.shown <= len(cup.hand) and cup.secret.isascii()
    return cup if sound and cup.palifico in get_args(Palifico) else None
