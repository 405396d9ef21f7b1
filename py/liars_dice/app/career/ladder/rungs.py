"""The rungs, their goals, and the journal's sections `ladder` and `ladder-stars`."""

from typing import Literal, NamedTuple

from liars_dice.app.store.journal import Change, Journal, Section
from liars_dice.app.store.plan import YOU, Plan
from liars_dice.app.store.saves import UNCOUNTED, Save
from liars_dice.engine.bids import Call
from liars_dice.engine.game import Game
from liars_dice.engine.setup import Occupant
from liars_dice.engine.standings import places

Goal = Literal["win", "outlast", "catch", "spare"]
CATCHES, TO_SPARE = 2, 2
FIRST_STAR = 6
"""From this rung up, a pass with the odds off for the whole game earns a star."""


class Rung(NamedTuple):
    host: str
    """Who is to be read. They sit just before the player, who answers their bids."""
    goal: Goal
    dice: int
    others: tuple[str, ...] = ()

    @property
    def plan(self) -> Plan:
        seats = (YOU, *(Occupant("", kind) for kind in (*self.others, self.host)))
        return Plan(seats=seats).with_rule("dice", str(self.dice))

    def met(self, game: Game) -> bool:
        """In a game that is decided."""
        host = len(game.seats) - 1
        if self.goal == "outlast":
            return places(game)[0] < places(game)[host]
        if self.goal == "catch":
            return catches(game) >= CATCHES
        return game.winner == 0 and (self.goal == "win" or game.dice[0] >= TO_SPARE)


RUNGS = (
    Rung("tuppence", "win", 3),
    Rung("dabble", "win", 3),
    Rung("barnaby", "outlast", 3, ("tuppence",)),
    Rung("truffle", "catch", 4),
    Rung("bramble", "win", 4, ("dabble",)),
    Rung("morwen", "spare", 5),
    Rung("rusty", "outlast", 5, ("barnaby", "bramble")),
    Rung("rascal", "win", 5),
    Rung("mochi", "win", 5, ("morwen",)),
    Rung("greta", "outlast", 5, ("rusty", "rascal")),
    Rung("saffron", "spare", 5),
    Rung("corvina", "win", 5, ("greta",)),
    Rung("expert", "win", 5, ("expert", "expert")),
)


def catches(game: Game) -> int:
    """The player's right calls of Liar on the host."""
    right = (r for r in game.reveals if r.call is Call.LIAR and r.caller_was_right)
    return sum((r.caller, r.bidder) == (0, len(game.seats) - 1) for r in right)


def rung_of(save: Save) -> int | None:
    if not save.marked("ladder"):
        return None
    return next((n for n, rung in enumerate(RUNGS) if rung.plan.seats == save.game.seats), None)


def has_a_star(game: Game) -> bool:
    return any(rung.plan.seats == game.seats for rung in RUNGS[FIRST_STAR:])


def passes(save: Save) -> bool:
    number = rung_of(save)
    return number is not None and not save.marks & UNCOUNTED and RUNGS[number].met(save.game)


class RungPlayed(NamedTuple):
    at: int
    host: str
    passed: bool


class Starred(NamedTuple):
    at: int
    host: str


LADDER, STARS = Section("ladder", RungPlayed), Section("ladder-stars", Starred)


def earns_a_star(save: Save) -> bool:
    return save.marked("no-odds") and passes(save)


def played(journal: Journal, save: Save, at: int) -> list[Change]:
    """Only a first try, a first pass and a first star are news."""
    if (number := rung_of(save)) is None:
        return []
    entry = RungPlayed(at, RUNGS[number].host, passes(save))
    known = any(e.host == entry.host and e.passed >= entry.passed for e in LADDER.read(journal))
    changes = [] if known else [LADDER.add(entry)]
    if earns_a_star(save) and entry.host not in starred(journal):
        changes.append(STARS.add(Starred(at, entry.host)))
    return changes


def starred(journal: Journal) -> set[str]:
    return {entry.host for entry in STARS.read(journal)}


def tried(journal: Journal, host: str) -> bool:
    return any(entry.host == host for entry in LADDER.read(journal))


def climbed(journal: Journal) -> int:
    """How many rungs are behind the player."""
    done = {entry.host for entry in LADDER.read(journal) if entry.passed}
    return max((n for n, rung in enumerate(RUNGS, 1) if rung.host in done), default=0)
