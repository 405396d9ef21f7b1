"""Plays a round that nobody sees, because the first run of any code, font or style is slow."""

from collections.abc import Iterator
from importlib import import_module

from liars_dice.app.core.events import Play
from liars_dice.app.core.messages import Event
from liars_dice.app.core.state import Moment, State
from liars_dice.app.loop import Loop
from liars_dice.app.play.events import MakeBid, MakeMove
from liars_dice.app.play.state import Table
from liars_dice.app.store.settings import Settings

_FOR_THE_CUP = ("liars_dice.physics.labelling", "liars_dice.physics.throw")
_NO_TIME = Moment(0, "1970-01-01", "0" * 28)


class _Nowhere:
    """Nothing is stored, heard or shown."""

    def paint(self, region: str, html: str, /) -> None: ...

    def carry_out(self, effect: str, fields_json: str, /) -> None: ...

    def report(self, error: Exception, /) -> None:
        raise error


def rehearsal() -> Iterator[str]:
    """The table's markup after the deal, a lap of bids and a call."""
    for name in _FOR_THE_CUP:
        import_module(name)
    loop = Loop(_Nowhere(), lambda: _NO_TIME, burst=4)
    loop.state = State(settings=Settings(pace="instant"))

    def after(event: Event) -> str:
        loop.receive([event.wire_name, vars(event)])
        assert loop.shown
        return "".join(loop.shown.regions.values())

    def tag() -> str:
        table = loop.state.of(Table)
        return table.tag if table else ""

    yield after(Play())
    yield after(MakeBid(tag()))
    yield after(MakeMove(tag(), "liar"))
