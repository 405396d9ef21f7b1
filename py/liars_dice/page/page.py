"""Runs the app's loop in the page, with the real clock, real chance and the dice cup."""

import json
import os
import time
from typing import Any

from liars_dice.app.core.events import Opened
from liars_dice.app.core.state import Moment
from liars_dice.app.loop import Loop
from liars_dice.page.cup import BREATH_MS, Cup
from liars_dice.page.rehearsal import rehearsal

# At instant pace, the bots make this many moves between drawings: a lap of the largest table.
_BURST = 6
_REHEARSE, _REHEARSE_MS = "rehearse", 300


def _now() -> Moment:
    today = "{:04}-{:02}-{:02}".format(*time.localtime()[:3])
    return Moment(time.time_ns() // 10**6, today, os.urandom(14).hex())


class Page:
    def __init__(self, bridge: Any) -> None:
        self.paint = bridge.paint
        self.carry_out = bridge.carry_out
        self._loop = Loop(self, _now, _BURST)
        self._cup = Cup(self._loop.ask)
        self._rehearsal = rehearsal()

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
        """A step at a time, while the player reads the first screen."""
        if self._loop.state.screen == "home" and (html := next(self._rehearsal, None)):
            self._loop.ask("Rehearse", html=html)
            self._loop.ask("Wait", ms=BREATH_MS, then=(_REHEARSE, {}))
