"""What a game adds to the journal: the rating, the characters' memory, the ladder and the day."""

from liars_dice.app.career import judging, memory, rated, tables
from liars_dice.app.career.events import JudgeGames
from liars_dice.app.career.ladder import rungs
from liars_dice.app.core.effects import StartWorker
from liars_dice.app.core.noting import note
from liars_dice.app.core.state import State, Step, also
from liars_dice.app.store import saves
from liars_dice.app.store.journal import Change, Journal
from liars_dice.app.store.saves import Save
from liars_dice.engine.standings import places

WARM_FROM = 2
"""With this few dice the end may be near, and the judge is slow to wake."""


def _finished(journal: Journal, save: Save) -> bool:
    """Perhaps in another tab, or on another device."""
    key = rated.key_of(save)
    endings = [entry.purpose for entry in judging.to_be_rated(journal) if entry.id == key]
    known = rated.games(journal).get(key)
    return "finished" in endings or (known is not None and known.ending == "finished")


def settle(state: State, save: Save, *more: Change) -> Step:
    """Once no person is left in a game. Doing it again changes nothing."""
    if not saves.decided(save.game):
        return state, []
    journal, game, now = state.journal, save.game, state.now.ms
    changes = [*more, *rungs.played(journal, save, now)]
    if rated.counts(save) and not _finished(journal, save):
        changes.append(judging.waiting(state, save, "finished"))
    if save.marked("daily") and not save.marked("replayed"):
        changes += tables.played(journal, game.seed, save.started, places(game)[0], now)
    return also(note(state, *changes), JudgeGames())


def after_round(state: State, save: Save) -> Step:
    game, last = save.game, save.game.reveals[-1]
    if not saves.decided(game):
        return state, [StartWorker()] if rated.counts(save) and min(game.dice) <= WARM_FROM else []
    # The bots may play on for many rounds after the last person is out.
    if not any(last.hands[seat] for seat in saves.people(game)):
        return state, []
    watched = [judging.waiting(state, save, judging.FOR_MEMORY)] if memory.watches(save) else []
    return settle(state, save, *watched)


def _forfeit(state: State, save: Save, ending: rated.Ending) -> Step:
    game, seats = save.game, saves.people(save.game)
    begun = any(seat in seats for seat, _ in game.moves)
    if not rated.counts(save) or saves.decided(game) or not begun or _finished(state.journal, save):
        return state, []
    return also(note(state, judging.waiting(state, save, ending)), JudgeGames())


def leaving(state: State, taken_up: Save) -> Step:
    """The game in hand counts as it stands, until it is finished."""
    left = state.in_hand
    return _forfeit(state, left, "left") if left and left.id != taken_up.id else (state, [])


def forfeit_if_losing(state: State, save: Save) -> Step:
    """For a game that is about to become unrated, which must be no way out of a loss."""
    dice, seats = save.game.dice, saves.people(save.game)
    rivals = [held for seat, held in enumerate(dice) if held and seat not in seats]
    losing = bool(seats and rivals) and dice[seats[0]] < min(rivals)
    return _forfeit(state, save, "helped") if losing else (state, [])
