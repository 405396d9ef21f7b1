"""Adds to the player's journal. The tab holds all of it, whatever storage will take."""

from liars_dice.app.core import events as e
from liars_dice.app.core.effects import WriteJournal
from liars_dice.app.core.routes import handles
from liars_dice.app.core.state import State, Step, notify
from liars_dice.app.store.journal import Change, changed
from liars_dice.engine.phrase import phrase

UNREAD = phrase("This browser will not let the game read your progress, so it is not shown.")
UNSAVED = phrase("Storage is full or blocked, so your progress is not being saved.")


def note(state: State, *changes: Change) -> Step:
    if not changes:
        return state, []
    return state._replace(journal=changed(state.journal, changes)), [WriteJournal([*changes])]


def _withdrawn(state: State, said: object) -> State:
    stale = state.notice and state.notice.phrases == (said,)
    return state._replace(notice=None) if stale else state


@handles(e.JournalRead)
def _read(state: State, event: e.JournalRead) -> Step:
    return _withdrawn(state, UNREAD)._replace(journal=event.journal, journal_unread=False), []


@handles(e.JournalWritten)
def _written(state: State, event: e.JournalWritten) -> Step:
    state = state._replace(journal_unsaved=not event.safe)
    if event.safe:
        return _withdrawn(state, UNSAVED), []
    return notify(state, UNSAVED, remedies=((phrase("Export"), e.Export()),))
