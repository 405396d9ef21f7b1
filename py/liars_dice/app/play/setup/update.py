"""Changes to the plan. Each sound one is remembered, and goes into the address."""

from liars_dice.app.core.effects import Copy
from liars_dice.app.core.routes import arrives_at, handles
from liars_dice.app.core.state import Place, State, Step, also
from liars_dice.app.core.update import remember
from liars_dice.app.play.setup import applying
from liars_dice.app.play.setup import events as e
from liars_dice.app.play.setup.state import Bench, Quiz
from liars_dice.app.store import links
from liars_dice.app.store.plan import DEFAULT_BOT, USUAL, Plan
from liars_dice.engine.rules import PRESETS
from liars_dice.engine.setup import PERSON


def _planned(state: State, plan: Plan) -> Step:
    state, outcome = remember(state._replace(plan=plan, linked=False), "replanned", "yes")
    if plan.problem():
        return state, outcome
    # A reload must still find the link's language, and a bot that is served from a folder.
    parts = state.fragment.split("&")
    kept = [part for part in parts if links.key_of(part) in ("lang", "workshop")]
    state = state._replace(fragment="&".join([*kept, links.write(plan)]))
    return also(remember(state, "table", links.write(plan._replace(seed=""))), *outcome)


@arrives_at("setup")
def _arrive(state: State, place: Place) -> Step:
    return state.put(Quiz()), []


@handles(e.ChooseRuleset)
def _ruleset(state: State, event: e.ChooseRuleset) -> Step:
    return _planned(state, state.plan._replace(preset=event.text, house=()))


@handles(e.Answer)
def _answer(state: State, event: e.Answer) -> Step:
    if event.leads_to not in PRESETS:
        return state.put(Quiz(event.leads_to)), []
    plan = state.plan._replace(preset=event.leads_to, house=())
    return _planned(state.put(Quiz(found=plan.preset)), plan)


@handles(e.ChooseRule)
def _rule(state: State, event: e.ChooseRule) -> Step:
    return _planned(state, applying.with_rule(state.plan, event.field, event.text))


@handles(e.ChoosePlayers)
def _players(state: State, event: e.ChoosePlayers) -> Step:
    plan, bench, players = state.plan, state.of(Bench) or Bench(), int(event.text)
    everyone = (*plan.seats, *(bench.seats if bench.first == len(plan.seats) else ()))
    last = plan.seats[-1]
    newcomer = DEFAULT_BOT if last.kind == PERSON else last._replace(name="")
    plan = plan._replace(seats=everyone).with_players(players, newcomer)
    return _planned(state.put(Bench(everyone[players:], players)), plan)


@handles(e.ChooseOpponents)
def _opponents(state: State, event: e.ChooseOpponents) -> Step:
    bench = state.of(Bench) or Bench()
    benched = Plan(seats=bench.seats).with_bots(event.text).seats
    return _planned(state.put(bench._replace(seats=benched)), state.plan.with_bots(event.text))


@handles(e.ChooseKind)
def _kind(state: State, event: e.ChooseKind) -> Step:
    seat = state.plan.seats[event.seat]._replace(kind=event.text)
    return _planned(state, state.plan.with_seat(event.seat, seat))


@handles(e.TypeName)
def _name(state: State, event: e.TypeName) -> Step:
    seat = state.plan.seats[event.seat]._replace(name=event.text)
    return _planned(state, state.plan.with_seat(event.seat, seat))


@handles(e.TypeSeed)
def _seed(state: State, event: e.TypeSeed) -> Step:
    return _planned(state, state.plan._replace(seed=event.text))


@handles(e.Reset)
def _reset(state: State, event: e.Reset) -> Step:
    return _planned(state.put(Bench()), USUAL)


@handles(e.ShareTable)
def _share(state: State, event: e.ShareTable) -> Step:
    return state, [Copy(f"{state.address}#{links.to_table(state.plan)}")]
