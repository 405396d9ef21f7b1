"""The profile's section `memory`: what the reveals of the latest games showed of the player."""

from typing import NamedTuple

from liars_dice.app.store.profile import Profile, is_count
from liars_dice.bots import Habits

WIPED = "wiped"
OCCASIONS = 8
"""Nothing is said of a habit that could have shown fewer times than this."""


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


def _games(profile: Profile) -> list[dict[str, object]]:
    section = profile.get("memory", {})
    since = section.get(WIPED, {}).get("at", -1)
    shown = (entry.get("habits") for entry in section.values() if entry["at"] > since)
    return [habits for habits in shown if isinstance(habits, dict)]


def games(profile: Profile) -> int:
    return len(_games(profile))


def habits(profile: Profile) -> Habits:
    """Without any count that is damaged."""
    summed: dict[str, tuple[int, int]] = {}
    for shown in _games(profile):
        for name, pair in shown.items():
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


def wiping(profile: Profile, now: int) -> Profile:
    """Each entry keeps only a date, so that an older copy of the profile cannot bring it back."""
    section = profile.get("memory", {})
    at = max([now, *(entry["at"] + 2 for entry in section.values())])
    return {"memory": {**{key: {"at": at} for key in section}, WIPED: {"at": at + 1}}}
