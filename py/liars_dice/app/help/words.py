"""The rules in force. The text comes from the Rules value, so it cannot disagree."""

from liars_dice.app.locales import _, say
from liars_dice.app.ui.words import dice_words, lives_words, stake_words
from liars_dice.engine.errors import Reason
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
    "never-lower": phrase("Raise the quantity, the face or both. Neither may go down."),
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
    "high": phrase(
        "Aces (ones) are wild, but a bid on aces counts only aces. They rank above sixes, and "
        "nothing is halved or doubled."
    ),
    "low": phrase(
        "Aces (ones) are wild, but a bid on aces counts only aces. They are the lowest face, and "
        "nothing is halved or doubled."
    ),
}
_OPEN_ACES = {
    "one-die": phrase("Only a player with one die may open a round on aces."),
    "always": phrase("A round may open on any face."),
    "never": phrase("A round may not open on aces."),
    "free": phrase(
        "A round may open on aces (partida falsa). The next player may then bid any quantity of "
        "another face, or more aces."
    ),
}
_PLAIN_ONES = {
    "once-bid": phrase("After a bid on aces, they are not wild for the rest of the round."),
    "declared": phrase(
        "A bid may be marked plain (斋), and aces then do not count for it. A bid on aces is "
        "always plain. Going plain takes an ordinary raise. Going wild again (飞) takes at least "
        "double the quantity. Only the mark of the bid that is called decides the count."
    ),
}
_LOSS_OF_LIVES = {
    "one": phrase(
        "Whoever was wrong loses one life. If the count equals the bid, the caller was wrong."
    ),
    "difference": phrase(
        "Whoever was wrong loses as many lives as the bid was off by. If it was exact, everyone "
        "but the bidder loses one, and the caller counts as the loser."
    ),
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
    "next": phrase("After any call, the opening moves one seat clockwise from the last opener."),
}
_CALZA = {
    "above-half": phrase("It is allowed only while more than half of the dice are still in play."),
    "from-half": phrase("It is allowed only while half or more of the dice are still in play."),
}
_INTERRUPTS = {
    "calza": phrase("Anyone but the bidder may call Calza without waiting for their turn."),
    "any": phrase("Anyone but the bidder may make a call without waiting for their turn."),
}
_BONUSES = phrase(
    "A hand of five different faces counts as nothing. A hand of five that all count for the bid "
    "is worth six, or seven if all five show the bid’s own face. It must have five dice."
)
_PASSING = phrase(
    "Facing a bid, a player with five dice may pass it on (paso). That claims five different "
    "faces, five alike or a full house, with aces not wild. The next player raises the bid, or "
    "calls Liar on the pass, and whoever was wrong loses one. There is one pass a round, and none "
    "with two players left."
)
_REROLL = phrase(
    "With a bid, you may put some of your hidden dice on show for the rest of the round, and throw "
    "the others again. At least one is shown, and one thrown."
)

Section = tuple[str, list[str]]


def _calza(rules: Rules) -> Section:
    said = [_("Calza, also called spot on or exact, claims that the bid is exactly right.")]
    if rules.interrupts == "off":
        said.append(_("You call it on your own turn."))
    if rules.calza in _CALZA:
        said.append(say(_CALZA[rules.calza]))
    most = stake_words(rules, rules.lives or rules.dice)
    if rules.calza_prize == "regain" and rules.lives:
        said.append(_("A right calza wins you a life back, up to {lives}.", lives=most))
    elif rules.calza_prize == "regain":
        said.append(_("A right calza wins you a die back, up to {dice}.", dice=most))
    elif rules.lives:
        said.append(_("A right calza takes a life from every other player."))
    else:
        said.append(_("A right calza takes a die from every other player."))
    said.append(_("A wrong one costs you {dice}.", dice=stake_words(rules, rules.calza_penalty)))
    if rules.opens != "next":
        said.append(_("Either way the caller opens next."))
    return _("Calza"), said


def _interrupts(rules: Rules) -> Section:
    said = [
        say(_INTERRUPTS[rules.interrupts]),
        _("After each bid the table waits until you call or let it go, and then asks the bots."),
    ]
    if rules.passing:
        said.append(_("Only the next player may answer a pass."))
    return _("Calls out of turn"), said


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
    if rules.passing:
        sentences.append(_("Nobody may pass in it."))
    if rules.palifico_sight == "chosen":
        sentences.append(
            _(
                "Before anyone looks, the opener makes it open or closed (obligar). In an open "
                "round, everyone sees all the dice but their own. In a closed one, only players "
                "with no more than {dice} see their own.",
                dice=few,
            )
        )
    return _("Palifico"), sentences


def _game(rules: Rules) -> Section:
    dice = dice_words(rules.dice)
    if rules.lives:
        start = _(
            "Everyone keeps {dice} and starts with {lives}. The last player with a life wins.",
            dice=dice,
            lives=lives_words(rules.lives),
        )
    else:
        start = _("Everyone starts with {dice}. The last player with dice wins.", dice=dice)
    return _("The game"), [start]


def _bidding(rules: Rules) -> Section:
    said = [
        _("A bid claims at least that many of a face on the whole table."),
        say(_RAISES[rules.raises]),
        _("No bid may claim more dice than are in play, so with no raise left you must call."),
    ]
    if rules.opening == "seats":
        said.append(say(Reason.OPENING_TOO_LOW.phrase))
    if rules.direction == "opener":
        said.append(_("Before bidding, the opener may reverse the order of play for that round."))
    return _("Bidding"), said


def in_force(rules: Rules) -> list[Section]:
    """Headings, each with its sentences."""
    loss = (_LOSS_OF_LIVES if rules.lives else _LOSS)[rules.loss]
    plain = _PLAIN_ONES.get(rules.plain_ones)
    interrupts = rules.interrupts == "any" or (rules.interrupts == "calza" and rules.calza != "off")
    sections = (
        _game(rules),
        _bidding(rules),
        (_("Aces"), [say(_ACES[rules.aces]), say(_OPEN_ACES[rules.open_aces])]),
        plain and (_("Plain bids"), [say(plain)]),
        rules.bonuses and (_("Hand bonuses"), [say(_BONUSES)]),
        rules.reroll and (_("Re-rolls"), [say(_REROLL)]),
        rules.passing and (_("Passing"), [say(_PASSING)]),
        (_("Calling Liar"), [say(loss), say(_OPENS[rules.opens])]),
        rules.calza != "off" and _calza(rules),
        interrupts and _interrupts(rules),
        0 < rules.palifico < rules.dice and _palifico(rules),
    )
    return [section for section in sections if section]
