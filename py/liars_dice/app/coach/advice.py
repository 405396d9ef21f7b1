"""The coach's sentences, which the hint, the review and the puzzles share.

They give the count first, as it is. Where the expert's move is not the count's, they say why.
"""

from liars_dice.analysis import causes
from liars_dice.analysis.results import Cause, Claim, Grounds, Judgement
from liars_dice.app.coach import sums
from liars_dice.app.locales import _, say, sentences
from liars_dice.app.ui.character_words import CHARACTERS
from liars_dice.app.ui.markup import Html
from liars_dice.app.ui.names import Company
from liars_dice.app.ui.words import bid_words, dice_words, faces_words, listed, number
from liars_dice.bots.counter import BOT as CARD
from liars_dice.bots.counting import ONE, count
from liars_dice.engine.bids import Bid, Call, Move, Reroll, backs_a_pass, bid_of
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.settling import next_seat
from liars_dice.engine.view import View, action_from_data

LONG_SHOT = 1 / 3
"""A raise that is true less often than this is a bluff, if the count is well short too."""
SEEN_ENOUGH = 3
"""So many of a rival's bids must have been revealed before they are quoted."""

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
    "called-backed": phrase("The call did not allow for the bids by {names}."),
    "called-early": phrase("The call on {bidder} came too soon."),
    "believed-bluffer": phrase(
        "The raise took {standing} on trust, though {bluffs} of {bids} earlier bids by {bidder} "
        "were on a face not held."
    ),
    "missed-call": phrase("The raise let {bidder} off with {standing}."),
    "ignored-bids": phrase("The bids by {names} pointed to another face."),
    "overbid": phrase("The bid was riskier than it had to be, with {next} to play."),
    "opened-low": phrase("Among {dice}, so low an opening comes back round with little room left."),
    "gave-away": phrase("The bid showed {next} the best face in the hand."),
    "easy-answer": phrase("The bid left {next} an easy answer."),
    "rash-calza": phrase("Calza needed exactly {standing}."),
    "out-of-turn": phrase("The call was out of turn, when waiting risked nothing."),
}
TIPS: dict[Cause, Phrase] = {
    "called-backed": phrase("Before you call, count in each rival who is bidding that face."),
    "called-early": phrase("Before you call, count your best raise too."),
    "believed-bluffer": phrase("Watch the reveals, and add nothing for a player who often bluffs."),
    "missed-call": phrase("When even your best raise is short, count the last bid again."),
    "ignored-bids": phrase("Count the faces that others have bid, and not only your own."),
    "overbid": phrase("Count two or three faces, and take the one with most to spare."),
    "opened-low": phrase("Open at a third of all the dice."),
    "gave-away": phrase(
        "Ask what your bid tells the next player, and sometimes name another face."
    ),
    "easy-answer": phrase("Before you bid, look for the next player’s easiest raise."),
    "rash-calza": phrase("Keep calza for when few dice are hidden and the count is on the bid."),
    "out-of-turn": phrase("Out of turn, call only a bid that is several dice short."),
    "house-move": phrase(
        "Before a plain raise or call, go through the extra moves of these rules."
    ),
}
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
    }
    if view.standing:
        values |= {
            "standing": bid_words(view.standing, view.rules),
            "bidder": _names(company, view.bids[-1][0]),
        }
    if view.this_round.passer is not None:
        values["passer"] = _names(company, view.this_round.passer)
    if bid := bid_of(action):
        values["bid"] = bid_words(bid, view.rules)
    if isinstance(action, Reroll):
        values["faces"] = faces_words(action.shows)
    return say(form._replace(values=values | more))


def counted(view: View, claim: Claim | None) -> tuple[View, Bid] | None:
    """The bid that a move stands or falls by. A re-roll keeps only the dice that it shows."""
    if claim is None:
        return None
    action = action_from_data(claim["action"])
    if isinstance(action, Reroll):
        return view.imagining(view.this_round.shown_by(view.seat) + action.shows), action.bid
    if isinstance(action, Bid):
        return view, action
    on_a_bid = isinstance(action, Call) and view.this_round.passer is None
    return (view, view.standing) if on_a_bid and view.standing else None


def _sum(view: View, claim: Claim) -> str:
    return sums.in_words(*at_issue) if (at_issue := counted(view, claim)) else ""


def picture(company: Company, view: View, claim: Claim | None) -> Html | None:
    return sums.as_dice(company, *at_issue) if (at_issue := counted(view, claim)) else None


def is_bluff(view: View, claim: Claim) -> bool:
    bid, read = action_from_data(claim["action"]), claim["read"] or 0
    if not isinstance(bid, Bid):
        return False
    lacks = bool(view.hand) and not view.this_round.worth(view.hand, bid)
    if lacks:
        return read < 0.5 or view.standing is None
    return read < LONG_SHOT and sums.spare(view, bid) <= -ONE


