"""Asks, marks, and keeps the best run."""

from typing import get_args

from liars_dice.app.core.effects import Say, Sound
from liars_dice.app.core.noting import note
from liars_dice.app.core.routes import arrives_at, handles, show
from liars_dice.app.core.state import Outcome, Place, State, Step, also, number_in
from liars_dice.app.learn.drills import events as e
from liars_dice.app.learn.drills import words
from liars_dice.app.learn.drills.questions import Drill, question
from liars_dice.app.learn.drills.state import BEST_RUNS, BestRun, Drilling, best_run, level
from liars_dice.engine.rules import Rules, read_rules


def _ask(state: State, drill: Drill, run: int, best: int) -> Step:
    rules = Rules() if state.plan.problem() else read_rules(state.plan.spelled())
    drilling = Drilling(drill, question(drill, rules, level(run, best), state.now.seed), best, run)
    return state.put(drilling), [Say(words.asked(drilling))]


@arrives_at("drill")
def _arrive(state: State, place: Place) -> Step:
    """After a reload the run goes on, with another question."""
    drilling, drill = state.of(Drilling), place.get("drill")
    if drilling and drilling.drill == drill:
        return state, []
    for name in get_args(Drill):
        if name == drill:
            return _ask(state, name, number_in(place, "run", 0), best_run(state.journal, name))
    return show(state, "drills", place)


@handles(e.Begin)
def _begin(state: State, event: e.Begin) -> Step:
    state = state._replace(screen="drill", journeys=state.journeys + (state.screen != "drill"))
    return _ask(state, event.drill, 0, best_run(state.journal, event.drill))


@handles(e.Answer)
def _answer(state: State, event: e.Answer) -> Step:
    drilling = state.of(Drilling)
    if drilling is None or drilling.given is not None:
        return state, []
    drilling = drilling._replace(given=event.place)
    drilling = drilling._replace(run=drilling.run + drilling.right)
    state, drill = state.put(drilling), drilling.drill
    said: Outcome = [Say(words.marked(drilling)), Say(words.because(drilling))]
    if state.settings.sound == "on":
        said.append(Sound("right" if drilling.right else "lose"))
    if drilling.run <= best_run(state.journal, drill):
        return state, said
    beaten = (entry for entry in BEST_RUNS.read(state.journal) if entry.drill == drill)
    best = BEST_RUNS.add(BestRun(state.now.ms, drill, drilling.run))
    return also(note(state, *map(BEST_RUNS.drop, beaten), best), *said)


@handles(e.Onward)
def _onward(state: State, event: e.Onward) -> Step:
    drilling = state.of(Drilling)
    if drilling is None or drilling.given is None:
        return state, []
    if drilling.right:
        return _ask(state, drilling.drill, drilling.run, drilling.best_before)
    return state, [e.Begin(drilling.drill)]
