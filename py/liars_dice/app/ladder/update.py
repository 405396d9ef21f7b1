"""Brings the profile up to date on arrival, turns the calendar, and wipes the memory."""

import json

from liars_dice.app.core.effects import ReadGames
from liars_dice.app.core.events import JudgeGames
from liars_dice.app.core.progress import note, profile_of
from liars_dice.app.core.routes import arrives_at, handles
from liars_dice.app.core.saving import with_unsaved
from liars_dice.app.core.state import Place, State, Step, also, notify
from liars_dice.app.ladder import events as e
from liars_dice.app.ladder.state import Browsing
from liars_dice.app.store import days, memory
from liars_dice.app.store.plan import day_of
from liars_dice.app.store.profile import Entry
from liars_dice.app.store.rows import row_from
from liars_dice.engine.phrase import phrase


@arrives_at("ladder")
def _arrive(state: State, place: Place) -> Step:
    return state.put(Browsing()), [JudgeGames(), ReadGames(False, e.GamesRead())]


@arrives_at("characters")
def _arrive_at_characters(state: State, place: Place) -> Step:
    return state.put(Browsing()), [JudgeGames()]


@handles(e.GamesRead)
def _games_read(state: State, event: e.GamesRead) -> Step:
    """An earlier release kept its tables of the day only as saves."""
    profile, found = profile_of(state), dict[str, Entry]()
    entries = json.loads(with_unsaved(state, event.entries_json))
    for row in (row_from(entry) for entry in entries if day_of(str(entry.get("deal")))):
        if row and row.place and row.marked("daily") and not row.marks & {"replayed", "imported"}:
            day = day_of(row.deal)
            if not days.place_on(profile, day):
                found |= days.entries(day, row.started, row.place, row.updated)["tables"]
    return note(state, {"tables": found}) if found else (state, [])


@handles(e.TurnMonth)
def _turn_month(state: State, event: e.TurnMonth) -> Step:
    return state.put(Browsing(max(event.back, 0))), []


@handles(e.AskToWipe)
def _ask_to_wipe(state: State, event: e.AskToWipe) -> Step:
    return state.put(Browsing(wiping=event.asking)), []


@handles(e.Wipe)
def _wipe(state: State, event: e.Wipe) -> Step:
    state, outcome = note(state.put(Browsing()), memory.wiping(profile_of(state), state.now.ms))
    return also(notify(state, phrase("They have forgotten all about you.")), *outcome)
