"""The set-up screen."""

from collections.abc import Mapping

from liars_dice.app.core.events import Go, Play
from liars_dice.app.core.messages import Entered
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, ngettext, say, sentences
from liars_dice.app.play.events import Learn
from liars_dice.app.play.setup import applying
from liars_dice.app.play.setup import events as e
from liars_dice.app.play.setup.examples import example
from liars_dice.app.play.setup.words import FIELDS, WITH_LIVES
from liars_dice.app.store.plan import MATCHED, MYSTERY, Plan
from liars_dice.app.ui.bot_words import BOTS
from liars_dice.app.ui.character_words import CHARACTERS
from liars_dice.app.ui.markup import Html, el, join
from liars_dice.app.ui.names import company
from liars_dice.app.ui.pieces import (
    art,
    button,
    card,
    field,
    problem,
    radio,
    row,
    segments,
    select,
    text_input,
)
from liars_dice.app.ui.ruleset_words import PRESETS
from liars_dice.app.ui.sharing import share_button
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from liars_dice.engine.setup import MAX_NAME, MAX_SEED, PERSON

MIXED = phrase("Mixed table"), phrase("A different style in each seat, revealed at the end.")
NEAR = phrase("Near your level"), phrase("Different characters each game, chosen by your rating.")


def _choices(options: Mapping[str, tuple[Phrase, ...]], chosen: str, event: Entered) -> Html:
    tiles = (
        radio(
            join(el("b", say(title)), ((" ", el("small", say(line))) for line in lines)),
            key,
            chosen,
            event,
        )
        for key, (title, *lines) in options.items()
    )
    return el("div.choices", tiles)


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


def _rules(plan: Plan) -> Html:
    spelled, heading = plan.spelled(), _("House rules")
    if plan.house:
        heading = ngettext(
            "House rules ({count} changed)", "House rules ({count} changed)", len(plan.house)
        )
    house = (_house_rule(name, spelled) for name in applying.shown(plan))
    presets = _choices(PRESETS, plan.preset, e.ChooseRuleset())
    return el(
        "section.card",
        el("fieldset.rulesets", el("legend", el("h2", _("Rules"))), presets),
        el("details", el("summary", heading), el("div.fields", house), id="house"),
    )


def _opponents(plan: Plan) -> Html:
    seated = {seat.kind for seat in plan.seats} - {PERSON}
    chosen = seated.pop() if len(seated) == 1 else ""
    order = el("small", _("From Easy to Expert, they go from weakest to strongest."))
    styles = _choices({MATCHED: NEAR} | BOTS | {MYSTERY: MIXED}, chosen, e.ChooseOpponents())
    return el("section.card", el("fieldset", el("legend", el("h2", _("Opponents")), order), styles))


def _seat(plan: Plan, number: int) -> Html:
    seat, shown = plan.seats[number], company(plan.seats)[number]
    titles = {key: say(title) for key, (title, _style) in BOTS.items()}
    cast = {key: say(words.name) for key, words in CHARACTERS.items()}
    kinds = {PERSON: _("Person"), MATCHED: say(NEAR[0]), **cast, **titles, MYSTERY: _("Mystery")}
    name = text_input(
        seat.name,
        e.TypeName(number),
        placeholder=shown.label,
        maxlength=MAX_NAME,
        aria_label=_("Name for seat {number}", number=number + 1),
    )
    whose = _("Who is in seat {number}", number=number + 1)
    kind = select(kinds, seat.kind, e.ChooseKind(number), aria_label=whose)
    return el(
        "li", art("portrait", MATCHED if seat.kind == MATCHED else shown.portrait), name, kind
    )


def _renamed(plan: Plan) -> str:
    """Says so wherever the table will not show a name as it was typed."""
    return sentences(
        _("Seat {number} will be called “{name}”.", number=number, name=who.label)
        for number, (seat, who) in enumerate(zip(plan.seats, company(plan.seats), strict=True), 1)
        if seat.name.strip() and who.label != " ".join(seat.name.split())
    )


def _seats(plan: Plan) -> Html:
    sizes = {str(size): str(size) for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)}
    seed = text_input(plan.seed, e.TypeSeed(), maxlength=MAX_SEED, placeholder=_("A fresh deal"))
    return card(
        _("Seats"),
        segments(_("How many"), sizes, str(len(plan.seats)), e.ChoosePlayers()),
        el("ol.seating", (_seat(plan, number) for number in range(len(plan.seats)))),
        el("p.aside", _renamed(plan), role="status", id="renamed"),
        el("p.aside", _("Seat several people to pass one device around.")),
        field(_("Seed: the same words always deal the same dice"), seed),
    )


def draw(state: State) -> Sheet:
    plan = state.plan
    why = plan.problem()
    return page(
        state,
        _("Set up a table"),
        state.under_way and row(button("", _("Resume your game"), Go("table"))),
        _rules(plan),
        _seats(plan),
        _opponents(plan),
        row(
            not why and button("plain", _("Learn these rules in one round"), Learn()),
            share_button(state, "table", e.ShareTable()),
            button("plain", _("Reset"), e.Reset()),
        ),
        el("div.dock", problem(why), button("primary", _("Play"), Play(), aria_disabled=bool(why))),
    )
