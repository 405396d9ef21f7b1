"""The profile's section `tables`: how each table of the day went."""

from datetime import date, timedelta

from liars_dice.app.store.profile import Profile

SEATS = 4


def later(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def entries(day: str, started: str, place: int, at: int) -> Profile:
    return {"tables": {day: {"at": at, "place": place, "late": started > day}}}


def place_on(profile: Profile, day: str) -> int | None:
    place = profile.get("tables", {}).get(day, {}).get("place")
    return place if type(place) is int and 1 <= place <= SEATS else None


def _kept(profile: Profile, day: str) -> bool:
    return bool(place_on(profile, day)) and profile["tables"][day].get("late") is not True


def streak(profile: Profile, today: str) -> int:
    """Days running whose table was begun in time, and finished. Today cannot break it yet."""
    if not profile.get("tables"):
        return 0
    day, length = today if _kept(profile, today) else later(today, -1), 0
    while _kept(profile, day):
        day, length = later(day, -1), length + 1
    return length