def _move(view: View, claim: Claim) -> Phrase:
    action = action_from_data(claim["action"])
    if action is Move.PASS:
        if backs_a_pass(view.hand):
            return phrase("Pass: the hand backs it, so a call on it would fail.")
        return phrase("Pass, as a bluff: it hands {standing} on to {next}.")
    if isinstance(action, Move):
        return _HOUSE_ADVICE[action]
    if isinstance(action, Reroll):
        return phrase("Bid {bid}, show {faces} and throw the rest again.")
    if action is Call.CALZA:
        return phrase("Call Calza.")
    if action is Call.LIAR and view.this_round.passer is not None:
        return phrase("Call Liar on the pass by {passer}: that is a better chance than any raise.")
    if action is Call.LIAR:
        return phrase("Call Liar.")
    return phrase("Bid {bid}, as a bluff.") if is_bluff(view, claim) else phrase("Bid {bid}.")


def _why_call(view: View, claim: Claim, by_the_card: Bid | Call) -> Phrase | None:
    assert view.standing is not None
    choices = CARD.choices(view)
    if by_the_card is Call.LIAR:
        if not choices or sums.spare(view, view.standing) <= -ONE:
            return None
        best = CARD.best(choices)
        raised = bid_words(best.raises[0], view.rules)
        return phrase(
            "The best raise, {raised}, is {margin}.", raised=raised, margin=sums.margin(best.spare)
        )
    if (claim["read"] or 0) >= 0.5 or not count(view, view.standing).heard:
        return phrase("The count would raise, but it misses that {next} can call a raise too.")
    bluffs, bids = causes.bluffs_seen(view, view.bids[-1][0])
    if bluffs >= max(2, causes.KNOWN_SHARE * bids):
        return phrase(
            "The count would raise, but it trusts {bidder}, despite {bluffs} earlier bluffs.",
            bluffs=number(bluffs),
        )
    if len(view.bids) > 1:
        return phrase(
            "The count would raise, but it trusts a bid that {bidder} may have been forced into."
        )
    return phrase("The count would raise, but it trusts an opening that may be a bluff.")


def _why_bluff(view: View, claim: Claim, by_the_card: Bid | Call) -> list[Phrase]:
    said = [phrase("It may be believed, because {next} cannot see the hand.")]
    if 0 < (share := claim.get("share", 0)) < 0.6:
        times = number(round(1 / share))
        said.append(phrase("Make it about one time in {times}.", times=times))
    else:
        said.append(phrase("Save it for a rival who has not seen many bluffs."))
    if by_the_card is Call.LIAR:
        said.append(phrase("The plain choice is to call."))
    elif isinstance(by_the_card, Bid) and by_the_card != action_from_data(claim["action"]):
        said.append(phrase("The safe choice is {safe}.", safe=bid_words(by_the_card, view.rules)))
    return said


def _why_raise(view: View, claim: Claim, bid: Bid, by_the_card: Bid | Call) -> Phrase | None:
    if by_the_card is Call.LIAR:
        if claim["swayed_by"] and (claim["read"] or 0) > (claim["plain"] or 0):
            return phrase(
                "The count would call, but these bids point to more than it adds for them."
            )
        return phrase(
            "The count would call, but it misses that {next} may raise and take the risk."
        )
    assert isinstance(by_the_card, Bid)
    left, safest = sums.spare(view, bid), sums.spare(view, by_the_card)
    if left < 0 and safest - left >= ONE:
        safe = bid_words(by_the_card, view.rules)
        return phrase(
            "The count prefers {safe}, but it does not weigh the pressure on {next}.", safe=safe
        )
    if left < 0 and view.standing:
        if sums.spare(view, view.standing) >= 0:
            return phrase("A call is worse, since the last bid is within its count.")
        return phrase("Both bids are a little short, and then a raise beats a call.")
    if view.standing and bid.face == by_the_card.face and bid.quantity > by_the_card.quantity:
        return phrase("The count would bid less, but a jump leaves {next} fewer safe raises.")
    return None


def _reasons(view: View, claim: Claim) -> list[Phrase]:
    action = action_from_data(claim["action"])
    if view.turn != view.seat or view.this_round.passer is not None:
        return []
    if isinstance(action, Bid) and is_bluff(view, claim):
        return _why_bluff(view, claim, CARD.honestly(view))
    reason = None
    if isinstance(action, Bid):
        reason = _why_raise(view, claim, action, CARD.honestly(view))
    elif action is Call.LIAR:
        reason = _why_call(view, claim, CARD.honestly(view))
    return [reason] if reason else []


def advice(company: Company, view: View, claim: Claim | None, already: str = "") -> str:
    """A move to make, its count, and whatever the count misses. A sum is not given twice."""
    if claim is None:
        return _("Let the bid go by.")
    reasons = (_filled(form, company, view, claim, **form.values) for form in _reasons(view, claim))
    move = _filled(_move(view, claim), company, view, claim)
    return sentences([move, "" if _sum(view, claim) in already else _sum(view, claim), *reasons])


