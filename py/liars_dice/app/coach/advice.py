"""The coach's sentences, which the hint, the review and the puzzles share."""

from liars_dice.analysis import causes
from liars_dice.analysis.results import Cause, Claim, Grounds, Judgement
from liars_dice.app.locales import _, say, sentences
from liars_dice.app.ui.names import Company
from liars_dice.app.ui.words import (
    about,
    bid_words,
    dice_words,
    faces_words,
    listed,
    number,
    percent,
    roughly_in_100,
)
from liars_dice.engine.bids import Bid, Call, Move, Reroll, backs_a_pass, bid_of
from liars_dice.engine.odds import chance
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.settling import next_seat
from liars_dice.engine.view import View, action_from_data

HABITS: dict[Cause, Phrase] = {
    "called-backed": phrase("Calling a bid that the table had backed"),
    "called-early": phrase("Calling too soon"),
    "believed-bluffer": phrase("Believing a known bluffer"),
    "missed-call": phrase("Raising when the call was better"),
    "ignored-bids": phrase("Not listening to the other bids"),
    "overbid": phrase("Making a riskier bid than was needed"),
    "opened-low": phrase("Opening so low that it comes back round"),
    "gave-away": phrase("Giving the hand away"),
    "easy-answer": phrase("Leaving an easy answer"),
    "rash-calza": phrase("Calling Calza on a long shot"),
    "out-of-turn": phrase("Calling out of turn"),
    "house-move": phrase("Misjudging a house move"),
}
_FAULTS: dict[Cause, Phrase] = {
    "called-backed": phrase(
        "The call was on {standing}, which {names} had backed. The basic odds said {plain}, but "
        "it was true {often}."
    ),
    "called-early": phrase(
        "The call came too soon: the bid of {standing} by {bidder} was true {often}."
    ),
    "believed-bluffer": phrase(
        "The raise took {standing} on trust, though {bluffs} of {bids} earlier bids by {bidder} "
        "were on a face not held. The raise to {bid} was true {often}."
    ),
    "missed-call": phrase(
        "The raise to {bid} was true {often}, and it let {bidder} off with {standing}."
    ),
    "ignored-bids": phrase(
        "The basic odds gave {bid} {plain}, but bids by {names} pointed to another face. It was "
        "true {often}."
    ),
    "overbid": phrase(
        "The bid of {bid} was riskier than it had to be: it was true {often}, with {next} to play."
    ),
    "opened-low": phrase(
        "Among {dice}, an opening of {bid} is low enough to come back round, with little room "
        "left. It was true {often}, and put no pressure on {next}."
    ),
    "gave-away": phrase(
        "The bid of {bid} was true {often}, but it showed {next} the face that the hand had most "
        "of, with {held} held."
    ),
    "easy-answer": phrase("The bid of {bid} was true {often}, but it left {next} an easy answer."),
    "rash-calza": phrase("Calza needed the bid of {standing} to be exact, as it was {often}."),
    "out-of-turn": phrase(
        "The call was out of turn, when waiting risked nothing. The bid of {standing} by {bidder} "
        "was true {often}."
    ),
}
_EXACT_OUT_OF_TURN = phrase(
    "The call was out of turn, when waiting risked nothing. The bid of {standing} by {bidder} was "
    "exact {often}."
)
_HOUSE_ADVICE = {
    Move.REVERSE: phrase("Reverse the order of play, so that {previous} must answer the bid."),
    Move.OBLIGE_OPEN: phrase("Choose an open round, and see the {others} in the other cups."),
    Move.OBLIGE_CLOSED: phrase("Choose a closed round, which keeps the larger hands blind."),
}
_HOUSE_FAULTS = {
    Move.PASS: phrase("The pass left {next} a good answer, with {standing} standing."),
    Move.REVERSE: phrase("Reversing put {previous} next to play, when {next} was the better mark."),
    Move.OBLIGE_OPEN: phrase("An open round showed the rivals more than it was worth."),
    Move.OBLIGE_CLOSED: phrase("A closed round gave up a sight of the {others} in the other cups."),
}


def _names(company: Company, *seats: int) -> str:
    # Translators: a name in a sentence, so put it where any name could stand.
    return listed([_("you") if company[seat].is_you else company[seat].name for seat in seats])


