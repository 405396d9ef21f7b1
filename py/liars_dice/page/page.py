"""Runs the app's loop in the page, with the real clock, real chance and the dice cup."""

import json
import os
import time
from importlib import import_module
from typing import Any

from liars_dice.app.core.events import Opened
from liars_dice.app.core.routes import update
from liars_dice.app.core.state import Moment, State
from liars_dice.app.loop import Loop
from liars_dice.app.play.events import Learn
from liars_dice.app.store.settings import Settings
from liars_dice.app.ui.frame import screen_for
from liars_dice.page.cup import Cup

# At instant pace, the bots make this many moves between drawings: a lap of the largest table.
_BURST = 6
_REHEARSE, _REHEARSE_MS = "rehearse", 300
_AT_THE_TABLE = ("liars_dice.bots.cast", "liars_dice.physics.labelling", "liars_dice.physics.throw")
_NO_TIME = Moment(0, "1970-01-01", "0" * 28)


def _now() -> Moment:
    today = "{:04}-{:02}-{:02}".format(*time.localtime()[:3])
    return Moment(time.time_ns() // 10**6, today, os.urandom(14).hex())


def rehearsal() -> str:
    """The markup of a table at which nobody sits."""
    for name in _AT_THE_TABLE:
        import_module(name)
    state, _ = update(State(settings=Settings(pace="instant")), Learn(), _NO_TIME)
    return "".join(screen_for(state).regions.values())


class Page:
    def __init__(self, bridge: Any) -> None:
        self.paint = bridge.paint
        self.carry_out = bridge.carry_out
        self._loop = Loop(self, _now, _BURST)
        self._cup = Cup(self._loop.ask)

    def report(self, error: Exception) -> None:
        import traceback

        traceback.print_exception(error)

    def receive(self, message: str) -> None:
        data = json.loads(message)
        if data[0] == Cup.STEP:
            self._cup.step()
        elif data[0] == _REHEARSE:
            self._rehearse()
        else:
            self._loop.receive(data)
            self._cup.show(self._loop.shown.felt if self._loop.shown else None)
        if data[0] == Opened.wire_name and self._loop.state.screen == "home":
            self._loop.ask("Wait", ms=_REHEARSE_MS, then=(_REHEARSE, {}))

    def _rehearse(self) -> None:
        """The first run of any code is slow, so draw a table unseen while the player reads."""
        if self._loop.state.screen == "home":
            self._loop.ask("Rehearse", html=rehearsal())
