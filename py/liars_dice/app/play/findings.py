"""What the lifted cups show, in words: the count with its bonuses, or a passer's hand."""

from liars_dice.app.locales import _, ngettext, sentences
from liars_dice.app.ui.hands import odd_worth
from liars_dice.app.ui.words import bid_words, face_words, number
from liars_dice.engine.bids import ACE, Bid, Call, Hand, backs_a_pass
from liars_dice.engine.reveal import Reveal


def pass_shown(hand: Hand) -> str:
    """What a passer's hand turns out to be."""
    if not backs_a_pass(hand):
        return _("No pass")
    return {1: _("Five alike"), 2: _("Full house")}.get(len(set(hand)), _("All different"))


def _pass_finding(hand: Hand) -> str:
    if not backs_a_pass(hand):
        return _("The hand is not five alike, all different or a full house, so the pass fails.")
    return {
        1: _("The hand is five alike, so the pass holds."),
        2: _("The hand is a full house, so the pass holds."),
    }.get(len(set(hand)), _("The five faces are all different, so the pass holds."))


def _bonuses(reveal: Reveal) -> list[str]:
    worths = {odd_worth(reveal.this_round, hand, reveal.bid) for hand in reveal.hands}
    said = {
        0: _("Five different faces count as none."),
        6: _("Five that all count are worth six."),
        7: _("Five alike are worth seven."),
    }
    return [sentence for worth, sentence in said.items() if worth in worths]


def finding(reveal: Reveal) -> str:
    if reveal.passer is not None:
        return _pass_finding(reveal.hands[reveal.passer])
    return sentences([*_bonuses(reveal), _count(reveal)])


def _count(reveal: Reveal) -> str:
    bid, count, current = reveal.bid, reveal.count, reveal.this_round
    found = (
        bid_words(Bid(count, bid.face), reveal.this_round.rules)
        if count
        else face_words(bid.face, reveal.this_round.rules).lower()
    )
    aces = sum(hand.count(ACE) for hand in reveal.hands if current.worth(hand, bid))
    unwild = bid.face != ACE and not reveal.wild and current.rules.plain_ones != "never"
    if unwild and any(ACE in hand for hand in reveal.hands):
        found = _("{dice} without the aces", dice=found)
    elif reveal.wild and bid.face != ACE and aces:
        found = ngettext(
            "{dice}, counting {number} wild ace",
            "{dice}, counting {number} wild aces",
            aces,
            dice=found,
            number=number(aces),
        )
    if not count and reveal.call is Call.CALZA:
        return _("There are no {found}, so the calza is wrong.", found=found)
    if not count:
        return _("There are no {found}, so the bid falls short.", found=found)
    if reveal.call is Call.CALZA and reveal.caller_was_right:
        return ngettext(
            "There is {found}, so the calza is right.",
            "There are {found}, so the calza is right.",
            count,
            found=found,
        )
    if reveal.call is Call.CALZA:
        return ngettext(
            "There is {found}, so the calza is wrong.",
            "There are {found}, so the calza is wrong.",
            count,
            found=found,
        )
    if count == bid.quantity:
        return ngettext(
            "There is {found}, so the bid is exactly right.",
            "There are {found}, so the bid is exactly right.",
            count,
            found=found,
        )
    if reveal.caller_was_right:
        return ngettext(
            "There is {found}, so the bid falls short.",
            "There are {found}, so the bid falls short.",
            count,
            found=found,
        )
    return ngettext(
        "There is {found}, so the bid holds.",
        "There are {found}, so the bid holds.",
        count,
        found=found,
    )
