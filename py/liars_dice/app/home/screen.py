"""The lines under Play: what it will deal, the game to resume, and the offline copy."""

from liars_dice.app.career.beforehand import rated_tag
from liars_dice.app.core.events import Go
from liars_dice.app.core.state import State
from liars_dice.app.home.tiles import tiles
from liars_dice.app.locales import _, ngettext
from liars_dice.app.store.plan import USUAL, Plan, daily_day
from liars_dice.app.ui.dates import date_words
from liars_dice.app.ui.language import suggestion
from liars_dice.app.ui.markup import Child, el, join
from liars_dice.app.ui.pieces import button
from liars_dice.app.ui.ruleset_words import ruleset_title
from liars_dice.app.ui.sheet import Sheet


def _planned(plan: Plan) -> str:
    if day := daily_day(plan):
        return _("Table of the day, {date}", date=date_words(day))
    if plan == USUAL:
        return _("Three rivals near your level")
    parts = [ruleset_title(plan), ngettext("{count} seat", "{count} seats", len(plan.seats))]
    return " · ".join([*parts, _("a set deal")] if plan.seed else parts)


def _gist(plan: Plan) -> Child:
    """Stands in for the three lines of index.html, under rules of which those are untrue."""
    rules = plan.spelled()
    wild, lives, several = rules["aces"] != "plain", rules["lives"] != "0", rules["loss"] != "one"
    if wild and not lives and not several:
        return None
    if lives:
        stake = _("Everyone keeps their dice, and plays for lives. The last one left wins.")
    elif several:
        stake = _("The further off the bid, the more dice are lost. The last with dice wins.")
    else:
        stake = _("Whoever is wrong loses a die. The last with dice wins.")
    bid = _("“Four fives” means at least four. Nothing is wild.")
    if wild:
        bid = _("“Four fives” means at least four. Ones are wild.")
    lines = (
        (_("Roll in secret."), _("You see only your own dice.")),
        (_("Bid on the whole table."), bid),
        (_("Raise, or call Liar."), stake),
    )
    return el("ol.gist", (el("li", el("b", lead), " ", rest) for lead, rest in lines), id="gist")


def draw(state: State) -> Sheet:
    planned = _planned(state.plan)
    if not state.plan.problem():
        planned += f" · {rated_tag(state, state.plan)}"
    offline = {
        "ready": _("Ready to play offline"),
        "failed": _("Not yet saved for playing offline"),
    }
    body = join(
        el(
            "p",
            el("span", _("From your link: {table}", table=planned) if state.linked else planned),
            # The line is there from the start, so that nothing moves when it is filled.
            el("br"),
            el("small", offline.get(state.offline, "\u00a0"), id="offline"),
        ),
        state.under_way and button("on-felt", _("Resume your game"), Go("table")),
        suggestion(state),
        _gist(state.plan),
    )
    return Sheet(body, focus=("home-title", ""), tiles=tiles(state.journal, state.now))
