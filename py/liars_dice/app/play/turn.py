"""A person's turn: composing a bid, making a move, and asking for a hint."""

from collections.abc import Callable
from typing import TypeVar

from liars_dice.app.coach.known import styles_in
from liars_dice.app.core.effects import RunJob, Say
from liars_dice.app.core.state import State, Step
from liars_dice.app.locales import _, say
from liars_dice.app.play import coach, picker, words
from liars_dice.app.play import events as e
from liars_dice.app.play.jobs import Advise
from liars_dice.app.play.stages import at_table, make_move
from liars_dice.app.play.state import Table, Turn, seated
from liars_dice.engine.bids import Action, Bid, Reroll, bid_of
from liars_dice.engine.errors import IllegalAction, Reason
from liars_dice.engine.game import turn_key
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.view import View, action_from_data, fault, view_to_data

E = TypeVar("E", bound=e.AtTable)


def on_turn(
    kind: type[E], *, or_out_of_it: bool = False
) -> Callable[[Callable[[State, Table, View, E], Step]], object]:
    """A control that works only on a person's turn, or in their moment to call out of it."""

    def register(handler: Callable[[State, Table, View, E], Step]) -> object:
        def guarded(state: State, table: Table, event: E) -> Step:
            paused = table.turn.held or table.handing_over or table.turn.rerolled is not None
            if table.actor is None or paused or not (or_out_of_it or table.persons_turn):
                return state, []
            return handler(state, table, table.game.view(table.actor), event)

        return at_table(kind)(guarded)

    return register


def _now(state: State, table: Table, turn: Turn, said: str) -> Step:
    return seated(state, table._replace(turn=turn)), [Say(said)]


def _refuse(state: State, table: Table, why: Phrase) -> Step:
    return _now(state, table, table.turn._replace(refusal=why, asking=False), say(why))


def _pick(state: State, table: Table, view: View, turn: Turn) -> Step:
    assert turn.picked is not None
    said = words.priced(view, turn.picked, picker.shows_odds(state, table))
    return _now(state, table, turn._replace(refusal=None), said)


def _move(state: State, table: Table, action: Action) -> Step:
    try:
        return (coach.hold if coach.watches(state, table) else make_move)(state, table, action)
    except IllegalAction as error:
        return _refuse(state, table, error.cause)


@on_turn(e.PickFace)
def _pick_face(state: State, table: Table, view: View, event: e.PickFace) -> Step:
    if bid := picker.offered(table, view, event.face):
        plain = picker.offers_plain(table, view)
        return _pick(state, table, view, table.turn._replace(picked=bid, plain=plain))
    return _refuse(state, table, words.refusal(picker.face_fault(table, view, event.face)))


@on_turn(e.SwitchPlain)
def _switch_plain(state: State, table: Table, view: View, event: e.SwitchPlain) -> Step:
    if bid := picker.switched(table, view):
        return _pick(state, table, view, table.turn._replace(picked=bid, plain=bid.plain))
    highest = Bid(sum(view.dice), 6, not picker.offers_plain(table, view))
    return _refuse(state, table, words.refusal(fault(view, highest) or Reason.TOO_MANY))


@on_turn(e.ChangeQuantity)
def _change_quantity(state: State, table: Table, view: View, event: e.ChangeQuantity) -> Step:
    if (bid := picker.composed(table, view)) is None:
        return _refuse(state, table, words.NO_RAISE)
    wanted = picker.stepped(bid, event.by)
    if reason := fault(view, wanted):
        return _refuse(state, table, words.refusal(reason))
    return _pick(state, table, view, table.turn._replace(picked=wanted, counted_out=wanted))


@on_turn(e.MakeBid)
def _make_bid(state: State, table: Table, view: View, event: e.MakeBid) -> Step:
    bid = picker.composed(table, view)
    return _move(state, table, bid) if bid else _refuse(state, table, words.NO_RAISE)


def _no_reroll(table: Table, view: View) -> Phrase | None:
    if table.viewer is None:
        return phrase("Peek first, to choose which dice to show.")
    if len(view.hidden) < 2:
        return Reason.SHOW_AND_THROW.phrase
    return None if picker.composed(table, view) else words.NO_RAISE


@on_turn(e.MakeReroll)
def _make_reroll(state: State, table: Table, view: View, event: e.MakeReroll) -> Step:
    why, bid = _no_reroll(table, view), picker.composed(table, view)
    if why or bid is None:
        return _refuse(state, table, why or words.NO_RAISE)
    return _move(state, table, picker.reroll(table, view, bid))


@on_turn(e.SwitchChoosing)
def _switch_choosing(state: State, table: Table, view: View, event: e.SwitchChoosing) -> Step:
    if why := _no_reroll(table, view):
        return _refuse(state, table, why)
    # Going back to the faces drops the choice, which was made for another bid.
    turn = table.turn._replace(choosing=not table.turn.choosing, shows=None, refusal=None)
    said = _("Choose the dice to show.") if turn.choosing else _("Choose a face.")
    return _now(state, table, turn, said)


@on_turn(e.SwitchShown)
def _switch_shown(state: State, table: Table, view: View, event: e.SwitchShown) -> Step:
    bid = picker.composed(table, view)
    if bid is None or not table.turn.choosing:
        return state, []
    turn = table.turn._replace(shows=picker.showing(table, view, bid) ^ {event.place}, refusal=None)
    table = table._replace(turn=turn)
    offer = words.reroll(view, picker.reroll(table, view, bid), picker.shows_odds(state, table))
    return _now(state, table, turn, offer)


@on_turn(e.PickCaller, or_out_of_it=True)
def _pick_caller(state: State, table: Table, view: View, event: e.PickCaller) -> Step:
    if event.seat not in table.callers:
        return state, []
    return seated(state, table._replace(turn=Turn(caller=event.seat))), []


@on_turn(e.MakeMove, or_out_of_it=True)
def _make_move(state: State, table: Table, view: View, event: e.MakeMove) -> Step:
    return _move(state, table, action_from_data(event.action))


@on_turn(e.AskHint)
def _ask_hint(state: State, table: Table, view: View, event: e.AskHint) -> Step:
    if table.viewer is None:
        return _refuse(state, table, phrase("Peek first: a hint would give your hand away."))
    job = Advise(table.tag, view_to_data(view), turn_key(table.game), styles_in(table.save))
    table = table._replace(turn=table.turn._replace(asking=True, refusal=None))
    state, table, noted = coach.helped(state, table)
    return state, [*noted, RunJob(job)]


@on_turn(e.Hinted)
def _hinted(state: State, table: Table, view: View, event: e.Hinted) -> Step:
    if table.viewer is None:
        return state, []
    action, turn = action_from_data(event.hint["action"]), table.turn
    # The player's own pick stands. In company, the expert's would outlast the peek.
    if turn.picked is None and (bid := bid_of(action)) and len(table.people) == 1:
        turn = turn._replace(picked=bid)
        if isinstance(action, Reroll):
            turn = turn._replace(shows=picker.places_of(view, action.shows), choosing=True)
    turn = turn._replace(hint=event.hint, asking=False, refusal=None)
    return _now(state, table, turn, words.hint(table, event.hint))


@on_turn(e.HintFailed)
def _hint_failed(state: State, table: Table, view: View, event: e.HintFailed) -> Step:
    why = phrase("The expert could not be asked: {cause}", cause=event.cause)
    return _refuse(state, table, why)
