"""What a perfect student wins from the bot in a small round. The sandbox works it out in steps."""

from liars_dice.app.core.effects import AskApart, Say
from liars_dice.app.core.routes import handles
from liars_dice.app.core.state import State, Step, also
from liars_dice.app.locales import _
from liars_dice.app.workshop import events as e
from liars_dice.app.workshop import faults, findings
from liars_dice.app.workshop.findings import Finding
from liars_dice.app.workshop.jobs import StudyBot
from liars_dice.app.workshop.state import ROUNDS, Study, bot_in, refused, workshop_in
from liars_dice.engine.rules import read_rules, spell_rules


def verdict(study: Study, found: Finding) -> str:
    values = {"name": study.bot["name"], "share": found.wins}
    if found.exact:
        return _("A perfect student wins {share:.1%} of these rounds against {name}.", **values)
    return _(
        "A perfect student wins at least {share:.1%} of these rounds against {name}.", **values
    )


def _put(state: State, study: Study | None) -> State:
    return state.put(workshop_in(state)._replace(study=study))


def _go_on(state: State, study: Study, first: bool) -> Step:
    job = StudyBot(study.bot if first else None, study.run, spell_rules(study.rules), study.dice)
    return _put(state, study), [AskApart(job, e.HeardInStudy(study.run))]


@handles(e.ChooseRound)
def _choose_round(state: State, event: e.ChooseRound) -> Step:
    shop = workshop_in(state)
    return state.put(shop._replace(round=event.text)) if event.text in ROUNDS else state, []


@handles(e.FindLeaks)
def _find_leaks(state: State, event: e.FindLeaks) -> Step:
    shop, bot = workshop_in(state), bot_in(state)
    if why := state.plan.problem():
        return refused(state, "study", why)
    if shop.fetching:
        return state, []
    study = Study(state.now.id, bot, read_rules(state.plan.spelled()), ROUNDS[shop.round])
    state = state.put(shop._replace(problem=None, handed=bot))
    return also(_go_on(state, study, first=True), e.Stop())


@handles(e.StopStudy)
def _stop_study(state: State, event: e.StopStudy) -> Step:
    return _put(state, None), []


@handles(e.HeardInStudy)
def _heard_in_study(state: State, event: e.HeardInStudy) -> Step:
    shop, why = workshop_in(state), faults.read(event).why
    if (study := shop.study) is None or study.run != event.run:
        return state.put(shop._replace(handed=None)) if why else state, []
    if why or (found := findings.read(event.text)) is None:
        return refused(_put(state, None), "study", *(why or [faults.UNREADABLE]))
    if isinstance(found, Finding):
        return _put(state, study._replace(found=found)), [Say(verdict(study, found))]
    if shop.handed is not study.bot:
        # The sandbox has been given a bot for something else meanwhile.
        return _put(state, None), []
    return _go_on(state, study._replace(done=found), first=False)
