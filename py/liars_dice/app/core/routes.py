"""Finds the feature for an event or a screen, and loads it on first need."""

import importlib
from collections.abc import Callable
from typing import Any, TypeVar

from liars_dice.app.core.messages import APP, Event
from liars_dice.app.core.state import Moment, Place, State, Step
from liars_dice.app.floor_plan import ANSWERED_IN, DRAWN_IN, ScreenName

E = TypeVar("E", bound=Event)
Arrival = Callable[[State, Place], Step]
Hiding = Callable[[State], State]

_handlers: dict[type[Event], Callable[[State, Any], Step]] = {}
_arrivals: dict[ScreenName, Arrival] = {}
_hidings: dict[ScreenName, Hiding] = {}


def handles(kind: type[E]) -> Callable[[Callable[[State, E], Step]], Callable[[State, E], Step]]:
    def register(handler: Callable[[State, E], Step]) -> Callable[[State, E], Step]:
        _handlers[kind] = handler
        return handler

    return register


def arrives_at(screen: ScreenName) -> Callable[[Arrival], Arrival]:
    """Marks what a feature does whenever its screen comes into view."""

    def register(arrival: Arrival) -> Arrival:
        _arrivals[screen] = arrival
        return arrival

    return register


def hides(screen: ScreenName) -> Callable[[Hiding], Hiding]:
    """Marks how a feature covers its secrets when the page goes out of sight."""

    def register(hiding: Hiding) -> Hiding:
        _hidings[screen] = hiding
        return hiding

    return register


def hidden(state: State) -> State:
    return _hidings[state.screen](state) if state.screen in _hidings else state


def handler_of(kind: type[Event]) -> Callable[[State, Any], Step]:
    if kind not in _handlers:
        importlib.import_module(f"{APP}.{ANSWERED_IN.get(kind.wire_name, kind.package)}.update")
    return _handlers[kind]


def update(state: State, event: Event, now: Moment) -> Step:
    """The one step. It is pure: the clock and chance come in with `now`."""
    return handler_of(type(event))(state._replace(now=now), event)


def show(state: State, screen: ScreenName, place: Place | None = None) -> Step:
    """Go to a screen, or with `place`, come back to it as it was left."""
    if screen not in DRAWN_IN:
        screen = "home"
    importlib.import_module(f"{APP}.{DRAWN_IN[screen]}.update")
    onward = place is None and screen != state.screen
    state = state._replace(screen=screen, journeys=state.journeys + onward)
    return _arrivals[screen](state, place or {}) if screen in _arrivals else (state, [])
