"""Listing the saves, and moving them between devices."""

import base64
import json

from liars_dice.app.career import friend_games
from liars_dice.app.career.events import JudgeGames
from liars_dice.app.career.history import archive, profiles
from liars_dice.app.career.history import events as e
from liars_dice.app.career.history import upgrade as _upgrade_handler  # noqa: F401
from liars_dice.app.career.history.ledger import ledger
from liars_dice.app.career.history.pasted import looks_like_history
from liars_dice.app.career.history.report import differences
from liars_dice.app.career.history.state import History
from liars_dice.app.coach.review.requests import ReviewShared
from liars_dice.app.core.effects import Download, ReadGames, RunJob, WriteGames
from liars_dice.app.core.events import Export, GamesImported, LinkPasted
from liars_dice.app.core.noting import UNREAD, note
from liars_dice.app.core.routes import arrives_at, handles
from liars_dice.app.core.saving import UNREADABLE, with_unsaved
from liars_dice.app.core.state import Place, State, Step, also, notify, number_in
from liars_dice.app.store import game_links
from liars_dice.app.store.journal import Change
from liars_dice.app.store.pasted_links import link_within
from liars_dice.engine import records
from liars_dice.engine.errors import RecordError
from liars_dice.engine.game import open_record
from liars_dice.engine.phrase import Phrase, cause_of, phrase, phrase_from_data, plural

LIST = ReadGames(False, e.Listed())
NOT_IMPORTED = phrase("Nothing was imported.")
HOLDS_SECRETS = phrase(
    "The file holds the secrets of your games by link. Whoever has it can see your dice in them."
)
NOT_WRITTEN = {
    "full": phrase("Storage is full."),
    "blocked": phrase("Storage is blocked."),
    "changed": phrase("A game changed in another tab meanwhile. Try again."),
}


def _history(state: State) -> History:
    return state.of(History) or History()


@arrives_at("history")
def _arrive(state: State, place: Place) -> Step:
    return state.put(_history(state)._replace(page=number_in(place, "page", 0))), [LIST]


@handles(e.Listed)
def _listed(state: State, event: e.Listed) -> Step:
    book = ledger(json.loads(with_unsaved(state, event.entries_json)), state.set_aside)
    state = state.put(_history(state)._replace(ledger=book))
    return notify(state, UNREADABLE) if event.entries_json is None else (state, [])


@handles(e.TurnPage)
def _turn_page(state: State, event: e.TurnPage) -> Step:
    return state.put(_history(state)._replace(page=event.page)), []


@handles(Export)
def _export(state: State, event: Export) -> Step:
    return state, [ReadGames(True, e.ReadForExport())]


@handles(e.ReadForExport)
def _read_for_export(state: State, event: e.ReadForExport) -> Step:
    text = archive.export(with_unsaved(state, event.entries_json), state.journal)
    download = Download(f"liars-dice-history-{state.now.today}.json", text)
    playing = any(not game.over for game in friend_games.latest(state.journal).values())
    said = [UNREAD] * state.journal_unread + [HOLDS_SECRETS] * playing
    if event.entries_json is not None:
        return also(notify(state, *said), download) if said else (state, [download])
    if not state.writes.unsaved and not state.journal:
        return notify(state, UNREADABLE)
    partial = phrase("The export has only the games of this visit.")
    return also(notify(state, UNREADABLE, partial, *[HOLDS_SECRETS] * playing), download)


@handles(e.Paste)
def _paste(state: State, event: e.Paste) -> Step:
    return state.put(_history(state)._replace(pasted=event.text)), []


@handles(e.OpenPasted)
def _open_pasted(state: State, event: e.OpenPasted) -> Step:
    pasted = _history(state).pasted
    return _open(state, pasted, len(pasted))


@handles(e.OpenFile)
def _open_file(state: State, event: e.OpenFile) -> Step:
    return _open(state, base64.b64decode(event.text), event.size)


