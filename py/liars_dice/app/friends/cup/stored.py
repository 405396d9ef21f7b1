"""What a cup holds, and how it is remembered (docs/format.md)."""

import json
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, get_args

from liars_dice.app.coach.odds import real_table
from liars_dice.engine.bids import FACES, Hand
from liars_dice.engine.dealing import deal_hand

VERSION = 2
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
    had_palifico: bool = False
    looked: bool = False
    """This round's dice have been uncovered, other than by a lift that still stands."""
    lifted: bool = False
    """And not put down again by Cover. Leaving the page hides the dice, but the lift stands."""
    game: int = 1
    """Counted since the cup was last put away."""
    used_at: int = 0
    rules: str = "classic"
    """As `real_table.spell_plan` writes them."""
    lost: int = 0
    """The lives, or else the dice, that the player is down by."""
    others: tuple[int, ...] = ()
    """For the odds: each other player's dice, once the player has said how many play."""
    others_show: Hand = ()

    def thrown(self, dice: int, now_ms: int) -> "Cup":
        hand = deal_hand(self.secret, self.round, self.throws, dice)
        return self._replace(hand=hand, shown=0, throws=self.throws + 1, thrown_at=now_ms)

    def rerolled(self, shows: Hand, now_ms: int) -> "Cup":
        shown, rerolls = (*self.hand[: self.shown], *shows), self.rerolls + 1
        rest = deal_hand(self.secret, self.round, 0, len(self.hand) - len(shown), rerolls)
        return self._replace(hand=shown + rest, shown=len(shown), rerolls=rerolls, thrown_at=now_ms)

    def as_text(self) -> str:
        return json.dumps({"version": VERSION, **self._asdict()})


def _from_version_1(old: dict[str, Any], remembered: Mapping[str, str]) -> dict[str, Any]:
    """Its rules and counters were those of the odds page."""
    table = real_table.recalled(remembered, real_table.FIRST_KEY)
    rules, (yours, *others) = table.rules, table.dice
    # The odds page may have changed the counter since, so the cup's own word comes first.
    if old["hand"] and remembered.get("cup-tally") != "on":
        yours = len(old["hand"])
    elif old["round"] == 1:
        yours = rules.dice
    untouched = others == [rules.dice] * 3 and not table.shown
    return old | {
        "looked": old["looks"] > 0,
        "lifted": False,
        "used_at": old["thrown_at"],
        "rules": real_table.spell_plan(table.plan),
        "lost": old["lives_lost"] if rules.lives else max(rules.dice - yours, 0),
        "others": [] if untouched else others,
        "others_show": list(table.shown),
    }


def _is_sound(cup: Cup) -> bool:
    if not all(type(got) is type(usual) for got, usual in zip(cup, Cup(), strict=True)):
        return False
    counts = [*(field for field in cup if type(field) is int), *cup.others]
    return (
        all(type(die) is int and die in FACES for die in cup.hand + cup.others_show)
        and all(type(count) is int and count >= 0 for count in counts)
        and cup.shown <= len(cup.hand)
        and len(cup.others_show) <= sum(cup.others) <= real_table.MOST_DICE
        and cup.secret.isascii()
        and cup.palifico in get_args(Palifico)
    )


def recalled_cup(remembered: Mapping[str, str], key: str) -> Cup | None:
    """None unless it is whole."""
    try:
        fields = json.loads(remembered.get(key, ""))
        if fields["version"] == 1:
            fields = _from_version_1(fields, remembered)
        values: Any = (fields[name] for name in Cup._fields)
        cup = Cup._make(tuple(each) if isinstance(each, list) else each for each in values)
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    return cup if _is_sound(cup) else None
