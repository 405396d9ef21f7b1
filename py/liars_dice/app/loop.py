"""The one effect loop: events in, screens and effects out. The page and the tests both run it."""

import json
from collections.abc import Callable
from typing import Any, Protocol, cast

from liars_dice.app import locales
from liars_dice.app.core import noting as _journal_handlers  # noqa: F401
from liars_dice.app.core import update as _core_handlers  # noqa: F401
from liars_dice.app.core.effects import LoadFeatures, Wait
from liars_dice.app.core.events import (
    Crashed,
    FeaturesLoaded,
    FeaturesMissing,
    Go,
    LanguageLoaded,
    Linked,
    Returned,
)
from liars_dice.app.core.messages import Effect, Event, from_data, to_json
from liars_dice.app.core.routes import update
from liars_dice.app.core.state import Moment, State
from liars_dice.app.locales.languages import Catalogue
from liars_dice.app.ui.frame import Screen, screen_for


class Browser(Protocol):
    def paint(self, region: str, html: str, /) -> None: ...

    def carry_out(self, effect: str, fields_json: str, /) -> None: ...

    def report(self, error: Exception, /) -> None:
        """A fault in the app itself."""


class Loop:
    def __init__(self, browser: Browser, clock: Callable[[], Moment], burst: int) -> None:
        """Up to `burst` waits of no length end at once, with no drawing in between."""
        self._browser, self._clock, self._burst = browser, clock, burst
        self.state = State()
        self.shown: Screen | None = None
        self._waiting: list[Any] = []
        """Events that need a feature which has not been fetched yet."""
        self._complete = False

    def ask(self, effect: str, /, **fields: object) -> None:
        self._browser.carry_out(effect, to_json(fields))

    def receive(self, data: Any) -> None:
        """An event from the browser, as [name, fields]."""
        try:
            if data[0] == LanguageLoaded.wire_name:
                locales.use(Catalogue(data[1]["catalogue"]))
                # At the start it comes before `Opened`, and there is nothing to draw again.
                if self.shown or self._waiting:
                    self._run([LanguageLoaded(data[1]["code"])])
                return
            self._run(self._loaded(data[1]) if data[0] == FeaturesLoaded.wire_name else [data])
        except Exception as error:
            self._browser.report(error)
            self._run([Crashed(repr(error))])

    def _loaded(self, fields: dict[str, str]) -> list[Any]:
        waiting, self._waiting = self._waiting, []
        if not (problem := FeaturesLoaded(**fields).problem):
            self._complete = True
            return waiting
        return [FeaturesMissing(problem, _as_data(waiting[-1]))] if waiting else []

    def _run(self, queue: list[Any]) -> None:
        """Handle events and all that follows from them at once, and then draw the result."""
        state, arrived, burst = self.state, False, self._burst
        effects: list[Effect] = []
        while queue:
            given = queue.pop(0)
            try:
                event = given if isinstance(given, Event) else cast(Event, from_data(given))
                state, outcome = update(state, event, self._clock())
            except ModuleNotFoundError:
                if self._complete:
                    raise
                # `update` is pure, so the event can simply be handled later.
                self._waiting.append(given)
                effects.append(LoadFeatures())
                continue
            arrived = arrived or isinstance(event, Returned | Linked)
            for each in outcome:
                if isinstance(each, Event):
                    queue.append(each)
                elif isinstance(each, Wait) and not each.ms and burst:
                    burst -= 1
                    queue.append(each.then)
                else:
                    effects.append(each)
        if state.journeys != self.state.journeys:
            # The player has gone elsewhere, and must not be pulled away when a screen arrives.
            self._waiting = [given for given in self._waiting if not _is_move(given)]
        unchanged = state._replace(now=self.state.now, writes=self.state.writes) == self.state
        # A page that opens on a later feature goes on showing its progress until that arrives.
        if (arrived or not unchanged) if self.shown else not self._waiting:
            self._draw(screen_for(state), arrived=arrived)
        self.state = state
        for effect in effects:
            self.ask(type(effect).__name__, **vars(effect))

    def _draw(self, new: Screen, *, arrived: bool) -> None:
        """Write only what has changed. On arrival the browser's history is at the right entry."""
        old, self.shown = self.shown, new
        if arrived or old is None or (new.place, new.fragment) != (old.place, old.fragment):
            onward = old is not None and not arrived and new.journeys != old.journeys
            self.ask("Place", place=new.place, fragment=new.fragment, push=onward)
        for region, html in new.regions.items():
            if old is None or html != old.regions.get(region):
                self._browser.paint(region, html)
        if old is None or (new.title, new.theme, new.marks) != (old.title, old.theme, old.marks):
            self.ask("Mark", title=new.title, theme=new.theme, marks=new.marks)
        if old and old.private and not new.private:
            self.ask("Unsay")
        # The first screen was there before Python, and its reader keeps their place.
        refocus = new.focus != old.focus if old else new.place["screen"] != "home"
        if new.focus and refocus:
            self.ask("Focus", id=new.focus[0])


def _is_move(given: Any) -> bool:
    name = given.wire_name if isinstance(given, Event) else given[0]
    return name in (Go.wire_name, Returned.wire_name)


def _as_data(event: Any) -> Any:
    """None for an event that holds more than JSON can."""
    try:
        return json.loads(to_json(event))
    except AttributeError:
        return None
