"""This table's rules, short enough to read in twenty seconds."""

from liars_dice.app.core.events import Back
from liars_dice.app.core.state import State
from liars_dice.app.friends.cup import events as e
from liars_dice.app.friends.cup.state import Seat
from liars_dice.app.friends.keeper.events import KeepFor
from liars_dice.app.help.words import in_force
from liars_dice.app.locales import _, sentences
from liars_dice.app.ui.markup import Child, el
from liars_dice.app.ui.pieces import art, button, card, die, row
from liars_dice.app.ui.ruleset_words import ruleset_title
from liars_dice.app.ui.words import dice_words
from liars_dice.engine.rules import Rules

Line = tuple[Child, str]


def _raising(rules: Rules) -> str:
    if rules.raises == "same-face":
        return _("Raise the number or the face, but not both.")
    if rules.raises == "face-first":
        return _("Raise to a higher face, or more of the same.")
    if rules.raises == "never-lower":
        return _("Raise the number or the face. Neither may drop.")
    return _("Raise the face, or bid more of any face.")


def _aces(rules: Rules) -> str:
    if rules.aces == "plain":
        return _("Ones are not wild.")
    if rules.plain_ones == "declared":
        return _("Ones are wild, unless the bid is plain (斋).")
    if rules.aces in ("halve", "double"):
        return _("Ones are wild, so bids on ones count double.")
    return _("Ones are wild.")


def _stake(rules: Rules, tally: bool) -> str:
    if tally:
        return _("Or call Liar. Whoever is wrong loses the round.")
    if rules.loss == "difference":
        return _("Or call Liar. The loser pays what the bid was off by.")
    if rules.lives:
        return _("Or call Liar. Whoever is wrong loses a life.")
    return _("Or call Liar. Whoever is wrong loses a die.")


def lines(rules: Rules, tally: bool) -> list[Line]:
    said: list[Line] = [
        (die(5), sentences([_("Bid aloud on everyone’s dice: “four fives”."), _raising(rules)])),
        (art("cup", "down"), _stake(rules, tally)),
        (die(1), _aces(rules)),
    ]
    if rules.calza != "off":
        said.append((el("b", "="), _("Calza claims that the bid is exact.")))
    if 0 < rules.palifico < rules.dice and not tally:
        palifico = _(
            "Palifico: whoever drops to {dice} opens. Nothing is wild, and the face is locked.",
            dice=dice_words(rules.palifico),
        )
        said.append((el("b", "!"), palifico))
    if rules.bonuses:
        said.append(
            (
                el("b", "+"),
                _(
                    "Five different faces count as none. "
                    "Five that all count are worth six, or seven if alike."
                ),
            )
        )
    if rules.passing:
        said.append((el("b", "→"), _("A pass claims five alike, all different or a full house.")))
    if rules.reroll:
        said.append(
            (
                art("icon", "reroll"),
                _("After bidding, you may show some dice and throw the rest again."),
            )
        )
    return said


def briefing(state: State, seat: Seat) -> Child:
    items = (
        el("li", el("span", picture, aria_hidden=True), text)
        for picture, text in lines(seat.rules, seat.wants("cup-tally"))
    )
    sections = ((el("h3", title), el("p", sentences(said))) for title, said in in_force(seat.rules))
    return (
        card(ruleset_title(seat.plan), el("ul.briefing", items, id="briefing")),
        button("primary", _("To my cup"), Back()),
        el("details", el("summary", _("The rules in full")), sections),
        row(
            button("", _("Change the rules or options"), e.Turn("options")),
            button("", _("Keep score"), KeepFor(seat.cup.rules, seat.wants("cup-tally"))),
        ),
    )
