"""Writes games one at a time, holds each until it is safe, and keeps two tabs apart."""

import json
from collections.abc import Callable
from typing import Any

from liars_dice.app.core.effects import OneRead, Say, Wait, WriteGame
from liars_dice.app.core.events import Refiled
from liars_dice.app.core.messages import Event
from liars_dice.app.core.routes import handles
from liars_dice.app.core.state import Outcome, State, Step, Trouble, also, notify
from liars_dice.app.locales import say
from liars_dice.app.store import saves
from liars_dice.app.store.saves import Save
from liars_dice.engine.errors import RecordError
from liars_dice.engine.phrase import Phrase, cause_of, phrase

SOONEST_RETRY_MS, LATEST_RETRY_MS = 2000, 30_000
GONE = phrase("That game is no longer in this browser’s storage.")
UNREADABLE = phrase("This browser will not let the game read its storage.")
NOT_SAVING: dict[Trouble, Phrase] = {
    "full": phrase("Storage is full, so this game is not being saved."),
    "blocked": phrase("Storage is blocked, so this game is not being saved."),
}


class Written(Event):
    revision: int
    dealt_before: bool
    """It is new, and storage held another game of the same seed."""


class WriteClashed(Event):
    stored: object


class WriteFailed(Event):
    trouble: Trouble


class RetryWrites(Event):
    pass


def keep(state: State, save: Save) -> Step:
    """Bots can move faster than storage writes, so only a game's latest state waits."""
    return _write_next(_hold(state, save._replace(updated=state.now.ms)))


def _without(state: State, game_id: str) -> State:
    unsaved = {key: save for key, save in state.writes.unsaved.items() if key != game_id}
    return state._replace(writes=state.writes._replace(unsaved=unsaved))


def _hold(state: State, save: Save) -> State:
    writes = _without(state, save.id).writes
    return state._replace(writes=writes._replace(unsaved={save.id: save, **writes.unsaved}))


def _write_next(state: State) -> Step:
    writes = state.writes
    if writes.under_way:
        return state, []
    if not writes.unsaved:
        return state._replace(trouble=None, writes=writes._replace(retry_ms=0)), []
    save = next(iter(writes.unsaved.values()))
    effect = WriteGame(saves.entry(save), writes.revisions.get(save.id))
    return state._replace(writes=writes._replace(under_way=save)), [effect]


def _answered(state: State) -> tuple[State, Save | None, Save | None]:
    """The state with no write under way, what was being written, and that game as it is now."""
    sent = state.writes.under_way
    latest = sent and state.writes.unsaved.get(sent.id)
    return state._replace(writes=state.writes._replace(under_way=None)), sent, latest


def at_revision(state: State, game_id: str, revision: int) -> State:
    revisions = {**state.writes.revisions, game_id: revision}
    return state._replace(writes=state.writes._replace(revisions=revisions))


def refile(state: State, old: Save, new_id: str) -> Step:
    """As a replay, since its dice have been seen in another game."""
    new = old._replace(id=new_id, marks=old.marks | {"replayed"})
    return also(_write_next(_hold(_without(state, old.id), new)), Refiled(old.id, new))


@handles(Written)
def _written(state: State, event: Written) -> Step:
    state, sent, latest = _answered(state)
    if sent is None or latest is None:
        return _write_next(state)
    state = at_revision(state, sent.id, event.revision)
    if event.dealt_before and not latest.marked("imported") and not latest.marked("replayed"):
        return refile(state, latest, latest.id)
    return _write_next(_without(state, sent.id) if latest is sent else state)


@handles(WriteClashed)
def _clashed(state: State, event: WriteClashed) -> Step:
    """Another tab has written. That is no conflict while both are on one line of play."""
    state, _, mine = _answered(state)
    if mine is None:
        return _write_next(state)
    try:
        theirs = saves.read(event.stored)
    except RecordError:
        theirs = None
    if theirs and saves.continues(mine.game, theirs.game):
        state = at_revision(state, mine.id, saves.revision_of(event.stored))
        # The other tab may have shown this game's dice, by a friend's link.
        return refile(state, mine, mine.id) if theirs.marked("replayed") else _write_next(state)
    if theirs and saves.continues(theirs.game, mine.game):
        return _write_next(_without(state, mine.id))
    state, outcome = refile(state, mine, state.now.id)
    said = phrase("This game has moved on in another tab. This tab now has a copy of its own.")
    return also(notify(state, said), *outcome)


@handles(WriteFailed)
def _failed(state: State, event: WriteFailed) -> Step:
    writes = state.writes._replace(under_way=None)
    outcome: Outcome = []
    if state.trouble != event.trouble:
        outcome.append(Say(say(NOT_SAVING[event.trouble])))
    if not writes.retry_due:
        ms = min(max(2 * writes.retry_ms, SOONEST_RETRY_MS), LATEST_RETRY_MS)
        writes = writes._replace(retry_ms=ms, retry_due=True)
        outcome.append(Wait(ms, RetryWrites()))
    return state._replace(writes=writes, trouble=event.trouble), outcome


@handles(RetryWrites)
def _retry(state: State, event: RetryWrites) -> Step:
    return _write_next(state._replace(writes=state.writes._replace(retry_due=False)))


def with_unsaved(state: State, entries_json: str | None) -> str:
    """What storage gave, brought up to date with the games that it has not taken yet."""
    unsaved, revisions = state.writes.unsaved, state.writes.revisions
    if not unsaved:
        return entries_json or "[]"
    stored: list[Any] = [e for e in json.loads(entries_json or "[]") if e["id"] not in unsaved]
    held = ({**saves.entry(s), "revision": revisions.get(s.id, 0)} for s in unsaved.values())
    return json.dumps([*stored, *held])


def why_missing(refused: bool) -> Phrase:
    return UNREADABLE if refused else GONE


def with_saved(
    state: State, game_id: str, read: OneRead, use: Callable[[State, Save], Step]
) -> Step:
    """Use a saved game. One that cannot be read is left exactly as it is, and no longer offered."""
    if held := state.writes.unsaved.get(game_id):
        return use(state, held)
    if read.entry is None:
        return notify(state, why_missing(read.refused))
    try:
        save = saves.read(read.entry)
    except RecordError as error:
        said = phrase(
            "A saved game could not be read. {cause} It is set aside untouched, and is part of any "
            "export from History.",
            cause=cause_of(error),
        )
        return notify(state._replace(set_aside=state.set_aside | {game_id}), said)
    return use(state, save)
