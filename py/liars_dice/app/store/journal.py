"""A player's progress, as a journal of what happened (docs/format.md).

An entry is one line of JSON. Two journals merge by taking the lines of both, and streaks and
ratings are worked out from the lines, so the order of merging never matters. Each section belongs
to one feature. A section or a line that this release cannot read is kept as it is.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from operator import itemgetter
from typing import Any, Generic, NamedTuple, TypeVar

PAGE_MS = 30 * 86_400_000
"""Entries are filed by their time, so that adding one rewrites and reads again only one page."""
_LATEST = 2**53

Journal = Mapping[str, Mapping[str, str]]
"""The text of each page, by its section and then its number."""
Entry = TypeVar("Entry", bound=tuple[Any, ...])
"""A named tuple that starts with `at`, in milliseconds since 1970."""
Result = TypeVar("Result")


class Change(NamedTuple):
    section: str
    page: str
    line: str
    kept: bool = True
    """False takes the line out."""


def _tidied(value: Any) -> Any:
    """Other programs write 2.0 as 2, which must still be the same line."""
    if isinstance(value, list | tuple):
        return [*map(_tidied, value)]
    if isinstance(value, dict):
        return {key: _tidied(inner) for key, inner in value.items()}
    return int(value) if isinstance(value, float) and value.is_integer() else value


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < _LATEST


def is_row(row: object) -> bool:
    return isinstance(row, list) and bool(row) and is_count(row[0])


def adding(section: str, row: Any) -> Change:
    line = json.dumps(_tidied(row), sort_keys=True, separators=(",", ":"))
    return Change(section, str(row[0] // PAGE_MS), line)


def changed(journal: Journal, changes: Iterable[Change]) -> Journal:
    """web/js/journal.js does the same to storage."""
    pages: dict[tuple[str, str], dict[str, None]] = {}
    for section, page, line, kept in changes:
        if (section, page) not in pages:
            text = journal.get(section, {}).get(page, "")
            pages[section, page] = dict.fromkeys(filter(None, text.split("\n")))
        if kept:
            pages[section, page][line] = None
        else:
            pages[section, page].pop(line, None)
    found = dict(journal)
    for (section, page), lines in pages.items():
        found[section] = {**found.get(section, {}), page: "\n".join(lines)}
    return found


def rows(text: str) -> list[Any]:
    """A page's lines, each as data. A damaged one is left as its text."""
    with suppress(ValueError, RecursionError):
        return list(json.loads("[" + text.replace("\n", ",") + "]"))
    found: list[Any] = text.split("\n")
    for number, line in enumerate(found):
        with suppress(ValueError, RecursionError):
            found[number] = json.loads(line)
    return found


class Section(Generic[Entry]):
    """The entries of one kind. `sound` checks what the types of their fields cannot."""

    def __init__(
        self, name: str, kind: type[Entry], sound: Callable[[Entry], object] = bool
    ) -> None:
        self.name, self._kind, self._sound = name, kind, sound
        self._types: list[Any] = [
            getattr(t, "__origin__", t) for t in kind.__annotations__.values()
        ]
        self._page = lru_cache(maxsize=512)(self._read_page)

    def _read_page(self, text: str) -> list[Entry]:
        # Entries of one moment go by their text, so that every device has the same order.
        in_order = rows("\n".join(sorted(text.split("\n"))))
        return sorted(filter(None, map(self.entry, in_order)), key=itemgetter(0))

    def entry(self, row: Any) -> Entry | None:
        """None if it is damaged. A later release may have added fields, which are passed over."""
        fields = len(self._types)
        if is_row(row) and len(row) >= fields and all(map(isinstance, row, self._types)):
            entry = tuple.__new__(self._kind, row[:fields])
            return entry if self._sound(entry) else None
        return None

    def read(self, journal: Journal, since: int = 0) -> list[Entry]:
        """Oldest first. With `since`, pages from before that time are not opened."""
        pages = journal.get(self.name, {})
        numbers = sorted((n for n in pages if n.isdecimal()), key=int)
        return [e for n in numbers if int(n) >= since // PAGE_MS for e in self._page(pages[n])]

    def after_all(self, journal: Journal, now: int) -> int:
        """The time for a new entry, which comes last even if a clock has been put back."""
        return max([now, *(entry[0] + 1 for entry in self.read(journal, now))])

    def add(self, entry: Entry) -> Change:
        return adding(self.name, entry)

    def drop(self, entry: Entry) -> Change:
        return self.add(entry)._replace(kept=False)


def worked_out_from(
    *sections: Section[Any],
) -> Callable[[Callable[[Journal], Result]], Callable[[Journal], Result]]:
    """Keeps a function's result until one of these sections changes."""

    def keeping(work: Callable[[Journal], Result]) -> Callable[[Journal], Result]:
        last: list[tuple[object, Result]] = []

        def kept(journal: Journal) -> Result:
            pages = [journal.get(section.name) for section in sections]
            if not last or last[0][0] != pages:
                last[:] = [(pages, work(journal))]
            return last[0][1]

        return kept

    return keeping
