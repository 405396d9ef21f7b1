"""Writing down a real game, a round at a time."""

from contextlib import suppress

from liars_dice.analysis.completing import with_round
from liars_dice.app.coach.board import events as e
from liars_dice.app.coach.board.state import WRITTEN, Entering
from liars_dice.app.coach.odds.positions import position_of
from liars_dice.app.coach.odds.real_table import RealTable, read_hand
from liars_dice.app.coach.odds.state import Odds, table_in
from liars_dice.app.coach.odds.update import change
from liars_dice.app.core import saving
from liars_dice.app.core.routes import handles
from liars_dice.app.core.state import State, Step, also, notify
from liars_dice.app.core.update import remember
from liars_dice.app.store.saves import Save
from liars_dice.engine.errors import RecordError
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import cause_of, phrase


def written(state: State) -> Game | None:
    if record := state.remembered.get(WRITTEN):
        with suppress(RecordError):
            return Game.from_record(record)
    return None


def _entering(state: State) -> Entering:
    return state.of(Entering) or Entering()


@handles(e.TypeSeen)
def _type_seen(state: State, event: e.TypeSeen) -> Step:
    entering = _entering(state)
    return state.put(entering._replace(seen={**entering.seen, event.seat: event.text})), []


@handles(e.TypeFound)
def _type_found(state: State, event: e.TypeFound) -> Step:
    return state.put(_entering(state)._replace(found=event.text)), []


def _with_this_round(state: State) -> Game:
    table, entering, so_far = table_in(state), _entering(state), written(state)
    position = position_of(table)
    typed = {
        seat: read_hand(text) for seat, text in entering.seen.items() if seat < len(table.dice)
    }
    seen = {seat: hand for seat, hand in typed.items() if hand} | {0: table.hand}
    if not position.dice[0]:
        del seen[0]
    found = entering.found.strip()
    if found and not found.isdecimal():
        raise ValueError(phrase("Expected a whole number, not {given}.", given=repr(found[:20])))
    going_on = so_far if so_far and so_far.winner is None else None
    return with_round(
        going_on, position, seen, int(found) if found else None, f"real-{state.now.seed}"
    )


@handles(e.WriteRound)
def _write_round(state: State, event: e.WriteRound) -> Step:
    try:
        game = _with_this_round(state)
    except ValueError as error:
        return notify(state, cause_of(error))

    def next_round(table: RealTable) -> RealTable:
        if game.winner is not None:
            return table.new_game()
        lives, wild = "".join(map(str, game.lives)), game.this_round.wild
        return table.new_round()._replace(dice=game.dice, lives=lives, wild=wild)

    state = state._replace(notice=None).put(Entering(game.turn or 0))
    state, outcome = remember(state, WRITTEN, game.record())
    save = Save(game, game.seed, state.now.today, frozenset({"unrated", "written"}))
    state, outcome = also(saving.keep(state, save), *outcome)
    return also(change(state, Odds(), next_round), *outcome)


@handles(e.StopWriting)
def _stop_writing(state: State, event: e.StopWriting) -> Step:
    """The game stays in History."""
    return remember(state._replace(notice=None), WRITTEN, "")
