"""Adds to the evening, and takes back."""

from liars_dice.app.coach.odds.real_table import MOST_SEATS, read_plan, spell_plan
from liars_dice.app.core.effects import Say
from liars_dice.app.core.routes import arrives_at, handles, show
from liars_dice.app.core.state import Place, State, Step, also
from liars_dice.app.core.update import remember
from liars_dice.app.friends.keeper import events as e
from liars_dice.app.friends.keeper import outcomes, words
from liars_dice.app.friends.keeper.evening import KEY, Evening, Happening, recalled, standing
from liars_dice.app.friends.keeper.outcomes import Outcome
from liars_dice.app.friends.keeper.state import Keeping
from liars_dice.app.store.plan import Plan
from liars_dice.engine.bids import Call


def _keeping(state: State) -> Keeping:
    return state.of(Keeping) or Keeping()


def _keep(state: State, evening: Evening) -> Step:
    return remember(state, KEY, evening._replace(used_at=state.now.ms).as_text())


def _with_log(state: State, log: tuple[Happening, ...]) -> Step:
    evening = recalled(state.remembered)._replace(log=log)
    # A name outlasts an Undo, in case the player is seated again.
    missing = len(standing(evening).left) - len(evening.names)
    evening = evening._replace(names=(*evening.names, *[""] * missing))
    state = state.put(Keeping(_keeping(state).naming))
    return also(_keep(state, evening), Say(words.summary(evening)))


def _happened(state: State, *happenings: Happening) -> Step:
    return _with_log(state, (*recalled(state.remembered).log, *happenings))


@arrives_at("keeper")
def _arrive(state: State, place: Place) -> Step:
    return state.put(Keeping()), []


@handles(e.KeepFor)
def _keep_for(state: State, event: e.KeepFor) -> Step:
    evening, (state, shown) = recalled(state.remembered), show(state, "keeper")
    now = standing(evening)
    if evening.log and (now.spelled, now.tally) == (event.spelled, event.tally):
        return state, shown
    return also(_happened(state, ["game", event.spelled, event.tally]), *shown)


@handles(e.Join)
def _join(state: State, event: e.Join) -> Step:
    evening = recalled(state.remembered)
    now = standing(evening)
    usual = Plan() if state.plan.problem() else state.plan
    first = [] if evening.log else [["game", spell_plan(usual), False]]
    room = MOST_SEATS - len(now.left) + len(now.gone)
    joining = [["join"]] * min(event.players, room)
    return _happened(state.put(Keeping(naming=True)), *first, *joining)


@handles(e.TypeName)
def _type_name(state: State, event: e.TypeName) -> Step:
    evening = recalled(state.remembered)
    names = (event.text if seat == event.seat else name for seat, name in enumerate(evening.names))
    return _keep(state, evening._replace(names=tuple(names)))


@handles(e.Leave)
def _leave(state: State, event: e.Leave) -> Step:
    return _happened(state, ["leave", event.seat])


@handles(e.ChooseRules)
def _choose_rules(state: State, event: e.ChooseRules) -> Step:
    tally = standing(recalled(state.remembered)).tally
    return _happened(state, ["game", spell_plan(read_plan(event.text)), tally])


@handles(e.SwitchTally)
def _switch_tally(state: State, event: e.SwitchTally) -> Step:
    spelled = standing(recalled(state.remembered)).spelled
    return _happened(state, ["game", spelled, event.text == "on"])


@handles(e.EditPlayers)
def _edit_players(state: State, event: e.EditPlayers) -> Step:
    return state.put(Keeping(event.naming)), []


@handles(e.Choose)
def _choose(state: State, event: e.Choose) -> Step:
    return state.put(Keeping(seat=event.seat)), []


def _settle(state: State, seat: int, outcome: Outcome, other: int | None) -> Step:
    now = standing(recalled(state.remembered))
    # Another tab may have ended the game, or put one of them out.
    if len(now.playing) < 2 or {seat, seat if other is None else other} - {*now.playing}:
        return state.put(Keeping()), []
    if other is None and outcomes.needs_another(now, outcome):
        return state.put(Keeping(seat=seat, outcome=outcome)), []
    return _happened(state, outcomes.happening(now, seat, outcome, other))


@handles(e.Enter)
def _enter(state: State, event: e.Enter) -> Step:
    return _settle(state, event.seat, Outcome(Call(event.call), event.surplus), None)


@handles(e.Other)
def _other(state: State, event: e.Other) -> Step:
    _naming, seat, outcome = _keeping(state)
    if seat is None or outcome is None:
        return state, []
    return _settle(state, seat, outcome, event.seat)


@handles(e.Undo)
def _undo(state: State, event: e.Undo) -> Step:
    return _with_log(state, recalled(state.remembered).log[:-1])


@handles(e.NewGame)
def _new_game(state: State, event: e.NewGame) -> Step:
    now = standing(recalled(state.remembered))
    return _happened(state, ["game", now.spelled, now.tally])


@handles(e.NewEvening)
def _new_evening(state: State, event: e.NewEvening) -> Step:
    return _happened(state.put(Keeping()), ["evening"])
