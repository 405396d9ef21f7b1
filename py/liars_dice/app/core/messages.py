"""The bases of events, effects and jobs, and their form as JSON."""

import importlib
import json
from collections.abc import Iterator
from typing import Any, ClassVar, dataclass_transform

APP = "liars_dice.app"


@dataclass_transform(frozen_default=True)
class Message:
    """Declared and type-checked like a frozen dataclass.

    A real one compiles its methods on import, and the first turn would wait for a hundred of them.
    """

    fields: ClassVar[tuple[str, ...]] = ()
    _positional: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, *, kw_only: bool = False) -> None:
        own = [name for name in cls.__annotations__ if name not in ("package", "wire_name")]
        cls.fields = (*cls.fields, *own)
        cls._positional = cls._positional if kw_only else (*cls._positional, *own)

    def __init__(self, *values: Any, **named: Any) -> None:
        vars(self).update(zip(self._positional[: len(values)], values, strict=True), **named)
        odd = [name for name in self.fields if not hasattr(self, name)]
        if odd := odd or [name for name in named if name not in self.fields]:
            raise TypeError(f"{type(self).__name__} lacks or does not take {', '.join(odd)}.")

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and all(
            getattr(self, name) == getattr(other, name) for name in self.fields
        )

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


_BY_NAME: dict[str, type["Named"]] = {}


class Named(Message):
    """A message that can come back from JSON: `play.events.NextRound` is "play.next-round"."""

    package: ClassVar[str]
    """The folder of `app` that declares it."""
    wire_name: ClassVar[str]

    def __init_subclass__(cls, *, kw_only: bool = False) -> None:
        super().__init_subclass__(kw_only=kw_only)
        cls.package = cls.__module__.removeprefix(f"{APP}.").rpartition(".")[0]
        name = "".join([f"-{c.lower()}" if c.isupper() else c for c in cls.__name__])[1:]
        cls.wire_name = name if cls.package == "core" else f"{cls.package}.{name}"
        _BY_NAME[cls.wire_name] = cls


class Event(Named):
    """Something that happened: a press, or the answer to an effect."""


class Entered(Event, kw_only=True):
    """From a field of a form, which adds what it now holds."""

    text: str = ""


class Job(Named):
    """Work for the worker. It replaces any unfinished job of its own class."""

    def steps(self) -> Iterator[Event]:
        """Each step is short, so that the job can be stopped, and can give way to another."""
        raise NotImplementedError

    def failed(self, cause: str) -> Event:
        raise NotImplementedError

    def slow(self) -> Event | None:
        """What to tell the feature if no answer has come for a long while."""
        return None


class UrgentJob(Job):
    """A player is waiting for it, so it overtakes the others."""


class Effect(Message):
    """Something for the browser to do, by the JavaScript function of the same name."""


def _plain(message: Named) -> tuple[str, dict[str, Any]]:
    return message.wire_name, vars(message)


to_json = json.JSONEncoder(default=_plain, separators=(",", ":")).encode
"""Plain data as it is, and an event or job within it as [name, fields]."""


def from_data(data: Any) -> Named:
    name, fields = data
    if name not in _BY_NAME:
        # A feature's `update` imports all of its events and jobs.
        importlib.import_module(f"{APP}.{name.rpartition('.')[0]}.update")
    return _BY_NAME[name](**fields)
