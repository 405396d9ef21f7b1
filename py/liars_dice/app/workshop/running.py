"""Loads a player's bot and asks it for moves. Only the sandbox may import this: it runs their code.

Nothing here is what keeps that code apart; web/js/sandbox.js does that. This finds the line.
"""

import base64
import contextlib
import importlib
import linecache
import random
import sys
import tempfile
import time
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import FrameType
from typing import Any

from liars_dice import bots
from liars_dice.app.workshop.faults import SECONDS, Fault, Kind
from liars_dice.app.workshop.packing import WEIGHTS, Packed
from liars_dice.app.workshop.questions import Question
from liars_dice.bots.own import bot_in, is_bot
from liars_dice.engine import legality
from liars_dice.engine.bids import Action
from liars_dice.engine.phrase import cause_of
from liars_dice.engine.view import ActionData, View, action_to_data, fault, view_from_data


class _TooSlow(BaseException):
    """Not an Exception, so that the bot's own `except Exception` lets it by."""


class FaultError(Exception):
    def __init__(self, found: Fault) -> None:
        self.found = found


class OwnBot:
    def __init__(self, packed: Packed) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        self._folder = Path(self._scratch.name).resolve()
        self._entered: FrameType | None = None
        self._found: Any = None
        self._made: tuple[str, Any] = ("", None)
        self._target = packed["target"]
        for path, encoded in packed["files"].items():
            (self._folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / path).write_bytes(base64.b64decode(encoded))

    def load(self) -> None:
        if self._target == WEIGHTS:
            from liars_dice.bots.expert import from_weights

            try:
                self._found = from_weights((self._folder / WEIGHTS).read_bytes())
            except ValueError as error:
                raise FaultError({"kind": "weights", "cause": cause_of(error)}) from None
            return
        name, _, attribute = self._target.partition(":")
        with self._watched():
            module = importlib.import_module(name)
            self._found = getattr(module, attribute) if attribute else bot_in(module)
        if not is_bot(self._found):
            raise FaultError({"kind": "no-bot"})

    def close(self) -> None:
        """So that the next bot's modules are read afresh, though they have the same names."""
        for name, module in list(sys.modules.items()):
            if self._owns(str(getattr(module, "__file__", ""))):
                del sys.modules[name]
        self._scratch.cleanup()

    def answer(self, question: Question) -> ActionData | None:
        view, rng = view_from_data(question["view"]), random.Random(question["key"])
        action = self.move(question["game"], view, rng)
        return None if action is None else action_to_data(action)

    def _for_game(self, label: str) -> Any:
        if self._made[0] != label:
            with self._watched():
                made = self._found() if isinstance(self._found, type) else self._found
            self._made = label, made
        return self._made[1]

    def has_policy(self, label: str) -> bool:
        bot = self._for_game(label)
        with self._watched():
            return callable(getattr(bot, "policy", None))

    def policy(self, label: str, view: View) -> object:
        bot = self._for_game(label)
        with self._watched():
            return bot.policy(view)

    def move(self, label: str, view: View, rng: random.Random) -> Action | None:
        """`label` changes with each game. None lets a bid go by."""
        bot, on_turn = self._for_game(label), view.turn == view.seat
        with self._watched():
            action = bot.choose(view, rng) if on_turn else bots.interruption(bot, view, rng)
        if on_turn:
            reason = fault(view, action)  # type: ignore[arg-type]
        elif action is None:
            return None
        else:
            reason = legality.interrupt_fault(view.this_round, view.dice, view.seat, action)
        if reason:
            frame = self._entered
            place = (frame.f_code.co_filename, frame.f_lineno) if frame else None
            found = self._fault("illegal", repr(action), place)
            raise FaultError(found | {"reason": reason.name})
        return action

    def _owns(self, file: str) -> bool:
        return file.startswith(str(self._folder))

    @contextlib.contextmanager
    def _watched(self) -> Iterator[None]:
        """A page cannot interrupt a worker, so the clock is read at each of the bot's own lines."""
        deadline, before, folder = time.monotonic() + SECONDS, sys.gettrace(), str(self._folder)
        self._entered = None

        def on_line(frame: FrameType, event: str, value: object) -> Any:
            if event == "line" and time.monotonic() > deadline:
                raise _TooSlow
            return on_line

        def on_call(frame: FrameType, event: str, value: object) -> Any:
            if not frame.f_code.co_filename.startswith(folder):
                return None
            # Once it has returned, this frame's line is the one that gave the move.
            self._entered = self._entered or frame
            return on_line

        sys.path.insert(0, folder)
        try:
            with contextlib.chdir(folder):
                sys.settrace(None if self._target == WEIGHTS else on_call)
                try:
                    yield
                finally:
                    sys.settrace(before)
        except BaseException as error:
            raise FaultError(self._raised(error)) from None
        finally:
            sys.path[:] = [path for path in sys.path if path != folder]

    def _raised(self, error: BaseException) -> Fault:
        places = [(f.f_code.co_filename, n) for f, n in traceback.walk_tb(error.__traceback__)]
        text = str(error).strip().partition("\n")[0]
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            places, text = [*places, (error.filename, error.lineno)], error.msg
        place = next((each for each in reversed(places) if self._owns(each[0])), None)
        if isinstance(error, _TooSlow):
            return self._fault("slow", "", place)
        # An error of the browser's has its own name in its text.
        name = "" if type(error).__name__ == "JsException" else type(error).__name__
        return self._fault("raised", ": ".join(filter(None, [name, text])), place)

    def _fault(self, kind: Kind, text: str, place: tuple[str, int] | None) -> Fault:
        found: Fault = {"kind": kind, "text": text.replace(f"{self._folder}/", "")[:300]}
        if place and place[1]:
            file, code = Path(place[0]).name, linecache.getline(*place).strip()[:300]
            found |= {"file": file, "line": place[1], "code": code}
        return found


_in_hand: list[OwnBot] = []


def in_hand() -> OwnBot:
    if not _in_hand:
        raise FaultError({"kind": "no-bot"})
    return _in_hand[0]


def ask(packed: Packed | None, question: Question | None) -> ActionData | None:
    """Take up a bot, if one is given, and then put the question, if one is. Raises FaultError."""
    if packed:
        if _in_hand:
            _in_hand.pop().close()
        _in_hand.append(OwnBot(packed))
        _in_hand[0].load()
    own = in_hand()
    return own.answer(question) if question else None
