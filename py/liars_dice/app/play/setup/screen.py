"""The set-up screen."""

from collections.abc import Mapping

from liars_dice.app.career.beforehand import rated_words
from liars_dice.app.core.events import Go, Play
from liars_dice.app.core.messages import Entered
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, say, sentences
from liars_dice.app.play.events import Learn
from liars_dice.app.play.setup import events as e
from liars_dice.app.play.setup import rules
from liars_dice.app.store.plan import MATCHED, MYSTERY, Plan
from liars_dice.app.ui.bot_words import BOTS, bot_title
from liars_dice.app.ui.character_words import CHARACTERS
from liars_dice.app.ui.markup import Html, el, join
from liars_dice.app.ui.names import company
from liars_dice.app.ui.pieces import (
    art,
    button,
    card,
    problem,
    radio,
    row,
    segments,
    select,
    text_input,
)
from liars_dice.app.ui.sharing import share_button
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from liars_dice.engine.setup import MAX_NAME, PERSON

EXPERT = "expert"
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


def _opponents(plan: Plan) -> Html:
    seated = {seat.kind for seat in plan.seats} - {PERSON}
    chosen = seated.pop() if len(seated) == 1 else ""
    usual = {MATCHED: NEAR, EXPERT: BOTS[EXPERT]}
    plain = {kind: words for kind, words in BOTS.items() if kind not in usual} | {MYSTERY: MIXED}
    order = el("p.aside", _("Each plays in one simple way. They go from weakest to strongest."))
    practice = el(
        "details",
        el("summary", _("Practise against one style")),
        order,
        _choices(plain, chosen, e.ChooseOpponents()),
        open=chosen in plain,
        id="styles",
    )
    legend = el("legend", el("h2", _("Opponents")))
    choices = _choices(usual, chosen, e.ChooseOpponents())
    return el("section.card", el("fieldset.stack", legend, choices, practice))


def _seat(plan: Plan, number: int) -> Html:
    seat, shown = plan.seats[number], company(plan.seats)[number]
    cast = {key: say(words.name) for key, words in CHARACTERS.items()}
    kinds = {PERSON: _("Person"), MATCHED: say(NEAR[0]), **cast, EXPERT: bot_title(EXPERT)}
    # A link, or the choice of one style, may have seated a bot from outside the cast.
    kinds.setdefault(seat.kind, _("Mystery") if seat.kind == MYSTERY else bot_title(seat.kind))
    name = text_input(
        seat.name,
        e.TypeName(number),
        placeholder=shown.label,
        maxlength=MAX_NAME,
        aria_label=_("Name for seat {number}", number=number + 1),
    )
    whose = _("Who is in seat {number}", number=number + 1)
    kind = select(kinds, seat.kind, e.ChooseKind(number), aria_label=whose)
    unknown = seat.kind in (MATCHED, MYSTERY)
    return el("li", art("portrait", MATCHED if unknown else shown.portrait), name, kind)


def _renamed(plan: Plan) -> str:
    """Says so wherever the table will not show a name as it was typed."""
    return sentences(
        _("Seat {number} will be called “{name}”.", number=number, name=who.label)
        for number, (seat, who) in enumerate(zip(plan.seats, company(plan.seats), strict=True), 1)
        if seat.name.strip() and who.label != " ".join(seat.name.split())
    )


def _set_deal(plan: Plan) -> Html:
    said = el("p.aside", _("This table has a set deal: “{seed}”.", seed=plan.seed.strip()))
    return el("div.row", said, button("plain", _("Deal afresh"), e.TypeSeed()), id="set-deal")


def _seats(plan: Plan) -> Html:
    sizes = {str(size): str(size) for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)}
    return card(
        _("Seats"),
        segments(_("How many"), sizes, str(len(plan.seats)), e.ChoosePlayers()),
        el("ol.seating", (_seat(plan, number) for number in range(len(plan.seats)))),
        el("p.aside", _renamed(plan), role="status", id="renamed"),
        el("p.aside", _("Seat several people to pass one device around.")),
        bool(plan.seed.strip()) and _set_deal(plan),
    )


def draw(state: State) -> Sheet:
    plan = state.plan
    why = plan.problem()
    stakes = not why and el("p.aside", rated_words(state, plan), id="stakes")
    play = button("primary", _("Play"), Play(), aria_disabled=bool(why))
    return page(
        state,
        _("Set up a table"),
        state.under_way and row(button("", _("Resume your game"), Go("table"))),
        rules.draw(state),
        _seats(plan),
        _opponents(plan),
        row(
            not why and button("plain", _("Learn these rules in one round"), Learn()),
            share_button(state, "table", e.ShareTable()),
            button("plain", _("Reset"), e.Reset()),
        ),
        el("div.dock", problem(why), stakes, play),
    )._replace(focus=rules.focus(state))
