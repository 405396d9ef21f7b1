"""All saved games as one file, and the way back in (docs/format.md)."""

import json
from collections.abc import Iterator
from typing import Any, TypedDict

from liars_dice.app.career.history import profiles
from liars_dice.app.career.history.pasted import parse
from liars_dice.app.career.rows import row_from
from liars_dice.app.store import saves
from liars_dice.app.store.journal import Change, Journal
from liars_dice.app.store.saves import Entry, Save, continues
from liars_dice.engine.errors import RecordError
from liars_dice.engine.phrase import Phrase, cause_of, phrase

KIND = "liars-dice history"
VERSION = 1
MAX_SIZE = 50_000_000
_NOT_A_HISTORY = phrase("This is not an exported history.")


class Merger(TypedDict):
    """What an import would change."""

    entries: list[Entry]
    deleted: list[str]
    revisions: dict[str, int]
    """Of each stored game that it would replace or delete."""
    known: int
    refused: list[tuple[int, Phrase]]
    profile: list[Change] | None
    """None if it cannot be read."""


def export(entries_json: str, journal: Journal | None = None) -> str:
    """Every entry as it is stored, damaged ones too."""
    more = f', "profile": {profiles.write(journal)}' if journal else ""
    return f'{{"kind": "{KIND}", "version": {VERSION}, "games": {entries_json}{more}}}\n'


def _contents(text: str) -> tuple[list[Any], list[Change] | None]:
    try:
        archive = parse(text)
    except RecordError:
        raise
    except (RecursionError, ValueError):
        raise RecordError(_NOT_A_HISTORY) from None
    match archive:
        case {"kind": str(kind), "version": int(version), "games": list(games)} if kind == KIND:
            if version > VERSION:
                newer = phrase("This history is from a newer release. Update the game first.")
                raise RecordError(newer)
            return games, profiles.from_data(archive["profile"]) if "profile" in archive else []
    raise RecordError(_NOT_A_HISTORY)


def merge(text: str, stored_json: str) -> Iterator[float | Merger]:
    """Yields its progress, and last what to write. No move that is stored is ever lost."""
    games, progress = _contents(text)
    shelf = _Shelf(json.loads(stored_json))
    known, refused = 0, []
    for number, incoming in enumerate(games, 1):
        if number % 25 == 0:
            yield number / len(games)
        try:
            known += not shelf.add(incoming)
        except RecordError as error:
            refused.append((number, cause_of(error)))
    yield {
        "entries": list(shelf.written.values()),
        "deleted": shelf.deleted,
        "revisions": shelf.revisions,
        "known": known,
        "refused": refused,
        "profile": progress,
    }


def _readable(stored: object) -> Save | None:
    try:
        return saves.read(stored)
    except RecordError:
        return None


class _Shelf:
    """The stored games, as an import adds to them."""

    def __init__(self, stored: list[Any]) -> None:
        self._by_id = {entry["id"]: entry for entry in stored}
        self._by_deal: dict[str, list[str]] = {}
        for entry in stored:
            self._by_deal.setdefault(str(entry.get("deal")), []).append(entry["id"])
        self._stored = {entry["id"]: saves.revision_of(entry) for entry in stored}
        self.written: dict[str, Entry] = {}
        self.deleted: list[str] = []

    @property
    def revisions(self) -> dict[str, int]:
        return {k: self._stored[k] for k in (*self.written, *self.deleted) if k in self._stored}

    def add(self, incoming: object) -> bool:
        """False if the game is here already."""
        given = saves.heading(incoming)
        twin = self._by_id.get(given["id"], {})
        if row_from(twin) and twin.get("record") == given.get("record", ""):
            return False
        save = saves.read(given)
        if given.get("deal", save.game.seed) != save.game.seed:
            raise RecordError(phrase("Its seed was changed on its way here."))
        if save.marked("imported") and any(
            row_from(self._by_id[other.id]) and continues(other.game, save.game)
            for other in self._same_deal(save, shared=False)
        ):
            return False
        # A game that went two ways on two devices is kept twice, under ids that a second import
        # finds.
        while (rival := self._by_id.get(save.id)) is not None:
            here = _readable(rival)
            if here and row_from(rival) and continues(here.game, save.game):
                return False
            if here and continues(save.game, here.game):
                break
            save = save._replace(id=f"{save.id}+")
        self._write(save)
        return True

    def _same_deal(self, save: Save, *, shared: bool) -> Iterator[Save]:
        for game_id in self._by_deal.get(save.game.seed, ()):
            entry = self._by_id.get(game_id, {})
            other = _readable(entry) if game_id != save.id else None
            if other and other.marked("imported") == shared:
                yield other

    def _write(self, save: Save) -> None:
        if not save.marked("imported"):
            # The player's own game takes the place of a copy that came by its link.
            for copy in self._same_deal(save, shared=True):
                if continues(save.game, copy.game):
                    del self._by_id[copy.id]
                    self.written.pop(copy.id, None)
                    self.deleted.append(copy.id)
        self._by_id[save.id] = self.written[save.id] = saves.entry(save)
        self._by_deal.setdefault(save.game.seed, []).append(save.id)