def _open(state: State, data: str | bytes, size: int) -> Step:
    """A history, one record, or a link."""
    state, history = state._replace(notice=None), _history(state)
    if size > archive.MAX_SIZE:
        limit = archive.MAX_SIZE // 10**6
        too_large = phrase("That is too large: a history can be at most {limit} MB.", limit=limit)
        return notify(state, NOT_IMPORTED, too_large)
    try:
        text = records.decode(data)
        if looks_like_history(text):
            history = history._replace(to_import=text, progress=0.0)
            return state.put(history), [ReadGames(True, e.ReadForImport())]
        link = None if records.looks_like_record(text) else link_within(text)
        if link is None:
            game, doubt = open_record(text)
        elif link.game is not None:
            game, doubt = game_links.unpack(link.game), None
        elif link.problems or not (link.plan or link.doors):
            no_table = phrase("This link sets up no table.")
            return notify(state, NOT_IMPORTED, *(link.problems or [no_table]))
        else:
            # The text stays, in case the player has to mend it.
            return state, [LinkPasted(text)]
    except RecordError as error:
        return notify(state, NOT_IMPORTED, cause_of(error))
    state = state.put(history._replace(pasted=""))
    return also(notify(state, doubt) if doubt else (state, []), ReviewShared(game))


def _import_ended(state: State, *said: Phrase, lines: tuple[Phrase, ...] = ()) -> Step:
    history = _history(state)._replace(to_import="", progress=None, profile=(), report=())
    return notify(state.put(history), *said, lines=lines)


@handles(e.ReadForImport)
def _read_for_import(state: State, event: e.ReadForImport) -> Step:
    if event.entries_json is None:
        return _import_ended(state, NOT_IMPORTED, UNREADABLE)
    history = _history(state)
    if not history.to_import:
        # It was asked for twice, and is under way.
        return state, []
    job = e.Merge(history.to_import, with_unsaved(state, event.entries_json))
    return state.put(history._replace(to_import="")), [RunJob(job)]


@handles(e.Merging)
def _merging(state: State, event: e.Merging) -> Step:
    return state.put(_history(state)._replace(progress=event.progress)), []


@handles(e.NotMerged)
def _not_merged(state: State, event: e.NotMerged) -> Step:
    return _import_ended(state, NOT_IMPORTED, phrase_from_data(event.cause))


@handles(e.Merged)
def _merged(state: State, event: e.Merged) -> Step:
    merger = event.merger
    entries, refused = merger["entries"], merger["refused"]
    report = [
        plural(
            "Imported {count:,} game; {known:,} already here.",
            "Imported {count:,} games; {known:,} already here.",
            len(entries),
            known=merger["known"],
        )
    ]
    if refused:
        unread = plural(
            "{count:,} could not be read: game {place}.",
            "{count:,} could not be read, the first being game {place}.",
            len(refused),
            place=refused[0][0],
        )
        report += [unread, phrase_from_data(refused[0][1])]
    if merger["profile"] is None:
        report.append(
            phrase(
                "Its rating and progress are damaged or from a newer release, and were left out."
            )
        )
    then = e.Imported([entry["id"] for entry in entries])
    write = WriteGames(entries, merger["deleted"], merger["revisions"], then)
    profile = tuple(map(Change._make, merger["profile"] or ()))
    history = _history(state)._replace(profile=profile, report=tuple(report), progress=1.0)
    return state.put(history), [write]


@handles(e.Imported)
def _imported(state: State, event: e.Imported) -> Step:
    if event.outcome != "saved":
        return _import_ended(state, NOT_IMPORTED, NOT_WRITTEN[event.outcome])
    # A backup may have mended a save that was set aside.
    state = state._replace(set_aside=state.set_aside - {*event.ids})
    before, history = state.journal, _history(state)
    state, noted = note(state, *profiles.news(before, [*history.profile]))
    changed = tuple(differences(before, state.journal, state.now.today))
    if history.profile and not changed:
        changed = (phrase("Your ratings, streaks and ladder are as they were."),)
    ended = _import_ended(state, *history.report, lines=changed)
    return also(ended, *noted, LIST, GamesImported(event.ids), JudgeGames())
