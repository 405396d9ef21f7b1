"""The player's game beside the challenger's."""

from liars_dice.app.coach import reasons
from liars_dice.app.coach.review.words import played_like
from liars_dice.app.core.events import Back
from liars_dice.app.core.state import State
from liars_dice.app.friends.challenge import events as e
from liars_dice.app.friends.challenge.partings import Parting, partings
from liars_dice.app.friends.challenge.state import Comparison
from liars_dice.app.locales import _
from liars_dice.app.ui.cheer import cheer
from liars_dice.app.ui.markup import Child, Html, el, join
from liars_dice.app.ui.moves import move_chip
from liars_dice.app.ui.names import friend_name
from liars_dice.app.ui.pieces import bid_chip, button, card, die, grid, row
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.app.ui.words import faces_words, ordinal
from liars_dice.engine.standings import places


def _headline(yours: int, theirs: int, name: str) -> Html:
    if yours < theirs:
        return cheer("crown", el("h2", _("You did better than {name}", name=name), id="better"))
    said = _("You tied") if yours == theirs else _("{name} did better", name=name)
    return el("h2", said, id="better")


def _played(both: Comparison, which: int) -> Child:
    if (summary := both.summaries.get(which)) is None:
        return "…"
    sound, made = summary["decisions"] - summary["errors"], summary["decisions"]
    moves = _("Sound moves: {sound} of {made}", sound=sound, made=made)
    level = summary["performance"]
    return (
        level and el("b", _("Like {character}", character=played_like(level))),
        " ",
        el("small", moves),
    )


def _parting(both: Comparison, parting: Parting) -> list[Child]:
    view = parting.position.view(both.seat)
    facing = (
        (_("Facing"), " ", bid_chip(view.standing, view.rules)) if view.standing else _("Opening")
    )
    hand = _("Your dice: {faces}", faces=faces_words(view.hand))
    turn = join(
        _("Round {number}", number=parting.position.round),
        bool(view.hand)
        and el("span.held-then", map(die, sorted(view.hand)), role="img", aria_label=hand),
        el("small", facing),
    )
    cells: list[Child] = [turn]
    for which, (action, move) in enumerate(zip(parting.actions, parting.moves, strict=True)):
        decision = both.decisions.get((which, move))
        grade = decision and el("small", reasons.grade_tag(decision["grade"]))
        cells.append((move_chip(action, view.rules), " ", grade))
    return cells


def draw(state: State) -> Sheet:
    both = state.of(Comparison)
    assert both is not None
    name, (yours, theirs) = friend_name(both.name), (places(g)[both.seat] for g in both.games)
    results = grid(
        (_("Result"), _("You"), name),
        (
            (_("Place"), ordinal(yours), ordinal(theirs)),
            (_("Skill"), _played(both, 0), _played(both, 1)),
        ),
    )
    trouble = bool(both.trouble) and (
        el("p.problem", _("The expert could not be asked: {cause}", cause=both.trouble)),
        row(button("", _("Try again"), e.JudgeAgain())),
    )
    parted = [_parting(both, parting) for parting in partings(*both.games, both.seat)]
    alike = el("p", _("Wherever you faced the same turn, you made the same move."))
    return page(
        state,
        _("Side by side"),
        el("section.card.both", _headline(yours, theirs, name), results, trouble, id="results"),
        el(
            "div.both",
            card(
                _("Where you parted"),
                grid((_("Turn"), _("You"), name), parted) if parted else alike,
            ),
            id="partings",
        ),
        row(
            button("primary", _("Return to the table"), Back()),
            button("plain", _("Review their game"), e.ReviewTheirs()),
        ),
    )
