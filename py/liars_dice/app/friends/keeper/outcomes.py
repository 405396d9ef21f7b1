"""The ways that a round can end for one player, and whether the keeper must name another."""

from typing import NamedTuple

from liars_dice.app.friends.keeper.evening import Happening, Standing
from liars_dice.engine.bids import Call
from liars_dice.engine.settling import next_seat


class Outcome(NamedTuple):
    call: Call
    surplus: int
    """The count less the bid. For Liar the player is the bidder, and for calza the caller."""


LOST_ONE = Outcome(Call.LIAR, -1)


def outcomes(now: Standing, seat: int) -> list[Outcome]:
    """A caller who loses is entered as a bidder who loses as much, which comes to the same."""
    rules, found = now.rules, [LOST_ONE]
    if rules.loss == "difference":
        most = 1 if now.tally else now.left[seat]
        found += [Outcome(Call.LIAR, -lost) for lost in range(2, most + 1)]
        found.append(Outcome(Call.LIAR, 0))
    if rules.calza != "off":
        found += [Outcome(Call.CALZA, 0), Outcome(Call.CALZA, 1)]
    return found


def needs_another(now: Standing, outcome: Outcome) -> bool:
    """Whether the next opener depends on who else was in the call."""
    if len(now.playing) == 2 or outcome.call is Call.CALZA:
        return False
    return now.rules.opens == ("winner" if outcome.surplus else "loser")


def happening(now: Standing, seat: int, outcome: Outcome, other: int | None) -> Happening:
    if outcome.call is Call.CALZA:
        return ["call", next_seat(now.left, seat, -1), seat, outcome.call.value, outcome.surplus]
    caller = next_seat(now.left, seat) if other is None else other
    return ["call", seat, caller, outcome.call.value, outcome.surplus]
