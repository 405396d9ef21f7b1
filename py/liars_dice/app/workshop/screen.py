"""The workshop: the bot, a seat for it, its duels and its leaks."""

from liars_dice.app.core.state import State
from liars_dice.app.locales import _, ngettext, say
from liars_dice.app.ui.bot_words import bot_title
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.pieces import button, card, field, progress, row, segments, sends
from liars_dice.app.ui.ruleset_words import PRESETS
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.app.workshop import drafts, example, leaks_card, packing
from liars_dice.app.workshop import events as e
from liars_dice.app.workshop.requests import OpenWorkshop
from liars_dice.app.workshop.state import (
    GAMES,
    Card,
    Score,
    Trial,
    Workshop,
    bot_in,
    workshop_in,
)
from liars_dice.app.workshop.trial import tally
from liars_dice.arena.games import interval
from liars_dice.engine.phrase import phrase
from liars_dice.engine.setup import MAX_NAME

ABOUT = phrase(
    "A bot is Python with a method choose(view, rng), which gives one of view.legal_actions(). "
    "Change this one, or open a .py file, or weights from liars-dice train."
)
KEPT = phrase("It is saved on this device as you type, and is part of an export from History.")
UNSAVED = phrase("Storage is full or blocked, so your bot is not being saved. Save it as a file.")
APART = phrase(
    "It runs apart from your saves, the hidden dice and the network. "
    "It may import liars_dice, numpy and much of the standard library."
)
CHART = phrase(
    "A bar is the share of duels won, and its line spans a 95% interval. "
    "Review opens the last loss."
)


def _status(shop: Workshop, where: Card) -> Child:
    why = shop.problem[1] if shop.problem and shop.problem[0] == where else ()
    loading = (shop.loading and shop.loading.card == where) or (shop.fetching and where == "bot")
    return (
        bool(loading) and el("p.aside", _("Loading the bot…"), role="status"),
        bool(why) and el("div.problem", (el("p", say(part)) for part in why), id="fault"),
    )


def _editor(draft: drafts.Draft) -> Child:
    """The field is as large as its code, so that it scrolls together with the line numbers."""
    code, lines = draft.code, draft.code.expandtabs(4).split("\n")
    # A parser drops a textarea's first line break, which would shift each line's number.
    typed = el(
        "textarea.code",
        f"\n{code}",
        id="code",
        rows=len(lines) + 1,
        cols=max(map(len, lines)) + 2,
        wrap="off",
        spellcheck="false",
        autocapitalize="off",
        autocorrect="off",
        autocomplete="off",
        **sends(e.TypeCode()),
    )
    numbers = el("span", "\n".join(map(str, range(1, len(lines) + 1))), aria_hidden=True)
    name = el(
        "input",
        type="text",
        id="bot-name",
        value=draft.name,
        maxlength=MAX_NAME,
        autocomplete="off",
        **sends(e.TypeName()),
    )
    return field(_("Name"), name), field(_("Code"), el("span.editor", numbers, typed, dir="ltr"))


def _draft(number: int, draft: drafts.Draft) -> Html:
    lines = ngettext("{count:,} line", "{count:,} lines", len(draft.code.splitlines()))
    name = packing.seat_name(draft.name)
    about = el("div", el("b", el("bdi", name)), el("small", lines))
    label = _("{action}: {title}", action=_("Bring back"), title=name)
    return el("li", about, button("", _("Bring back"), e.BringBack(number), aria_label=label))


def _earlier(state: State) -> Child:
    items = [_draft(*each) for each in enumerate(drafts.earlier(state.journal))]
    heading = el("h3", _("Your earlier code, newest first"))
    return bool(items) and (heading, el("ol.games", items, id="earlier"))


