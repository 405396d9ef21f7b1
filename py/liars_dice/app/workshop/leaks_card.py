"""The workshop's card for what a perfect student wins from the bot."""

from liars_dice.app.locales import _, say, sentences
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.moves import NAMES
from liars_dice.app.ui.pieces import button, card, progress, row, segments
from liars_dice.app.ui.words import bid_words
from liars_dice.app.workshop import events as e
from liars_dice.app.workshop.findings import Finding, Leak
from liars_dice.app.workshop.leaks import verdict
from liars_dice.app.workshop.state import ROUNDS, Study, Workshop
from liars_dice.engine.bids import Action, Call, Move, Reroll
from liars_dice.engine.phrase import phrase

ABOUT = phrase(
    "A perfect student knows how your bot plays, but not its dice. They open in turn. Against a "
    "bot with no leaks, the student wins half the rounds."
)


def _move(study: Study, own: bool, action: Action) -> str:
    if isinstance(action, Call | Move):
        move = say(NAMES[action])
    else:
        move = bid_words(action.bid if isinstance(action, Reroll) else action, study.rules)
        if isinstance(action, Reroll):
            move = _("{bid}, with a re-roll", bid=move)
    return _("Your bot: {move}.", move=move) if own else _("The student: {move}.", move=move)


def _leak(study: Study, leak: Leak) -> Html:
    figures = _(
        "This is {chance:.1%} of rounds, and the student wins {wins:.0%} of them.",
        chance=leak.chance,
        wins=leak.wins,
    )
    moves = sentences(_move(study, *move) for move in leak.moves)
    return el("li", el("div", moves, el("small", figures)))


def _finding(study: Study, found: Finding) -> Child:
    low, high = found.interval or (0, 0)
    sampled = _(
        "Its moves were sampled. The 95% interval is {low:.1%} to {high:.1%}.", low=low, high=high
    )
    leaks = el("ol.games", (_leak(study, leak) for leak in found.leaks), id="leaks")
    return (
        el("p.answer", verdict(study, found), id="student"),
        found.interval and el("p.aside", sampled, id="sampled"),
        bool(found.leaks) and (el("h3", _("Where it leaks most")), leaks),
    )


def draw(shop: Workshop, status: Child) -> Html:
    study = shop.study
    running = study if study and not study.found else None
    label, event = (_("Stop"), e.StopStudy()) if running else (_("Study it"), e.FindLeaks())
    rounds = {
        key: _("{first} v {second}", first=first, second=second)
        for key, (first, second) in ROUNDS.items()
    }
    return card(
        _("Find its leaks"),
        el("p", say(ABOUT)),
        segments(_("Dice in the round, the opener’s first"), rounds, shop.round, e.ChooseRound()),
        row(
            button("", label, event, id="study"),
            running and progress(_("Progress of the study"), running.done),
        ),
        status,
        study and study.found and _finding(study, study.found),
        id="leaks-card",
    )
