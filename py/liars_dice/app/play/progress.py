"""What a game adds to the profile: the rating, the characters' memory, the ladder and the day.

A game that needs the judge goes in as its record, so closing the page loses nothing.
"""

from typing import NamedTuple

from liars_dice import bots
from liars_dice.app.core import saving
from liars_dice.app.core.effects import RunJob, StartWorker
from liars_dice.app.core.events import JudgeGames
from liars_dice.app.core.progress import note, profile_of
from liars_dice.app.core.routes import handles
from liars_dice.app.core.state import Outcome, State, Step, also
from liars_dice.app.play import events as e
from liars_dice.app.play.jobs import JudgeWaiting
from liars_dice.app.play.state import Table, seated
from liars_dice.app.store import days, ladder, memory, rated, saves
from liars_dice.app.store.plan import day_of
from liars_dice.app.store.profile import Entry, Profile
from liars_dice.app.store.saves import Save
from liars_dice.engine.game import Game
from liars_dice.engine.standings import places

WARM_FROM = 2
"""With this few dice the end may be near, and the judge is slow to wake."""


class Unjudged(NamedTuple):
    cause: str = ""


def _remembered_in(save: Save) -> bool:
    return (
        save.marked("fresh") and not save.marked("replayed") and len(saves.people(save.game)) == 1
    )


def memory_for(state: State, save: Save) -> bots.Habits:
    return memory.habits(profile_of(state)) if _remembered_in(save) else {}


def rememberers(game: Game) -> list[int]:
    kinds = (bots.kind_of(seat.kind) for seat in game.seats)
    return [seat for seat, kind in enumerate(kinds) if kind and kind.remembers]


def _waiting(state: State, section: str, save: Save, **more: object) -> Profile:
    # It comes after all the others, even if a clock has gone back. The judge's answer is one later.
    others = profile_of(state).get(section, {}).values()
    at = max([state.now.ms, *(entry["at"] + 2 for entry in others)])
    return {section: {save.id: {"at": at, "record": save.game.record(), **more}}}


def _noting(state: State, entries: Profile) -> Step:
    return also(note(state, entries), JudgeGames()) if entries else (state, [])


def settle(state: State, save: Save) -> Step:
    """Once no person is left in a game. Doing it again changes nothing."""
    if not saves.decided(save.game):
        return state, []
    profile, entries = profile_of(state), dict(ladder.entries(save, state.now.ms))
    if entries and entries["ladder"].keys() <= profile.get("ladder", {}).keys():
        entries = {}
    so_far: Entry = profile.get("rated", {}).get(save.id, {"left": True})
    if rated.counts(save) and so_far.get("left"):
        entries |= _waiting(state, "rated", save)
    remembered = profile.get("memory", {})
    wiped_since = 0 < save.updated < remembered.get(memory.WIPED, {}).get("at", 0)
    if _remembered_in(save) and save.id not in remembered and not wiped_since:
        entries |= _waiting(state, "memory", save)
    day = day_of(save.game.seed) if save.marked("daily") and not save.marked("replayed") else ""
    if day and not days.place_on(profile, day):
        entries |= days.entries(day, save.started, places(save.game)[0], state.now.ms)
    if not entries:
        return state, [JudgeGames()] if _unjudged(profile) else []
    return _noting(state, entries)


def after_round(state: State, save: Save) -> Step:
    game, last = save.game, save.game.reveals[-1]
    if saves.decided(game):
        # The bots may play on for many rounds after the last person is out.
        just_now = any(last.hands[seat] for seat in saves.people(game))
        return settle(state, save._replace(updated=0)) if just_now else (state, [])
    return state, [StartWorker()] if rated.counts(save) and min(game.dice) <= WARM_FROM else []


def _forfeit(state: State, save: Save) -> Step:
    game, seats = save.game, saves.people(save.game)
    begun = any(seat in seats for seat, _ in game.moves)
    if not rated.counts(save) or saves.decided(game) or not begun:
        return state, []
    # Another tab may have finished it.
    if not profile_of(state).get("rated", {}).get(save.id, {"left": True}).get("left"):
        return state, []
    return _noting(state, _waiting(state, "rated", save, left=True))


def leaving(state: State, taken_up: Save) -> Step:
    """The game in hand counts as it stands, until it is finished."""
    left = state.in_hand
    return _forfeit(state, left) if left and left.id != taken_up.id else (state, [])


def forfeit_if_losing(state: State, save: Save) -> Step:
    """For a game that is about to become unrated, which must be no way out of a loss."""
    dice, seats = save.game.dice, saves.people(save.game)
    rivals = [held for seat, held in enumerate(dice) if held and seat not in seats]
    losing = bool(seats and rivals) and dice[seats[0]] < min(rivals)
    return _forfeit(state, save) if losing else (state, [])


def at_stake(save: Save) -> bool:
    return rated.counts(save) or save.marked("ladder")


def helped(state: State, table: Table) -> tuple[State, Table, Outcome]:
    """By a hint or the coach."""
    state, noted = forfeit_if_losing(state, table.save)
    table = table._replace(save=table.save._replace(marks=table.save.marks | {"unrated"}))
    state, written = saving.keep(seated(state, table), table.as_saved)
    return state, table, noted + written


def _unjudged(profile: Profile) -> Profile:
    waiting = {
        section: {
            key: entry for key, entry in profile.get(section, {}).items() if "record" in entry
        }
        for section in ("rated", "memory")
    }
    return {section: entries for section, entries in waiting.items() if entries}


@handles(JudgeGames)
def _judge(state: State, event: JudgeGames) -> Step:
    waiting = _unjudged(profile_of(state))
    return (state.put(Unjudged()), [RunJob(JudgeWaiting(waiting))]) if waiting else (state, [])


@handles(e.Judging)
def _judging(state: State, event: e.Judging) -> Step:
    return state, []


@handles(e.Judged)
def _judged(state: State, event: e.Judged) -> Step:
    return note(state, event.entries)


@handles(e.NotJudged)
def _not_judged(state: State, event: e.NotJudged) -> Step:
    return state.put(Unjudged(event.cause)), []
