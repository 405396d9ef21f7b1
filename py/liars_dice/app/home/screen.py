"""The lines under Play: what it will deal, the game to resume, and the offline copy."""

from liars_dice.app.core.events import Go
from liars_dice.app.core.progress import profile_of
from liars_dice.app.core.state import State
from liars_dice.app.home.tiles import tiles
from liars_dice.app.locales import _, ngettext
from liars_dice.app.store.plan import USUAL, Plan, daily_day
from liars_dice.app.ui.dates import date_words
from liars_dice.app.ui.language import suggestion
from liars_dice.app.ui.markup import el, join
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


def draw(state: State) -> Sheet:
    save, planned = state.in_hand, _planned(state.plan)
    under_way = save is not None and (save.game.winner is None or save.revealing)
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
        under_way and button("on-felt", _("Resume your game"), Go("table")),
        suggestion(state),
    )
    return Sheet(body, focus=("home-title", ""), tiles=tiles(profile_of(state), state.now.today))
