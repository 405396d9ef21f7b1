"""The guided round under any rules: one lesson for each of the player's moves, drawn from them."""

from liars_dice.app.play.state import Table
from liars_dice.engine.bids import ACE, FULL_HAND, Action, Call
from liars_dice.engine.odds import chance
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.round import Round
from liars_dice.engine.rules import Rules
from liars_dice.engine.view import View, legal_bids

REVERSE = phrase(
    "You open, so you choose which way play goes this round. Press Reverse, or bid to leave it "
    "clockwise."
)
WILD_BID = phrase(
    "A bid claims at least that many on the whole table, and aces (ones) are wild. Press Bid."
)
HIGH_BID = phrase(
    "A bid claims at least that many on the whole table. Aces (ones) are wild, and rank above "
    "sixes. Press Bid."
)
BARE_BID = phrase("A bid claims at least that many on the whole table. Nothing is wild. Press Bid.")
PASS = phrase(
    "Press Pass to hand the bid on. It claims five alike, all different or a full house, and you "
    "may bluff."
)
REROLL = phrase(
    "Press Re-roll to bid, show the dice that count and throw the rest again. Or choose the dice "
    "yourself."
)
PLAIN = phrase("Press Go plain (斋), then Bid. Aces do not count for a plain bid.")
FLY = phrase(
    "After a plain bid, making aces wild again (飞) takes double the number. This one is doubtful, "
    "so press Liar."
)
BONUSES = phrase(
    "Five different faces count as none. Five that all count are worth six, or seven if alike. "
    "Raise again."
)
CALZA = phrase(
    "Calza (spot on) says that a bid is exactly right, and pays if it is. Keep it in mind, and "
    "raise."
)
OUT_OF_TURN = phrase(
    "At this table you may call without waiting for your turn. For now, press Let it go."
)
CALL = phrase("See the odds under that bid? When you don’t believe one, press Liar.")
OBLIGE = phrase("You are nearly out, so you open palifico. Choose how it is seen, before you look.")
RAISES = {
    "any-face": phrase(
        "Raise with a higher face, or more of any. The odds show how likely your bid is."
    ),
    "same-face": phrase(
        "Raise the face or the number, not both. The odds show how likely your bid is."
    ),
    "face-first": phrase("Raise with any number of a higher face, or more of the same one."),
    "never-lower": phrase("Raise the number, the face or both. Neither may go down."),
}
_ACES = {
    "halve": phrase("Going to aces halves the number, and leaving takes double plus one. Raise."),
    "double": phrase("Going to aces takes over half the number, and leaving takes double. Raise."),
    "high": phrase("Aces rank above sixes, so four aces beats four sixes. Raise again."),
    "low": phrase("Aces are the lowest face, and a bid on them counts only aces. Raise again."),
}
_ONCE_BID = phrase("Aces rank above sixes. Once they are bid, they stop being wild. Raise again.")


def course(rules: Rules) -> list[Phrase]:
    """The lessons before the call. New moves come early, in case the dice run short.

    Plain bids come last, since with no wild aces the bidding can go little further.
    """
    five = rules.dice == FULL_HAND
    declared = rules.plain_ones == "declared"
    wanted = (
        rules.direction == "opener" and REVERSE,
        HIGH_BID if declared else BARE_BID if rules.aces == "plain" else WILD_BID,
        rules.passing and five and PASS,
        rules.reroll and rules.dice > 1 and REROLL,
        rules.calza != "off" and CALZA,
        rules.bonuses and five and BONUSES,
        {"declared": PLAIN, "once-bid": _ONCE_BID}.get(rules.plain_ones) or _ACES.get(rules.aces),
    )
    lessons = [each for each in wanted if each]
    # The picker offers only legal raises, so a long course can do without this one.
    if (len(lessons) < 4 and not declared) or rules.raises != "any-face":
        lessons.insert(1 + (rules.direction == "opener"), RAISES[rules.raises])
    return lessons


def _taught(current: Round) -> int:
    """How many lessons the player has had: one for each move, and Reverse even if it went by."""
    own = sum(seat == 0 for seat, _action in current.moves)
    return own + (current.rules.direction == "opener" and own > 0 and current.direction > 0)


def _ending(rules: Rules) -> Phrase:
    if rules.lives:
        return phrase("Everyone keeps their dice, and pays in lives. The last with a life wins.")
    if 0 < rules.palifico < rules.dice:
        if rules.palifico_sight == "chosen":
            return phrase(
                "The last with dice wins. Whoever is nearly out opens palifico, and makes it open "
                "or closed."
            )
        return phrase(
            "The last with dice wins. Whoever is nearly out opens palifico, where nothing is wild."
        )
    if rules.loss == "difference":
        return phrase("A call costs as many dice as the bid was off by. The last with dice wins.")
    return phrase("That is the whole game. Play on: the last one with dice wins.")


def lesson(table: Table) -> Phrase | None:
    game = table.game
    if table.revealing:
        return _ending(game.rules) if len(game.reveals) == 1 else None
    if game.reveals:
        return OBLIGE if game.this_round.sight == "unchosen" else None
    if table.callers:
        return OUT_OF_TURN
    view, left = game.view(0), course(game.rules)[_taught(game.this_round) :]
    # Nobody is told to raise a bid that they should plainly call.
    doubtful = view.standing and 20 * chance(view, view.standing) < 1
    if left and legal_bids(view) and not doubtful:
        return left[0]
    return FLY if doubtful and view.standing and view.standing.plain else CALL


def move(view: View) -> Action:
    """The least raise, until the lessons are over. Then the seat before the player goes too far."""
    raises, current = legal_bids(view), view.this_round
    over = _taught(current) - len(course(view.rules))
    if not raises or over > 0:
        return Call.LIAR
    if over == 0 and (view.seat + current.direction) % len(view.dice) == 0:
        return next((bid for bid in raises if 200 * chance(view, bid) < 1), raises[-1])
    # It leaves the aces to the player, and a plain bid plain.
    plain = view.standing is not None and view.standing.plain
    quiet = (bid for bid in raises if bid.face != ACE and bid.plain == plain)
    return next(quiet, raises[0])
