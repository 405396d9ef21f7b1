"""Seats the player at a rung, turns the calendar, and wipes the characters' memory."""

import json

from liars_dice.app.career import judging, memory, tables
from liars_dice.app.career.events import JudgeGames
from liars_dice.app.career.ladder import browsing as e
from liars_dice.app.career.ladder.events import Climb
from liars_dice.app.career.ladder.rungs import RUNGS, climbed
from liars_dice.app.career.ladder.state import Browsing
from liars_dice.app.career.rows import row_from
from liars_dice.app.core.effects import ReadGames
from liars_dice.app.core.events import Deal, Set
from liars_dice.app.core.noting import note
from liars_dice.app.core.routes import arrives_at, handles
from liars_dice.app.core.saving import with_unsaved
from liars_dice.app.core.state import Place, State, Step, also, notify
from liars_dice.app.store.plan import daily, day_of
from liars_dice.engine.phrase import phrase


@arrives_at("ladder")
def _arrive(state: State, place: Place) -> Step:
    return state.put(Browsing()), [JudgeGames(), ReadGames(False, e.GamesRead())]


@arrives_at("characters")
def _arrive_at_characters(state: State, place: Place) -> Step:
    return state.put(Browsing()), [JudgeGames()]


@handles(Climb)
def _climb(state: State, event: Climb) -> Step:
    highest = min(climbed(state.journal), len(RUNGS) - 1)
    number = highest if event.rung is None else min(event.rung, highest)
    return state, [Deal(RUNGS[number].plan, ("ladder",))]


@handles(e.ClimbForAStar)
def _climb_for_a_star(state: State, event: e.ClimbForAStar) -> Step:
    return state, [Set("odds", "off"), Climb(event.rung)]


@handles(e.SitToday)
def _sit_today(state: State, event: e.SitToday) -> Step:
    return state, [Deal(daily(state.now.today))]


@handles(e.GamesRead)
def _games_read(state: State, event: e.GamesRead) -> Step:
    """The first release kept its tables of the day only as saves."""
    entries, found = json.loads(with_unsaved(state, event.entries_json)), []
    for row in (row_from(entry) for entry in entries if day_of(str(entry.get("deal")))):
        if row and row.place and row.marked("daily") and not row.marks & {"replayed", "imported"}:
            found += tables.played(state.journal, row.deal, row.started, row.place, row.updated)
    return note(state, *found)


@handles(e.TurnMonth)
def _turn_month(state: State, event: e.TurnMonth) -> Step:
    return state.put(Browsing(max(event.back, 0))), []


@handles(e.AskToWipe)
def _ask_to_wipe(state: State, event: e.AskToWipe) -> Step:
    return state.put(Browsing(wiping=event.asking)), []


@handles(e.Wipe)
def _wipe(state: State, event: e.Wipe) -> Step:
    wiped = memory.WIPES.add(memory.Wiped(judging.after_all(state)))
    forgotten = map(memory.MEMORY.drop, memory.MEMORY.read(state.journal))
    state, outcome = note(state.put(Browsing()), wiped, *forgotten)
    return also(notify(state, phrase("They have forgotten all about you.")), *outcome)
