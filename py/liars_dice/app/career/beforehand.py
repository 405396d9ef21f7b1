"""Says before a game whether it will be rated."""

from liars_dice.analysis.rating_figures import RATINGS
from liars_dice.app.career import rated
from liars_dice.app.core.state import State
from liars_dice.app.locales import _
from liars_dice.app.store.plan import MATCHED, Plan, daily_day
from liars_dice.engine.rules import read_rules
from liars_dice.engine.setup import PERSON


def why_unrated(state: State, plan: Plan) -> str:
    """Empty if it will be rated. The plan must have no problem."""
    rivals = [seat.kind for seat in plan.seats if seat.kind != PERSON]
    if state.settings.coach == "on":
        return _("Not rated, because the coach is on.")
    if day := daily_day(plan):
        return "" if day == state.now.today else _("Not rated, because it is another day’s table.")
    if len(plan.seats) - len(rivals) != 1:
        return _("Not rated, because only a lone player is.")
    if not rated.is_classic(read_rules(plan.spelled())):
        return _("Not rated, because these are not the classic rules.")
    if plan.seed.strip():
        return _("Not rated, because the deal was chosen.")
    if not rated.is_fresh(plan) or {*rivals} - {*RATINGS, MATCHED}:
        return _("Not rated, because these opponents are for practice.")
    return ""


def rated_words(state: State, plan: Plan) -> str:
    return why_unrated(state, plan) or _("This game is rated.")


def rated_tag(state: State, plan: Plan) -> str:
    return _("Not rated") if why_unrated(state, plan) else _("Rated")
