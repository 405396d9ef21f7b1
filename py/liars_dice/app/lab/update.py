"""Running the lab's experiments from the page."""

import re
from typing import cast

from liars_dice.app.core.effects import DownloadLicences, RunJob, Say, StopJob
from liars_dice.app.core.routes import arrives_at, handles
from liars_dice.app.core.state import Place, State, Step
from liars_dice.app.lab import events as e
from liars_dice.app.lab.state import Lab, lab_in
from liars_dice.app.locales import _, say
from liars_dice.engine.phrase import Phrase, cause_of, phrase
from liars_dice.lab.catalogue import bad_size, most_size
from liars_dice.lab.results import Result, finding

MOST_SEED = 999_999_999
STOP = StopJob(e.Measure.wire_name)


def _whole(text: str, allowed: range, refusal: Phrase) -> int | None:
    digits = re.sub(r"[\s,_]", "", text)
    if not digits:
        return None
    if not re.fullmatch(r"[0-9]{1,12}", digits) or int(digits) not in allowed:
        raise ValueError(refusal)
    return int(digits)


@arrives_at("lab")
def _arrive(state: State, place: Place) -> Step:
    return state.put(lab_in(state)._replace(twins=0)), []


@handles(e.Choose)
def _choose(state: State, event: e.Choose) -> Step:
    lab = lab_in(state)
    return state.put(Lab(name=event.text, seed=lab.seed, twins=lab.twins)), [STOP]


@handles(e.TypeSize)
def _type_size(state: State, event: e.TypeSize) -> Step:
    return state.put(lab_in(state)._replace(size=event.text, problem=None)), []


@handles(e.TypeSeed)
def _type_seed(state: State, event: e.TypeSeed) -> Step:
    return state.put(lab_in(state)._replace(seed=event.text, problem=None)), []


@handles(e.Run)
def _run(state: State, event: e.Run) -> Step:
    lab = lab_in(state)
    bad_seed = phrase("The seed is a whole number from 0 to {most:,}.", most=MOST_SEED)
    try:
        size = _whole(lab.size, range(1, most_size(lab.name) + 1), bad_size(lab.name))
        seed = _whole(lab.seed, range(MOST_SEED + 1), bad_seed)
    except ValueError as error:
        return state.put(lab._replace(problem=cause_of(error))), []
    seed = int(state.now.fresh[:5], 16) if seed is None else seed
    lab = lab._replace(run=state.now.id, progress=0.0, result=None, problem=None)
    return state.put(lab), [RunJob(e.Measure(lab.run, lab.name, size, seed))]


@handles(e.Measured)
def _measured(state: State, event: e.Measured) -> Step:
    lab, item = lab_in(state), event.item
    if event.run != lab.run:
        return state, []
    lab = lab._replace(progress=item["progress"])
    if "finding" not in item:
        return state.put(lab), []
    result = cast(Result, item)
    if result["progress"] < 1:
        return state.put(lab._replace(result=result)), []
    return state.put(lab._replace(result=result, run="")), [Say(say(*finding(result)))]


@handles(e.NotMeasured)
def _not_measured(state: State, event: e.NotMeasured) -> Step:
    lab = lab_in(state)
    if event.run != lab.run:
        return state, []
    why = phrase("The experiment could not be run: {cause}", cause=event.cause)
    return state.put(lab._replace(run="", problem=why)), []


@handles(e.Stop)
def _stop(state: State, event: e.Stop) -> Step:
    return state.put(lab_in(state)._replace(run="")), [STOP, Say(_("The experiment was stopped."))]


@handles(e.ThrowTwins)
def _throw_twins(state: State, event: e.ThrowTwins) -> Step:
    lab = lab_in(state)
    return state.put(lab._replace(twins=lab.twins + 1)), []


@handles(e.SaveLicences)
def _save_licences(state: State, event: e.SaveLicences) -> Step:
    return state, [DownloadLicences()]