def _bot(state: State, shop: Workshop) -> Html:
    file = el(
        "input.unseen",
        type="file",
        data_limit=packing.MAX_WEIGHTS,
        data_named=True,
        **sends(e.OpenFile()),
    )
    editor = None
    actions: list[Child] = [el("label.button", _("Open a file"), file)]
    code = drafts.written(state.journal).code
    use_code = button("plain", _("Go back to the code"), e.UseCode())
    if shop.folder:
        content: Child = el("p", _("From your folder. Read it again after each change."))
        actions = [button("", _("Read it again"), OpenWorkshop(False, True)), *actions, use_code]
    elif drafts.weights_in(state.journal).data:
        content = el("p", _("A network, with weights from liars-dice train."))
        actions.append(use_code)
    else:
        content = el("p", say(ABOUT))
        editor = _editor(drafts.written(state.journal))
        actions += [
            button("", _("Save as a file"), e.SaveCode()),
            code != example.CODE and button("plain", _("Start from the example"), e.UseExample()),
        ]
    heading = el("h2", el("bdi", bot_in(state)["name"]))
    unsaved = state.journal_unsaved
    kept = el("p.problem" if unsaved else "p.aside", say(UNSAVED if unsaved else KEPT), id="kept")
    aside = _earlier(state), kept, el("p.aside", say(APART))
    status = _status(shop, "bot")
    return el("section.card", heading, content, editor, status, row(actions), aside, id="bot")


def _rules(state: State) -> str:
    name = say(PRESETS[state.plan.preset][0])
    return _("{ruleset}, with house rules", ruleset=name) if state.plan.house else name


def _seat(state: State, shop: Workshop) -> Html:
    about = _("Under the rules that are set up: {rules}. Games are unrated.", rules=_rules(state))
    waiting = bool(shop.loading or shop.fetching)
    return card(
        _("Play against it"),
        el("p", about),
        row(
            button(
                "primary", _("Seat it at your table"), e.GiveSeat("planned"), aria_disabled=waiting
            ),
            button("", _("Duel with it"), e.GiveSeat("duel"), aria_disabled=waiting),
        ),
        _status(shop, "seat"),
        id="seat",
    )


def _bar(score: Score) -> Html:
    shapes = [el("path.track", d="M0 0h100v12H0z")]
    if score.games:
        low, high = (100 * end for end in interval(score.wins, score.games))
        shapes += [
            el("path.bar", d=f"M0 0h{100 * score.wins / score.games:.1f}v12H0z"),
            el("path.reach", d=f"M{low:.1f} 3v6m0-3H{high:.1f}m0-3v6"),
        ]
    half = el("path.guide", d="M50 0v12")
    return el(
        "svg", shapes, half, viewBox="0 0 100 12", preserveAspectRatio="none", aria_hidden=True
    )


def _score(rival: str, score: Score) -> Html:
    title = bot_title(rival)
    label = _("Review a loss to {rival}", rival=title)
    review = button("plain", _("Review"), e.ReviewLoss(rival), aria_label=label)
    won = el("span", _("{wins:,} of {games:,}", wins=score.wins, games=score.games))
    return el("li", el("b", title), won, _bar(score), bool(score.last_loss) and review)


def _scores(trial: Trial) -> Child:
    if not trial.played:
        return bool(trial.run) and el("p.aside", _("Loading the bot…"))
    return (
        el("p.answer", tally(trial), id="tally"),
        el("ul.duels", (_score(*each) for each in trial.scores.items()), id="duels"),
        el("p.aside", say(CHART)),
    )


def _trial(shop: Workshop) -> Html:
    trial, sizes = shop.trial, {str(games): str(games) for games in GAMES}
    running = trial if trial and trial.run else None
    label, event = (_("Stop"), e.Stop()) if running else (_("Run the duels"), e.Run())
    return card(
        _("Measure it"),
        segments(_("Duels with each opponent"), sizes, str(shop.games), e.ChooseGames()),
        row(
            button("", label, event, id="run"),
            running and progress(_("Progress of the duels"), running.played / running.length),
        ),
        _status(shop, "trial"),
        trial and _scores(trial),
        id="trial",
    )


def draw(state: State) -> Sheet:
    shop = workshop_in(state)
    cards = _bot(state, shop), _seat(state, shop), _trial(shop)
    return page(state, _("Your own bot"), *cards, leaks_card.draw(shop, _status(shop, "study")))
