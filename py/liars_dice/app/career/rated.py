"""The journal's section `rated`: each game's form, from which the rating is worked out afresh."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from liars_dice import bots
from liars_dice.analysis import rating
from liars_dice.analysis.rating import Form, Rating
from liars_dice.analysis.rating_figures import RATINGS
from liars_dice.app.store.journal import Journal, Section, is_count, worked_out_from
from liars_dice.app.store.plan import Plan, day_of
from liars_dice.app.store.saves import UNCOUNTED, Save, people
from liars_dice.engine.rules import Rules
from liars_dice.engine.setup import PERSON

DICE = (3, 4, 5)
IN_MIND = 600
"""The rating is worked out from this many games. An older one has faded to 5 parts in a million."""

Ending = Literal["finished", "left", "helped", "unfinished"]
"""Why the rated play stopped. The last is for an entry that does not say."""


class RatedGame(NamedTuple):
    at: int
    id: str
    ending: str
    sums: list[Any]
    """The fields of a `Form`, but for its last."""

    @property
    def form(self) -> Form:
        return Form._make([*self.sums, self.ending != "finished"])


def _sound(entry: RatedGame) -> bool:
    numbers = [n for n in entry.sums if type(n) in (int, float) and -1e6 < n < 1e6]
    if not len(numbers) == len(entry.sums) == len(Form._fields) - 1:
        return False
    form = entry.form
    whole = is_count(form.decisions) and is_count(form.errors) and form.errors <= form.decisions
    return whole and (form.weight == 0 or form.weight > 0.01)


class Forgotten(NamedTuple):
    """A profile of version 1 had dropped the rated games from before this time."""

    at: int


RATED, FORGOTTEN = Section("rated", RatedGame, _sound), Section("rated-forgotten", Forgotten)


def in_time(save: Save) -> bool:
    """It is a table of the day, begun on that day."""
    return save.marked("daily") and day_of(save.game.seed) == save.started


def is_fresh(plan: Plan) -> bool:
    """It deals dice that nobody chose, at a table with one of the characters."""
    cast = plan.matched or any(seat.kind in bots.CHARACTERS for seat in plan.seats)
    return cast and not plan.seed.strip()


def is_classic(rules: Rules) -> bool:
    return rules.dice in DICE and replace(rules, dice=Rules().dice) == Rules()


def counts(save: Save) -> bool:
    """A deal that nobody has seen, played unaided, under the rules that the rivals are rated by."""
    game = save.game
    # Only some mystery bots have a rating, and saying so beforehand would give them away.
    known = not save.marked("mixed") and all(s.kind in (*RATINGS, PERSON) for s in game.seats)
    unseen = (save.marked("fresh") or in_time(save)) and not save.marks & UNCOUNTED
    return unseen and is_classic(game.rules) and known and len(people(game)) == 1


def key_of(save: Save) -> str:
    """An import adds + to the id of a game that went two ways. Both are one deal, rated once."""
    return save.id.rstrip("+")


def _outranks(entry: RatedGame, earlier: RatedGame) -> bool:
    if earlier.ending == "finished":
        return False
    return entry.ending == "finished" or entry.form.decisions >= earlier.form.decisions


@worked_out_from(RATED)
def games(journal: Journal) -> dict[str, RatedGame]:
    """By id, oldest first. A game counts by its first finish, or else as far as it was played."""
    found: dict[str, RatedGame] = {}
    for entry in RATED.read(journal):
        if entry.id not in found or _outranks(entry, found[entry.id]):
            found.pop(entry.id, None)
            found[entry.id] = entry
    return found


def _after(played: Sequence[RatedGame]) -> Rating | None:
    ratings = [None, *rating.course(entry.form for entry in played[-IN_MIND:])]
    return ratings[-1]


@worked_out_from(RATED)
def latest(journal: Journal) -> Rating | None:
    return _after([*games(journal).values()])


@worked_out_from(RATED)
def course(journal: Journal) -> list[tuple[int, Rating]]:
    """Each game's number, from 1, with the rating after it."""
    ratings = rating.course(entry.form for entry in games(journal).values())
    return [(number, after) for number, after in enumerate(ratings, 1) if after]


def level(journal: Journal) -> float:
    """To be matched at. It leans low, so that one good duel does not bring on a hard table."""
    now = latest(journal)
    return now.value - now.margin / 2 if now else rating.NEWCOMER


def around(journal: Journal, key: str) -> tuple[Rating | None, Rating | None]:
    """The rating before a rated game, and after it."""
    played, place = [*games(journal).values()], [*games(journal)].index(key)
    return _after(played[:place]), _after(played[: place + 1])
