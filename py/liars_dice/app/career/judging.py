"""Games that wait for the judge. Each is in the journal as its record, so none can be lost."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from liars_dice import bots
from liars_dice.app.career import events as e
from liars_dice.app.career import memory, rated
from liars_dice.app.core.effects import RunJob
from liars_dice.app.core.messages import Event, Job
from liars_dice.app.core.noting import note
from liars_dice.app.core.routes import handles
from liars_dice.app.core.state import State, Step
from liars_dice.app.store.journal import Change, Journal, Section, changed
from liars_dice.app.store.saves import Save, people
from liars_dice.engine.game import Game

FOR_MEMORY = "memory"


class Waiting(NamedTuple):
    at: int
    id: str
    purpose: str
    """`FOR_MEMORY`, or else the game is to be rated and this is its `Ending`."""
    record: str


WAITING = Section("unjudged", Waiting)


class JudgeFailed(NamedTuple):
    cause: str = ""


def after_all(state: State) -> int:
    sections: list[Section[Any]] = [WAITING, rated.RATED, memory.MEMORY, memory.WIPES]
    return max(section.after_all(state.journal, state.now.ms) for section in sections)


def waiting(state: State, save: Save, purpose: str) -> Change:
    return WAITING.add(Waiting(after_all(state), rated.key_of(save), purpose, save.game.record()))


def to_be_rated(journal: Journal) -> list[Waiting]:
    """An old export can bring back one that has been rated since, which is left out."""
    games = [entry for entry in WAITING.read(journal) if entry.purpose != FOR_MEMORY]
    done = {entry[:3] for entry in rated.RATED.read(journal, games[0].at)} if games else set()
    return [entry for entry in games if entry[:3] not in done]


class JudgeWaiting(Job):
    games: list[Any]

    def steps(self) -> Iterator[Event]:
        for entry in map(Waiting._make, self.games):
            figures: object = None
            # A damaged record is dropped, so that it cannot hold up those behind it.
            with suppress(ValueError, KeyError):
                game = Game.from_record(entry.record)
                [seat] = people(game)
                if entry.purpose == FOR_MEMORY:
                    shown = bots.habits(game.view(seat), seat)
                    figures = {name: n for name, n in shown.items() if n[1]}
                else:
                    figures = yield from _sums(game, seat, entry.purpose != "finished")
            yield e.Judged([*entry], figures)

    def failed(self, cause: str) -> Event:
        return e.NotJudged(cause)


def _sums(game: Game, seat: int, left: bool) -> Generator[Event, None, list[float]]:
    from liars_dice.analysis.form import forms

    latest: list[float] = []
    for form in forms(game, seat, left=left):
        latest = [*form[:-1]]
        yield e.Judging()
    return latest


@handles(e.JudgeGames)
def _judge(state: State, event: e.JudgeGames) -> Step:
    # An import may have brought back what was forgotten, or judged already.
    every, unrated = WAITING.read(state.journal), to_be_rated(state.journal)
    games = [entry for entry in every if entry.purpose == FOR_MEMORY or entry in unrated]
    judged = (WAITING.drop(entry) for entry in every if entry not in games)
    state, noted = note(state, *judged, *memory.forgetting(state.journal))
    if games:
        return state.put(JudgeFailed()), [*noted, RunJob(JudgeWaiting(games))]
    return state, noted


@handles(e.Judging)
def _judging(state: State, event: e.Judging) -> Step:
    return state, []


@handles(e.Judged)
def _judged(state: State, event: e.Judged) -> Step:
    entry = Waiting._make(event.waiting)
    changes = [WAITING.drop(entry)]
    if event.figures is not None and entry.purpose == FOR_MEMORY:
        changes.append(memory.MEMORY.add(memory.Watched(entry.at, entry.id, event.figures)))
    elif event.figures is not None:
        changes.append(rated.RATED.add(rated.RatedGame(*entry[:3], event.figures)))
    return note(state, *changes, *memory.forgetting(changed(state.journal, changes)))


@handles(e.NotJudged)
def _not_judged(state: State, event: e.NotJudged) -> Step:
    return state.put(JudgeFailed(event.cause)), []