def _house_fault(view: View, grounds: Grounds) -> Phrase:
    played = action_from_data(grounds["played"]["action"])
    if isinstance(played, Move):
        return _HOUSE_FAULTS[played]
    if isinstance(played, Reroll):
        return phrase("Showing {faces} for a re-roll was not the best way to {bid}.")
    if isinstance(played, Bid):
        return phrase("The house rules offered better than this bid.")
    if view.this_round.passer is not None:
        return phrase("The pass by {passer} was too likely to be true to call.")
    return phrase("The house rules offered a way out of this call.")


def _as_counted(view: View, judged: Judgement) -> Cause | None:
    """A call on a bid that is short even with the bids added was wrong for another reason."""
    short = view.standing is not None and sums.spare(view, view.standing) < 0
    return "called-early" if judged["cause"] == "called-backed" and short else judged["cause"]


def tip(view: View, judged: Judgement) -> str:
    """What to do at a table, next time."""
    cause, grounds = _as_counted(view, judged), judged["grounds"]
    if cause is None or grounds is None:
        return ""
    played, better = counted(view, grounds["played"]), counted(view, grounds["better"])
    opening = played[1] if played and not view.bids else None
    if opening and not view.this_round.wild_for(opening):
        # Without wild aces, a third of the dice is twice what the table holds.
        if cause == "opened-low":
            return _("Open on your best face, at what the whole table holds on average.")
    elif cause == "overbid" and opening and 3 * opening.quantity > sum(view.dice):
        return _("Open at a third of all the dice, or a little lower.")
    if cause == "overbid" and played and better and played[1].face == better[1].face:
        return _("Unless your count has plenty to spare, bid no higher than you have to.")
    return say(TIPS[cause])


def fault(company: Company, view: View, judged: Judgement) -> str:
    """What was wrong with a move, without giving away the answer. Empty if it was no error."""
    cause, grounds = _as_counted(view, judged), judged["grounds"]
    if cause is None or grounds is None:
        return ""
    played, better = grounds["played"], grounds["better"]
    form = _house_fault(view, grounds) if cause == "house-move" else _FAULTS[cause]
    seats = causes.backers(view, played) if cause == "called-backed" else []
    if cause == "ignored-bids" and better:
        seats = causes.pointers(played, better)
    names, (bluffs, bids) = seats and _names(company, *seats), grounds["bluffs"]
    said = _filled(form, company, view, played, names=names, bluffs=bluffs, bids=bids)
    return sentences([said, _sum(view, played)])


def _seen_of_bidder(company: Company, view: View, grounds: Grounds) -> str:
    """What the reveals had shown, where the choice was whether to believe the last bid."""
    moves = [claim["action"] for claim in (grounds["played"], grounds["better"]) if claim]
    bluffs, bids = grounds["bluffs"]
    # It is quoted only where it speaks for the better move.
    doubted = moves[1:] if bluffs >= causes.KNOWN_SHARE * bids else moves[:1]
    if bids < SEEN_ENOUGH or Call.LIAR not in map(action_from_data, doubted):
        return ""
    return _(
        "At the reveals, {bidder} held the face in {held} of {bids} bids.",
        bidder=_names(company, view.bids[-1][0]),
        held=bids - bluffs,
        bids=bids,
    )


def _against_whom(company: Company, view: View, grounds: Grounds) -> list[str]:
    """For a move that is sound in general: that it is, and what it missed in these rivals."""
    tell = say(CHARACTERS[grounds["tell"]].tell) if "tell" in grounds else ""
    if not grounds.get("sound"):
        return [tell]
    if missed := tell or _seen_of_bidder(company, view, grounds):
        return [
            _("The move played is sound against perfect players, but not against these."),
            missed,
        ]
    return [_("The move played is sound against perfect players, but poor against ordinary ones.")]


def _by_the_card(view: View, grounds: Grounds) -> bool:
    played = action_from_data(grounds["played"]["action"])
    no_pass = view.this_round.passer is None
    return no_pass and isinstance(played, Bid) and played == CARD.honestly(view)


def why(company: Company, view: View, judged: Judgement) -> str | None:
    """The fault, the better move, and what to do next time. None if it was no error."""
    if (grounds := judged["grounds"]) is None:
        return None
    wrong = fault(company, view, judged)
    better = advice(company, view, grounds["better"], wrong)
    said = _("{fault} The expert’s advice: “{advice}”", fault=wrong, advice=better)
    # Otherwise the advice would seem to offer the very move that it faults.
    safe = grounds["better"] and is_bluff(view, grounds["better"]) and _by_the_card(view, grounds)
    too_plain = _("That safe choice was the move played, and it is easy to read.") if safe else ""
    return sentences([said, too_plain, *_against_whom(company, view, grounds), tip(view, judged)])
