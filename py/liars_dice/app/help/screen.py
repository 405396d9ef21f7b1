"""The rules in force. "How to play" is in index.html, so that it can be read before Python."""

from liars_dice.app.core.events import Back, Go
from liars_dice.app.core.state import State
from liars_dice.app.help.words import in_force
from liars_dice.app.locales import _, sentences
from liars_dice.app.store.plan import plan_of
from liars_dice.app.ui.markup import el
from liars_dice.app.ui.pieces import button, card, row
from liars_dice.app.ui.ruleset_words import ruleset_title
from liars_dice.app.ui.sheet import Sheet, page


def draw(state: State) -> Sheet:
    save = state.in_hand
    if state.screen == "help" or save is None:
        return page(state, _("How to play"))
    plan = plan_of(save.game, save.preset)
    # A record does not say which ruleset its house rules were added to.
    title = _("House rules") if plan.house and not save.preset else ruleset_title(plan)
    sections = (
        (el("h3", heading), el("p", sentences(said))) for heading, said in in_force(save.game.rules)
    )
    return page(
        state,
        _("Rules in force"),
        card(title, sections),
        el("p.aside", _("The odds are exact, and take no account of what the others have bid.")),
        row(
            button("primary", _("Return to the table"), Back()),
            button("", _("How to play"), Go("help")),
        ),
    )