def _filled(form: Phrase, company: Company, view: View, claim: Claim, **more: object) -> str:
    """A sentence about one move. It takes what it needs of these values."""
    action, step = action_from_data(claim["action"]), view.this_round.direction
    values: dict[str, object] = {
        "next": _names(company, next_seat(view.dice, view.seat, step)),
        "previous": _names(company, next_seat(view.dice, view.seat, -step)),
        "dice": dice_words(sum(view.dice)),
        "others": dice_words(sum(view.dice) - view.dice[view.seat]),
        "often": roughly_in_100(claim["read"] or 0),
        "doubt": about(claim.get("doubt", 0)),
    }
    if view.standing:
        values |= {
            "standing": bid_words(view.standing, view.rules),
            "bidder": _names(company, view.bids[-1][0]),
        }
    if view.this_round.passer is not None:
        values["passer"] = _names(company, view.this_round.passer)
    if bid := bid_of(action):
        values |= {
            "bid": bid_words(bid, view.rules),
            "held": number(view.this_round.worth(view.hand, bid)),
        }
    if isinstance(action, Reroll):
        values["faces"] = faces_words(action.shows)
    if at_issue := action if isinstance(action, Bid | Reroll) else view.standing:
        values["plain"] = percent(chance(view, at_issue, exactly=action is Call.CALZA))
    return say(form._replace(values=values | more))


def _advice(view: View, claim: Claim) -> Phrase:
    action = action_from_data(claim["action"])
    if action is Move.PASS:
        if backs_a_pass(view.hand):
            return phrase("Pass: the hand backs it, so a call on it would fail.")
        return phrase("Pass, as a bluff: it hands {standing} on to {next}.")
    if isinstance(action, Move):
        return _HOUSE_ADVICE[action]
    if isinstance(action, Reroll):
        return phrase("Bid {bid}, show {faces} and re-roll: it comes true {often}.")
    if action is Call.CALZA:
        return phrase("Call Calza: that bid is exact {often}.")
    if action is Call.LIAR and view.this_round.passer is not None:
        return phrase("Call Liar on the pass by {passer}: that is a better chance than any raise.")
    if action is Call.LIAR:
        return phrase("Call Liar: that bid is true {often}.")
    if (claim["read"] or 0) >= 0.5:
        return phrase("Bid {bid}: it is true {often}.")
    if view.standing is None:
        return phrase("Bid {bid}: a bluff, true {often}, that hides the hand.")
    if claim.get("doubt", 1) < (claim["read"] or 0):
        return phrase("Bid {bid}: it is true {often}, and a call wins only {doubt}.")
    return phrase("Bid {bid}: it is true only {often}, but it might go unchallenged.")


def advice(company: Company, view: View, claim: Claim | None) -> str:
    """A move to make, its chance, and whose bids moved that from the basic odds."""
    if claim is None:
        return _("Let the bid go by.")
    said = _filled(_advice(view, claim), company, view, claim)
    if not claim["swayed_by"]:
        return said
    swayed = phrase("Bids by {names} moved that from the basic {plain}.")
    names = _names(company, *claim["swayed_by"])
    return sentences([said, _filled(swayed, company, view, claim, names=names)])


def _house_fault(view: View, grounds: Grounds) -> Phrase:
    played = action_from_data(grounds["played"]["action"])
    if isinstance(played, Move):
        return _HOUSE_FAULTS[played]
    if isinstance(played, Reroll):
        return phrase("Showing {faces} for a re-roll made {bid} true {often}.")
    if isinstance(played, Bid):
        return phrase("The bid of {bid} was true {often}, and the house rules offered better.")
    if view.this_round.passer is not None:
        return phrase("The pass by {passer} was too likely to be true to call.")
    return phrase("The bid of {standing} was true {often}, and the house rules offered a way out.")


def fault(company: Company, view: View, judged: Judgement) -> str:
    """What was wrong with a move, without giving away the answer. Empty if it was no error."""
    cause, grounds = judged["cause"], judged["grounds"]
    if cause is None or grounds is None:
        return ""
    played, better = grounds["played"], grounds["better"]
    form = _house_fault(view, grounds) if cause == "house-move" else _FAULTS[cause]
    if cause == "out-of-turn" and played["action"] == Call.CALZA.value:
        form = _EXACT_OUT_OF_TURN
    seats = causes.backers(view, played) if cause == "called-backed" else []
    if cause == "ignored-bids" and better:
        seats = causes.pointers(played, better)
    names, (bluffs, bids) = seats and _names(company, *seats), grounds["bluffs"]
    return _filled(form, company, view, played, names=names, bluffs=bluffs, bids=bids)


def why(company: Company, view: View, judged: Judgement) -> str | None:
    """The fault, and then the better move. None if it was no error."""
    if (grounds := judged["grounds"]) is None:
        return None
    better = advice(company, view, grounds["better"])
    return _(
        "{fault} The expert’s advice: “{advice}”", fault=fault(company, view, judged), advice=better
    )
