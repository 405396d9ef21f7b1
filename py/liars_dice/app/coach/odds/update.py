"""Changes to a real table. One that cannot be is refused with its cause, and changes nothing."""

from collections.abc import Callable
from typing import TypeVar

from liars_dice.app.coach.odds import events as e
from liars_dice.app.coach.odds.positions import from_link
from liars_dice.app.coach.odds.real_table import RealTable, read_hand, read_plan
from liars_dice.app.coach.odds.requests import OpenBoard
from liars_dice.app.coach.odds.state import ASKING, KEY, Odds, table_in
from liars_dice.app.core.messages import Event
from liars_dice.app.core.routes import handles, show
from liars_dice.app.core.state import Outcome, State, Step, also, notify
from liars_dice.app.core.update import remember, remember_all
from liars_dice.engine.phrase import cause_of, phrase

E = TypeVar("E", bound=Event)


def _odds(state: State) -> Odds:
    return state.of(Odds) or Odds()


def change(state: State, odds: Odds, edit: Callable[[RealTable], RealTable]) -> Step:
    try:
        table = edit(table_in(state))
        table.check()
    except ValueError as error:
        return state.put(_odds(state)._replace(typed=odds.typed, problem=cause_of(error))), []
    return also(remember_all(state.put(odds), table.as_words(KEY)), e.Changed())


def changes(kind: type[E]) -> Callable[[Callable[[RealTable, E], RealTable]], object]:
    def register(edit: Callable[[RealTable, E], RealTable]) -> object:
        def handler(state: State, event: E) -> Step:
            typed = event.text if isinstance(event, e.TypeHand) else None
            return change(state, Odds(typed), lambda table: edit(table, event))

        return handles(kind)(handler)

    return register


@changes(e.AddDie)
def _add_die(table: RealTable, event: e.AddDie) -> RealTable:
    return table._replace(hand=(*table.hand, event.face))


@changes(e.RemoveDie)
def _remove_die(table: RealTable, event: e.RemoveDie) -> RealTable:
    return table._replace(hand=table.hand[: event.place] + table.hand[event.place + 1 :])


@changes(e.TypeHand)
def _type_hand(table: RealTable, event: e.TypeHand) -> RealTable:
    return table._replace(hand=read_hand(event.text))


@changes(e.ClearHand)
def _clear_hand(table: RealTable, event: e.ClearHand) -> RealTable:
    return table._replace(hand=(), shown=())


@changes(e.ChooseRules)
def _choose_ruleset(table: RealTable, event: e.ChooseRules) -> RealTable:
    return table.under(read_plan(event.text))


@changes(e.StartOver)
def _start_over(table: RealTable, event: e.StartOver) -> RealTable:
    return table.new_game()


@handles(e.Adjust)
def _adjust(state: State, event: e.Adjust) -> Step:
    """Dice are lost and won only as a round ends, so a change of the counters begins the next."""

    def adjusted(before: RealTable) -> RealTable:
        table = before.adjusted(event.control, event.number, event.text == "on")
        return table if table.dice == before.dice else table.new_round()

    before = table_in(state)
    state, outcome = change(state, Odds(cleared=_odds(state).cleared), adjusted)
    if table_in(state).dice == before.dice:
        return state, outcome
    return state.put(
        Odds(cleared=before)
    ) if before.hand or before.shown or before.said else state, outcome


@handles(e.PutBack)
def _put_back(state: State, event: e.PutBack) -> Step:
    cleared = _odds(state).cleared or table_in(state)
    return change(state, Odds(), lambda table: cleared._replace(dice=table.dice))


@handles(OpenBoard)
def _open(state: State, event: OpenBoard) -> Step:
    try:
        table = from_link(event.fragment)
    except ValueError as error:
        return notify(state, phrase("This link could not be opened."), cause_of(error))
    outcome: Outcome = []
    if table:
        state, outcome = remember(state, ASKING, "on")
        state, outcome = also(change(state, Odds(), lambda _old: table), *outcome)
    return also(show(state, "odds", {} if state.screen == "home" else None), *outcome)
