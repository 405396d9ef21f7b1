"""The journal's section `memory`: what the reveals of the latest games showed of the player."""

from typing import Any, NamedTuple

from liars_dice.app.store.journal import Change, Journal, Section, is_count
from liars_dice.app.store.saves import Save, people
from liars_dice.bots import Habits

GAMES = 20
OCCASIONS = 8
"""Nothing is said of a habit that could have shown fewer times than this."""


class Watched(NamedTuple):
    at: int
    id: str
    habits: dict[str, Any]
    """How often the player showed each, and how often they could have."""


class Wiped(NamedTuple):
    """No game from before this is remembered, even if an old export brings it back."""

    at: int


MEMORY, WIPES = Section("memory", Watched), Section("memory-wiped", Wiped)


class Noticed(NamedTuple):
    habit: str
    did: int
    could: int


# For each remark: the habits that it adds up, and the rates between which it is not worth making.
_REMARKS: dict[str, tuple[tuple[str, ...], float, float]] = {
    "opens_longest": (("opens_longest",), 0, 0.75),
    "opens_shortest": (("opens_shortest",), 0, 0.4),
    "bids_longest": (("bids_longest",), 0, 0.75),
    "bids_shortest": (("bids_shortest",), 0, 0.3),
    "calls_early": (("calls_under_60", "calls_under_80"), 0, 0.4),
    "calls_late": (("calls_under_22", "calls_under_33"), 0.5, 1),
    "bids_even": (("bids_even",), 0, 0.4),
    "bids_safest": (("bids_safest",), 0, 0.8),
}


def watches(save: Save) -> bool:
    """Whether the characters use their memory in a game, and add to it."""
    return save.marked("fresh") and not save.marked("replayed") and len(people(save.game)) == 1


def games(journal: Journal) -> list[Watched]:
    """Those that are remembered, newest first."""
    wiped = max((entry.at for entry in WIPES.read(journal)), default=-1)
    found: dict[str, Watched] = {}
    for entry in reversed(MEMORY.read(journal)):
        if entry.at > wiped:
            found.setdefault(entry.id, entry)
    return [*found.values()][:GAMES]


def forgetting(journal: Journal) -> list[Change]:
    """Takes out every game that is no longer remembered."""
    remembered = games(journal)
    return [MEMORY.drop(entry) for entry in MEMORY.read(journal) if entry not in remembered]


def habits_for(journal: Journal, save: Save) -> Habits:
    return habits(journal) if watches(save) else {}


def habits(journal: Journal) -> Habits:
    """Without any count that is damaged."""
    summed: dict[str, tuple[int, int]] = {}
    for game in games(journal):
        for name, pair in game.habits.items():
            match pair:
                case [did, could] if is_count(did) and is_count(could) and did <= could < 10**6:
                    before = summed.get(name, (0, 0))
                    summed[name] = before[0] + did, before[1] + could
    return summed


def noticed(known: Habits) -> list[Noticed]:
    found = []
    for remark, (names, low, high) in _REMARKS.items():
        did, could = (int(sum(known.get(name, (0, 0))[n] for name in names)) for n in (0, 1))
        if could >= OCCASIONS and not low <= did / could <= high:
            found.append(Noticed(remark, did, could))
    return found
