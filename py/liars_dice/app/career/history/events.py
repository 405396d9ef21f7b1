"""Presses in History, the answers from storage, and the job of an import."""

from collections.abc import Iterator
from typing import Any

from liars_dice.app.career.history import archive
from liars_dice.app.core.effects import AllWritten, ManyRead
from liars_dice.app.core.messages import Entered, Event, Job
from liars_dice.engine.errors import RecordError
from liars_dice.engine.phrase import cause_of, verbatim


class Listed(ManyRead):
    pass


class TurnPage(Event):
    page: int


class ReadForExport(ManyRead):
    pass


class Paste(Entered):
    pass


class OpenPasted(Event):
    pass


class OpenFile(Entered):
    """Its text is the file in base64, or is empty if `size` is over the limit."""

    size: int = 0


class ReadForImport(ManyRead):
    pass


class Merging(Event):
    progress: float


class Merged(Event):
    merger: archive.Merger


class NotMerged(Event):
    cause: Any
    """A phrase, as data."""


class Imported(AllWritten):
    ids: list[str]


class Merge(Job):
    text: str
    stored_json: str

    def steps(self) -> Iterator[Event]:
        try:
            for step in archive.merge(self.text, self.stored_json):
                yield Merged(step) if isinstance(step, dict) else Merging(step)
        except RecordError as error:
            yield NotMerged(cause_of(error))

    def failed(self, cause: str) -> Event:
        return NotMerged(verbatim(cause))
