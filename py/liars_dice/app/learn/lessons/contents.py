"""The list of lessons, as a card."""

from liars_dice.app.learn.lessons.course import LESSONS, Lesson
from liars_dice.app.learn.lessons.done import passed
from liars_dice.app.learn.lessons.events import Begin
from liars_dice.app.learn.lessons.words import WORDS
from liars_dice.app.locales import _, say
from liars_dice.app.store.journal import Journal
from liars_dice.app.ui.markup import Html, el
from liars_dice.app.ui.pieces import button, card


def contents(journal: Journal) -> Html:
    """Any can be opened. The first that has not been passed stands out."""
    done = passed(journal)
    following = next((lesson for lesson in LESSONS if lesson not in done), None)

    def item(lesson: Lesson) -> Html:
        title, style = say(WORDS[lesson].title), "primary" if lesson == following else ""
        name = _("{action}: {title}", action=_("Learn"), title=title)
        about = el("div", el("b", title), lesson in done and el("small", _("Done")))
        return el("li", about, button(style, _("Learn"), Begin(lesson), aria_label=name))

    about = el(
        "p", _("One idea at a time, with the classic rules. Follow an example, then try it.")
    )
    return card(_("Lessons"), about, el("ol.games.course", map(item, LESSONS)), id="lessons")
