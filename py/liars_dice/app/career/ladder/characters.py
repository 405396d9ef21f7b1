"""Who the characters are, and what they remember of the player."""

from liars_dice import bots
from liars_dice.analysis.rating_figures import RATINGS
from liars_dice.app.career import memory
from liars_dice.app.career.ladder import rungs
from liars_dice.app.career.ladder.browsing import AskToWipe, Wipe
from liars_dice.app.career.ladder.state import Browsing
from liars_dice.app.career.memory_words import NOTICED
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, ngettext, say, sentences
from liars_dice.app.store.journal import Journal
from liars_dice.app.ui.character_words import CHARACTERS
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.pieces import art, button, card, row
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.app.ui.words import listed

_REMEMBERING = [name for name, kind in bots.CHARACTERS.items() if kind.remembers]


def _character(journal: Journal, name: str) -> Html:
    words = CHARACTERS[name]
    about = el(
        "div",
        el("p", el("b", say(words.name)), " ", el("span.tag", RATINGS[name])),
        el("p", say(words.line)),
        rungs.tried(journal, name) and el("p.aside", say(words.tell)),
    )
    return el("li", art("portrait", name), about)


def _noticed(found: memory.Noticed) -> Html:
    count = ngettext(
        "Seen in {did} of {count} chance.",
        "Seen in {did} of {count} chances.",
        found.could,
        did=found.did,
    )
    return el("li", el("q", say(NOTICED[found.habit])), " ", el("small", count))


def _wiper(asking: bool) -> Html:
    if not asking:
        return row(button("", _("Wipe their memory"), AskToWipe(True), id="wipe"))
    return row(
        el("p", _("Your rating and the ladder stay as they are.")),
        button("", _("Keep it"), AskToWipe(False), id="wipe"),
        button("primary", _("Wipe it for good"), Wipe()),
    )


def _memory(journal: Journal, asking: bool) -> Child:
    if not (games := len(memory.games(journal))):
        return el("p", _("They know nothing about you yet."))
    noticed = memory.noticed(memory.habits(journal))
    watched = ngettext(
        "They remember your latest game.", "They remember your latest {count} games.", games
    )
    return (
        el("p", sentences([watched, "" if noticed else _("Nothing stands out so far.")])),
        bool(noticed) and el("ul.lines", map(_noticed, noticed)),
        _wiper(asking),
    )


def draw(state: State) -> Sheet:
    journal, asking = state.journal, (state.of(Browsing) or Browsing()).wiping
    who = _(
        "{names} compare notes on what the reveals show of you, and use them in later games. "
        "A replay, a shared deal and the table of the day use no memory.",
        names=listed([say(CHARACTERS[name].name) for name in _REMEMBERING]),
    )
    measured = _(
        "Weakest first, with ratings measured in games among themselves. "
        "Meet one on the ladder to learn how to read them."
    )
    cast = el("ul.cast", (_character(journal, name) for name in CHARACTERS))
    return page(
        state,
        _("The characters"),
        card(_("What they remember"), _memory(journal, asking), el("p.aside", who), id="memory"),
        card(_("Who they are"), el("p.aside", measured), cast, id="cast"),
    )
