"""The rules in force. The text comes from the Rules value, so it cannot disagree."""

from liars_dice.app.locales import _, say
from liars_dice.app.ui.words import dice_words
from liars_dice.engine.phrase import phrase
from liars_dice.engine.rules import Rules

_RAISES = {
    "any-face": phrase("Raise with the same quantity of a higher face, or with more of any face."),
    "same-face": phrase(
        "Raise with the same quantity of a higher face, or with more of the same face."
    ),
    "face-first": phrase(
        "Raise with any quantity of a higher face, or with more of the same face."
    ),
}
_ACES = {
    "halve": phrase(
        "Aces (ones) are wild, but a bid on aces counts only aces. Going to aces takes at least "
        "half the quantity, rounded up. Leaving them takes at least double plus one."
    ),
    "double": phrase(
        "Aces (ones) are wild, but a bid on aces counts only aces. Going to aces takes more than "
        "half the quantity. Leaving them takes at least double."
    ),
    "plain": phrase("Aces (ones) are not wild. They are simply the lowest face."),
}
_OPEN_ACES = {
    "one-die": phrase("Only a player with one die may open a round on aces."),
    "always": phrase("A round may open on any face."),
    "never": phrase("A round may not open on aces."),
}
_LOSS = {
    "one": phrase(
        "Whoever was wrong loses one die. If the count equals the bid, the caller was wrong."
    ),
    "difference": phrase(
        "Whoever was wrong loses as many dice as the bid was off by. If it was exact, everyone "
        "but the bidder loses one, and the caller counts as the loser."
    ),
}
_OPENS = {
    "loser": phrase("The loser opens the next round; if they are out, the next player does."),
    "winner": phrase("The winner of the call opens the next round."),
}
_CALZA = {
    "on": phrase("On your own turn you may call Calza, to claim that the bid is exactly right."),
    "above-half": phrase(
        "On your own turn, while more than half of the dice are still in play, you may call "
        "Calza, to claim that the bid is exactly right."
    ),
}

Section = tuple[str, list[str]]


def _calza(rules: Rules) -> Section:
    if rules.calza_prize == "regain":
        prize = _("A right calza wins you a die back, up to {dice}.", dice=dice_words(rules.dice))
    else:
        prize = _("A right calza takes a die from every other player.")
    penalty = _("A wrong one costs you {dice}.", dice=dice_words(rules.calza_penalty))
    opens = _("Either way the caller opens next.")
    return _("Calza"), [say(_CALZA[rules.calza]), prize, penalty, opens]


def _palifico(rules: Rules) -> Section:
    few = dice_words(rules.palifico)
    sentences = [
        _(
            "When a loss leaves a player with exactly {dice}, they open one special round, on any "
            "face, whoever would have opened otherwise.",
            dice=few,
        ),
        _("Aces are not wild in it, and the others may raise only the quantity."),
        _(
            "A player with no more than {dice} may change the face, which then binds the rest.",
            dice=few,
        ),
    ]
    if rules.palifico_limited:
        sentences.append(
            _(
                "Each player gets it only once, there is none with two players left, and there is "
                "no calza during it."
            )
        )
    return _("Palifico"), sentences


def in_force(rules: Rules) -> list[Section]:
    """Headings, each with its sentences."""
    start = _(
        "Everyone starts with {dice}. The last player with dice wins.", dice=dice_words(rules.dice)
    )
    bidding = [
        _("A bid claims at least that many of a face on the whole table."),
        say(_RAISES[rules.raises]),
        _("No bid may claim more dice than are in play, so with no raise left you must call."),
    ]
    sections = [
        (_("The game"), [start]),
        (_("Bidding"), bidding),
        (_("Aces"), [say(_ACES[rules.aces]), say(_OPEN_ACES[rules.open_aces])]),
        (_("Calling Liar"), [say(_LOSS[rules.loss]), say(_OPENS[rules.opens])]),
    ]
    if rules.calza != "off":
        sections.append(_calza(rules))
    if 0 < rules.palifico < rules.dice:
        sections.append(_palifico(rules))
    return sections
