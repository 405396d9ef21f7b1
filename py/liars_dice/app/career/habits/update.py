"""Has the worker review any recent game that the journal has no tally of."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from liars_dice.analysis.results import Decision
from liars_dice.app.career.rows import row_from
from liars_dice.app.coach import findings
from liars_dice.app.coach.known import styles_in
from liars_dice.app.core.effects import ManyRead, ReadGames, RunJob
from liars_dice.app.core.messages import Event, Job
from liars_dice.app.core.noting import note
from liars_dice.app.core.routes import arrives_at, handles
from liars_dice.app.core.saving import with_unsaved
from liars_dice.app.core.state import Place, State, Step
from liars_dice.app.store import saves
from liars_dice.app.store.journal import Change
from liars_dice.engine.errors import RecordError
from liars_dice.engine.game import positions
from liars_dice.engine.phrase import Phrase, phrase


class Studies(NamedTuple):
    total: int = 0
    done: int = 0
    problem: Phrase | None = None


class GamesRead(ManyRead):
    pass


class Studying(Event):
    """Ends a step, so that the worker can see to anything more urgent."""


class Studied(Event):
    changes: list[Change]


class NotStudied(Event):
    cause: str


def _study(entry: object) -> Iterator[Event]:
    from liars_dice.analysis.review import judge

    learnt: list[Change] = []
    with suppress(RecordError):
        save = saves.read(entry)
        if (seat := findings.counted_seat(save)) is not None:
            decisions: list[Decision] = []
            turns = zip(positions(save.game), save.game.moves, strict=False)
            # Only the moves are judged. A whole review spends most of its time on luck.
            for number, (before, (mover, action)) in enumerate(turns):
                if mover == seat:
                    judged = judge(before.view(seat), action, styles=styles_in(save))
                    decisions.append({"move": number, "round": before.round, **judged})
                    yield Studying()
            learnt = findings.learnt_from(save, seat, decisions)
    yield Studied(learnt)


class Study(Job):
    games: list[Any]

    def steps(self) -> Iterator[Event]:
        for entry in self.games:
            yield from _study(entry)

    def failed(self, cause: str) -> Event:
        return NotStudied(cause)


@arrives_at("habits")
def _arrive(state: State, place: Place) -> Step:
    return state, [ReadGames(True, GamesRead())]


@handles(GamesRead)
def _games_read(state: State, event: GamesRead) -> Step:
    entries = json.loads(with_unsaved(state, event.entries_json))
    rows = ((row_from(entry), entry) for entry in entries)
    counted = [
        entry for row, entry in rows if row and row.place and not row.marks & saves.UNCOUNTED
    ]
    tallied = findings.tallied(state.journal)
    # A game too old to be kept would be studied again at every visit.
    dates = {e["id"]: e["updated"] for e in counted} | {k: e.at for k, e in tallied.items()}
    kept = sorted(dates, key=lambda game: (-dates[game], game))[: findings.GAMES]
    fresh = [entry for entry in counted if entry["id"] in kept and entry["id"] not in tallied]
    fresh.sort(key=lambda entry: -entry["updated"])
    return state.put(Studies(len(fresh))), [RunJob(Study(fresh))] if fresh else []


@handles(Studying)
def _studying(state: State, event: Studying) -> Step:
    return state, []


@handles(Studied)
def _studied(state: State, event: Studied) -> Step:
    studies = state.of(Studies) or Studies()
    state = state.put(studies._replace(done=studies.done + 1))
    return note(state, *findings.outdated(state.journal), *map(Change._make, event.changes))


@handles(NotStudied)
def _not_studied(state: State, event: NotStudied) -> Step:
    why = phrase("Your latest games could not be judged: {cause}", cause=event.cause)
    return state.put(Studies(problem=why)), []
