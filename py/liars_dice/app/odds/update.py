"""Changes to a real table. One that cannot be is refused with its cause, and changes nothing."""

from collections.abc import Callable
from typing import TypeVar

from liars_dice.app.core.messages import Event
from liars_dice.app.core.routes import handles
from liars_dice.app.core.state import State, Step, also
from liars_dice.app.core.update import remember
from liars_dice.app.odds import events as e
from liars_dice.app.odds.state import Odds, odds_in
from liars_dice.app.store.real_table import (
    MOST_HELD,
    MOST_SEATS,
    USUAL,
    RealTable,
    check_shown,
    check_table,
    read_hand,
)
from liars_dice.engine.bids import Hand
from liars_dice.engine.phrase import cause_of, phrase, plural
from liars_dice.engine.rules import Rules

E = TypeVar("E", bound=Event)


def changes(kind: type[E]) -> Callable[[Callable[[RealTable, E], RealTable]], object]:
    def register(change: Callable[[RealTable, E], RealTable]) -> object:
        def handler(state: State, event: E) -> Step:
            before = odds_in(state).table
            typed = event.text if isinstance(event, e.TypeHand) else None
            try:
                table = change(before, event)
                check_table(table.hand, sum(table.dice))
                check_shown(table.shown, sum(table.dice[1:]))
            except ValueError as error:
                return state.put(Odds(before, typed, cause_of(error))), []
            step: Step = state.put(Odds(table, typed)), []
            for key, word in table.as_words().items():
                step = also(remember(step[0], key, word), *step[1])
            return step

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


@changes(e.AddShown)
def _add_shown(table: RealTable, event: e.AddShown) -> RealTable:
    return table._replace(shown=(*table.shown, event.face))


@changes(e.RemoveShown)
def _remove_shown(table: RealTable, event: e.RemoveShown) -> RealTable:
    return table._replace(shown=table.shown[: event.place] + table.shown[event.place + 1 :])


@changes(e.ChooseRuleset)
def _choose_ruleset(table: RealTable, event: e.ChooseRuleset) -> RealTable:
    wild = Rules.preset(event.text).wild(palifico=False)
    return table._replace(preset=event.text, wild=wild, shown=())


@changes(e.ChangeCounter)
def _change_counter(table: RealTable, event: e.ChangeCounter) -> RealTable:
    dice = list(table.dice)
    dice[event.seat] = max(0, dice[event.seat] + event.by)
    if event.seat == 0 and event.by > 0 and dice[0] > MOST_HELD:
        raise ValueError(phrase("A hand has at most {most} dice.", most=MOST_HELD))
    # With a die lost the round is over, and no guess can say which of the hand to drop.
    hand = table.hand if len(table.hand) <= dice[0] else ()
    shown = table.shown if len(table.shown) <= sum(dice[1:]) else ()
    return table._replace(dice=tuple(dice), hand=hand, shown=shown)


@changes(e.ChangeSeats)
def _change_seats(table: RealTable, event: e.ChangeSeats) -> RealTable:
    seats = len(table.dice) + event.by
    if not 2 <= seats <= MOST_SEATS:
        raise ValueError(phrase("A table has 2 to {most} seats.", most=MOST_SEATS))
    return table._replace(dice=(*table.dice, USUAL)[:seats])


@changes(e.SwitchExactly)
def _switch_exactly(table: RealTable, event: e.SwitchExactly) -> RealTable:
    return table._replace(exactly=event.text == "on")


@changes(e.SwitchWild)
def _switch_wild(table: RealTable, event: e.SwitchWild) -> RealTable:
    return table._replace(wild=event.text == "on")


@changes(e.StartOver)
def _start_over(table: RealTable, event: e.StartOver) -> RealTable:
    return table._replace(hand=(), shown=(), dice=(USUAL,) * len(table.dice))
