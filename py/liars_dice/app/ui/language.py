"""The choice of language, and the ruleset that a language's tables play."""

from liars_dice.app.core.events import ChooseLanguage, PlayRuleset
from liars_dice.app.core.state import State
from liars_dice.app.locales import _
from liars_dice.app.locales.languages import LANGUAGES
from liars_dice.app.store.plan import Plan
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.pieces import button, radio
from liars_dice.app.ui.ruleset_words import ruleset_title


def language_choice(state: State) -> Html:
    choices = (
        radio(el("bdi", offered.name, lang=code), code, state.language, ChooseLanguage())
        for code, offered in LANGUAGES.items()
    )
    return el("fieldset", el("legend", _("Language")), el("div.segments", choices))


def suggestion(state: State) -> Child:
    """For someone yet to play or to choose a table. Play itself deals as in any language."""
    preset = LANGUAGES[state.language].ruleset
    if not preset or state.linked or state.in_hand or {"game", "table"} & {*state.remembered}:
        return None
    label = _("Or play {ruleset}", ruleset=ruleset_title(Plan(preset)))
    return button("on-felt", label, PlayRuleset(preset), id="suggested")
