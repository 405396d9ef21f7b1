"""Reads and adds to the player's profile. The tab holds all of it, whatever storage will take."""

from functools import lru_cache

from liars_dice.app.core.state import State, Step
from liars_dice.app.core.update import remember_all
from liars_dice.app.store import profile
from liars_dice.app.store.profile import KEY, Profile

_read = lru_cache(maxsize=2)(profile.read)


def profile_of(state: State) -> Profile:
    return _read(state.remembered.get(KEY, "")) or {}


def _with(state: State, stored: str, mine: Profile) -> Step:
    """What cannot be read is set aside whole before anything is written over it."""
    theirs = _read(stored)
    text = profile.write(profile.merged(theirs or {}, mine))
    if text == stored or not mine:
        return state._replace(remembered={**state.remembered, KEY: stored}), []
    aside = {profile.SET_ASIDE: stored} if theirs is None else {}
    return remember_all(state, aside | {KEY: text})


def note(state: State, entries: Profile) -> Step:
    return _with(state, state.remembered.get(KEY, ""), entries)


def heard(state: State, stored: str) -> Step:
    """Another tab has written, perhaps without something that this one knows."""
    # A newer release in that tab would only write its own again.
    return (state, []) if _read(stored) is None else _with(state, stored, profile_of(state))
