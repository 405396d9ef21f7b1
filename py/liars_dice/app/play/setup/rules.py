"""Choosing rules: by where the player learned them, by questions, or one by one."""

from collections.abc import Mapping

from liars_dice.app.core.state import State
from liars_dice.app.locales import _, ngettext, say
from liars_dice.app.play.setup import applying, quiz
from liars_dice.app.play.setup import events as e
from liars_dice.app.play.setup.examples import example
from liars_dice.app.play.setup.state import Quiz
from liars_dice.app.play.setup.words import FIELDS, WITH_LIVES
from liars_dice.app.store.plan import Plan
from liars_dice.app.ui.markup import Html, el, join
from liars_dice.app.ui.pieces import button, card, die, field, radio, row, select
from liars_dice.app.ui.ruleset_words import PRESETS
from liars_dice.app.ui.words import faces_words

_BY_PLACE = ("classic", "simple", "family", "saloon", "bar", "ld1", "cacho", "ld3", "track", "ld2")


def _house_rule(name: str, spelled: Mapping[str, str]) -> Html:
    (label, options), chosen = FIELDS[name], spelled[name]
    instead = WITH_LIVES if spelled["lives"] != "0" else {}
    worded = {word: say(instead.get((name, word), text)) for word, text in options.items()}
    if name == "interrupts" and spelled["calza"] == "off" and chosen != "calza":
        del worded["calza"]
    control = select(worded, chosen, e.ChooseRule(name), aria_describedby=f"example-{name}")
    shown = el("small", say(example(name, chosen)), id=f"example-{name}")
    # With an id, a rule keeps the focus while others come and go round it.
    return el("div.house-rule", field(say(label), control), shown, id=f"rule-{name}")


def _house_rules(plan: Plan) -> Html:
    spelled, heading = plan.spelled(), _("House rules")
    if plan.house:
        heading = ngettext(
            "House rules ({count} changed)", "House rules ({count} changed)", len(plan.house)
        )
    house = (_house_rule(name, spelled) for name in applying.shown(plan))
    return el("details", el("summary", heading), el("div.fields", house), id="house")


def _places(plan: Plan) -> Html:
    tiles = (
        radio(
            join(el("b", say(PRESETS[key].learned)), " ", el("small", say(PRESETS[key].title))),
            key,
            plan.preset,
            e.ChooseRuleset(),
        )
        for key in sorted(PRESETS, key=lambda key: (*_BY_PLACE, key).index(key))
    )
    legend = el("legend", el("h2", _("Where did you learn it?")))
    return el("fieldset.rulesets", legend, el("div.choices", tiles))


def _chosen(plan: Plan) -> Html:
    words = PRESETS[plan.preset]
    about = el("b", say(words.title)), " ", say(words.about), " ", el("small", say(words.where))
    return el("p.chosen", about, id="chosen", tabindex=-1)


def _question(key: str) -> Html:
    text, dice, answers = quiz.QUESTIONS[key]
    return card(
        _("Which rules do you play?"),
        el("p.question", say(text), id="question", tabindex=-1),
        el("div.felt.tray", map(die, dice), role="img", aria_label=faces_words(dice)),
        el("div.answers", (button("", say(said), e.Answer(to)) for to, said in answers.items())),
        row(button("plain", _("Choose from the list instead"), e.Answer(""))),
    )


def draw(state: State) -> Html:
    if question := (state.of(Quiz) or Quiz()).question:
        return _question(question)
    ask = button("plain", _("Not sure? Answer a few questions"), e.Answer(quiz.FIRST))
    return el(
        "section.card", _places(state.plan), _chosen(state.plan), row(ask), _house_rules(state.plan)
    )


def focus(state: State) -> tuple[str, str]:
    """The button that was pressed has gone, so each answer sends the focus on."""
    question, found = state.of(Quiz) or Quiz()
    return ("question", question) if question else ("chosen", found) if found else ("title", "")
