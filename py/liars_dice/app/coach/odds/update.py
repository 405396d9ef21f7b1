"""Changes to a real table. One that cannot be is refused with its cause, and changes nothing."""

from collections.abc import Callable
from typing import TypeVar

from liars_dice.app.coach.odds import events as e
from liars_dice.app.coach.odds.real_table import RealTable, read_hand, read_plan
from liars_dice.app.coach.odds.state import KEY, Odds, table_in
from liars_dice.app.core.messages import Event
from liars_dice.app.core.routes import handles
from liars_dice.app.core.state import State, Step
from liars_dice.app.core.update import remember_all
from liars_dice.engine.phrase import cause_of

E = TypeVar("E", bound=Event)


def _odds(state: State) -> Odds:
    return state.of(Odds) or Odds()


def _change(state: State, odds: Odds, change: Callable[[RealTable], RealTable]) -> Step:
    try:
        table = change(table_in(state))
        table.check()
    except ValueError as error:
        return state.put(_odds(state)._replace(typed=odds.typed, problem=cause_of(error))), []
    return remember_all(state.put(odds), table.as_words(KEY))


def changes(kind: type[E]) -> Callable[[Callable[[RealTable, E], RealTable]], object]:
    def register(change: Callable[[RealTable, E], RealTable]) -> object:
        def handler(state: State, event: E) -> Step:
            typed = event.text if isinstance(event, e.TypeHand) else None
            return _change(state, Odds(typed), lambda table: change(table, event))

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
    state, outcome = _change(state, Odds(cleared=_odds(state).cleared), adjusted)
    if table_in(state).dice == before.dice:
        return state, outcome
    return state.put(Odds(cleared=before)) if before.hand or before.shown else state, outcome


@handles(e.PutBack)
def _put_back(state: State, event: e.PutBack) -> Step:
    cleared = _odds(state).cleared or table_in(state)
    return _change(state, Odds(), lambda table: cleared._replace(dice=table.dice))
