"""Changes to a real table. One that cannot be is refused with its cause, and changes nothing."""

from collections.abc import Callable
from typing import TypeVar

from liars_dice.app.core import counter_events as shared
from liars_dice.app.core.messages import Event
from liars_dice.app.core.routes import handles, rules_at
from liars_dice.app.core.state import State, Step, notify
from liars_dice.app.core.update import remember_all
from liars_dice.app.odds import events as e
from liars_dice.app.odds.state import Odds
from liars_dice.app.store.real_table import (
    MOST_HELD,
    MOST_SEATS,
    RealTable,
    check_shown,
    check_table,
    read_hand,
    read_plan,
    recalled,
)
from liars_dice.engine.bids import Hand
from liars_dice.engine.phrase import cause_of, phrase, plural
from liars_dice.engine.rules import Rules

E = TypeVar("E", bound=Event)


def changes(kind: type[E]) -> Callable[[Callable[[RealTable, E], RealTable]], object]:
    def register(change: Callable[[RealTable, E], RealTable]) -> object:
        def handler(state: State, event: E) -> Step:
            before = recalled(state.remembered)
            typed = event.text if isinstance(event, e.TypeHand) else None
            try:
                table = change(before, event)
                check_table(table.hand, sum(table.dice))
                check_shown(table.shown, sum(table.dice[1:]))
            except ValueError as error:
                if state.screen != "odds":
                    return notify(state, cause_of(error))
                return state.put(Odds(typed, cause_of(error))), []
            return remember_all(state.put(Odds(typed)), table.as_words())

        return handles(kind)(handler)

    return register


def _holding(table: RealTable, hand: Hand) -> RealTable:
    if len(hand) > table.dice[0]:
        raise ValueError(
            plural(
                "Your counter says {count} die. Take one out, or raise the counter first.",
                "Your counter says {count} dice. Take one out, or raise the counter first.",
                table.dice[0],
            )
        )
    return table._replace(hand=hand)


@changes(e.AddDie)
def _add_die(table: RealTable, event: e.AddDie) -> RealTable:
    return _holding(table, (*table.hand, event.face))


@changes(e.RemoveDie)
def _remove_die(table: RealTable, event: e.RemoveDie) -> RealTable:
    return table._replace(hand=table.hand[: event.place] + table.hand[event.place + 1 :])


@changes(e.TypeHand)
def _type_hand(table: RealTable, event: e.TypeHand) -> RealTable:
    return _holding(table, read_hand(event.text))


@changes(e.ClearHand)
def _clear_hand(table: RealTable, event: e.ClearHand) -> RealTable:
    return table._replace(hand=(), shown=())


@changes(shared.AddShown)
def _add_shown(table: RealTable, event: shared.AddShown) -> RealTable:
    return table._replace(shown=(*table.shown, event.face))


@changes(shared.RemoveShown)
def _remove_shown(table: RealTable, event: shared.RemoveShown) -> RealTable:
    return table._replace(shown=table.shown[: event.place] + table.shown[event.place + 1 :])


@changes(e.ChooseRules)
def _choose_ruleset(table: RealTable, event: e.ChooseRules) -> RealTable:
    return table.under(read_plan(event.text))


@changes(shared.ChangeCounter)
def _change_counter(table: RealTable, event: shared.ChangeCounter) -> RealTable:
    dice = list(table.dice)
    dice[event.seat] = max(0, dice[event.seat] + event.by)
    if event.seat == 0 and event.by > 0 and dice[0] > MOST_HELD:
        raise ValueError(phrase("A hand has at most {most} dice.", most=MOST_HELD))
    # With a die lost the round is over, and no guess can say which of the hand to drop.
    hand = table.hand if len(table.hand) <= dice[0] else ()
    shown = table.shown if len(table.shown) <= sum(dice[1:]) else ()
    return table._replace(dice=tuple(dice), hand=hand, shown=shown)


@changes(shared.ChangeSeats)
def _change_seats(table: RealTable, event: shared.ChangeSeats) -> RealTable:
    seats = len(table.dice) + event.by
    if not 2 <= seats <= MOST_SEATS:
        raise ValueError(phrase("A table has 2 to {most} seats.", most=MOST_SEATS))
    return table._replace(dice=(*table.dice, table.rules.dice)[:seats])


@changes(shared.SwitchExactly)
def _switch_exactly(table: RealTable, event: shared.SwitchExactly) -> RealTable:
    return table._replace(exactly=event.text == "on")


@changes(shared.SwitchWild)
def _switch_wild(table: RealTable, event: shared.SwitchWild) -> RealTable:
    return table._replace(wild=event.text == "on")


@changes(e.StartOver)
def _start_over(table: RealTable, event: e.StartOver) -> RealTable:
    return table.new_game()


@rules_at("odds")
def _rules_in_view(state: State) -> Rules | None:
    return recalled(state.remembered).rules
