"""An evening is a list of what happened. All else is worked out from it, so Undo drops the last."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from liars_dice.app.coach.odds.real_table import MOST_SEATS, read_plan
from liars_dice.engine.bids import Bid, Call
from liars_dice.engine.reveal import Reveal
from liars_dice.engine.round import new_round
from liars_dice.engine.rules import Rules, read_rules
from liars_dice.engine.settling import call_changes, next_opener, next_seat, palifico_seat

KEY, VERSION = "keeper", 1
Happening = list[Any]
"""["game", rules, only rounds are counted], ["join"], ["leave", seat], ["evening"], or
["call", bidder, caller, call, the count less the bid]."""
_ANY_BID = Bid(MOST_SEATS, 2)


@lru_cache
def _rules(spelled: str) -> Rules:
    """Every press goes through the whole evening again, and each round asks for its rules."""
    return read_rules(read_plan(spelled).spelled())


class Evening(NamedTuple):
    names: tuple[str, ...] = ()
    log: tuple[Happening, ...] = ()
    used_at: int = 0

    def as_text(self) -> str:
        return json.dumps({"version": VERSION, **self._asdict()})


class Standing(NamedTuple):
    spelled: str = "classic"
    tally: bool = False
    left: tuple[int, ...] = ()
    """Each seat's dice or lives."""
    opener: int = 0
    palifico: bool = False
    reveals: tuple[Reveal, ...] = ()
    gone: frozenset[int] = frozenset()
    """Those who have left the party."""
    winners: tuple[int, ...] = ()
    losers: tuple[int, ...] = ()
    """Of every round this evening."""

    @property
    def rules(self) -> Rules:
        return _rules(self.spelled)

    @property
    def playing(self) -> list[int]:
        return [seat for seat, left in enumerate(self.left) if left]

    @property
    def winner(self) -> int | None:
        return self.playing[0] if self.reveals and len(self.playing) == 1 else None

    @property
    def dice(self) -> int:
        return len(self.playing) * self.rules.dice if self.rules.lives else sum(self.left)


def _full(now: Standing) -> int:
    return now.rules.lives or now.rules.dice


def _new_game(now: Standing) -> Standing:
    """The last game's winner opens."""
    left = tuple(0 if seat in now.gone else _full(now) for seat in range(len(now.left)))
    return now._replace(left=left, palifico=False, reveals=())


def _ended(now: Standing) -> Standing:
    if (winner := now.winner) is None:
        return now
    return now._replace(winners=(*now.winners, winner), opener=winner, palifico=False)


def _called(now: Standing, bidder: int, caller: int, call: Call, surplus: int) -> Standing:
    """The engine settles it, from a round with the same outcome as the one that was played."""
    rules = now.rules
    changes = call_changes(rules, now.left, bidder, caller, call, surplus)
    losers = (*now.losers, *(seat for seat, change in enumerate(changes) if change < 0))
    if now.tally:
        changes = (0,) * len(changes)
    played = new_round(rules, now.palifico, ((now.opener, _ANY_BID), (bidder, _ANY_BID)))
    reveal = Reveal(played, caller, call, (), _ANY_BID.quantity + surplus, changes)
    left, reveals = tuple(map(sum, zip(now.left, changes, strict=True))), (*now.reveals, reveal)
    fallen = palifico_seat(rules, left, reveals)
    opener = next_opener(rules, left, reveal) if fallen is None else fallen
    after = now._replace(left=left, opener=opener, palifico=fallen is not None)
    return _ended(after._replace(reveals=reveals, losers=losers))


def _after(now: Standing, happening: Happening) -> Standing:
    match happening:
        case ["game", str(spelled), bool(tally)]:
            now = _new_game(now._replace(spelled=spelled, tally=tally))
        case ["evening"]:
            now = _new_game(now._replace(winners=(), losers=()))
        case ["join"]:
            # Whoever comes in the middle of a game waits for the next.
            waits = bool(now.reveals) and not now.tally
            now = now._replace(left=(*now.left, 0 if waits else _full(now)))
        case ["leave", int(seat)]:
            left = (*now.left[:seat], 0, *now.left[seat + 1 :])
            after = now._replace(left=left, gone=now.gone | {seat})
            now = _ended(after) if now.left[seat] and now.winner is None else after
        case ["call", int(bidder), int(caller), str(call), int(surplus)]:
            return _called(now, bidder, caller, Call(call), surplus)
        case _:
            raise ValueError(happening)
    if now.playing and not now.left[now.opener]:
        return now._replace(opener=next_seat(now.left, now.opener), palifico=False)
    return now


def standing(evening: Evening) -> Standing:
    now = Standing()
    for happening in evening.log:
        now = _after(now, happening)
    return now


def recalled(remembered: Mapping[str, str]) -> Evening:
    """An empty one, unless it is whole."""
    try:
        fields = json.loads(remembered.get(KEY, ""))
        evening = Evening(
            tuple(map(str, fields["names"])), tuple(fields["log"]), int(fields["used_at"])
        )
        whole = len(standing(evening).left) <= len(evening.names)
    except (ValueError, LookupError, TypeError, RecursionError):
        return Evening()
    return evening if whole else Evening()
