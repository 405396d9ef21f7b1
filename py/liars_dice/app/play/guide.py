"""The guided first round: set hands, and opponents who bring up each lesson in turn."""

from liars_dice.app.play import lessons
from liars_dice.app.play.state import Table
from liars_dice.app.store.plan import DEFAULT_BOT, YOU
from liars_dice.engine.bids import ACE, Action, Bid, Call
from liars_dice.engine.game import Game
from liars_dice.engine.odds import chance
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.rules import Rules
from liars_dice.engine.view import View, legal_bids

HANDS = ((4, 1, 4, 2, 5), (3, 4, 6, 1, 5), (2, 6, 1, 4, 3))
PLAIN_HAND = (4, 1, 4, 4, 5)
"""The player's, where they will be asked for a plain bid."""
OVERBID = Bid(10, 6)
CLASSIC = Rules()
"""These have a script of their own. Any others are taught by `lessons`."""

THE_BID = phrase(
    "A bid claims at least that many on the whole table. Aces (ones) are wild, so you hold three "
    "fours. Press Bid."
)
THE_ODDS = phrase(
    "Each bid must be higher. The odds line says how often yours is true. Try + and the other "
    "faces, then bid."
)
THE_ACES = phrase(
    "Aces have their own ladder: going to aces halves the number, and leaving takes double plus "
    "one. Raise again."
)
THE_CALL = phrase(
    "See the odds under that bid? When you don’t believe one, press Liar. Whoever is wrong loses "
    "a die."
)
THE_END = phrase("That is the whole game. Play on: the last one with dice wins.")
AN_EARLY_END = phrase(
    "After a call of Liar, whoever was wrong loses a die. One more rule: going to aces halves the "
    "number, and leaving takes double plus one."
)
_RAISE = phrase("Each bid must be higher. Try + and the other faces, then bid.")
_DOUBT = phrase("That is far more than you can count on. When you don’t believe a bid, press Liar.")
_UNPRICED = {
    THE_ODDS.message: _RAISE,
    THE_CALL.message: _DOUBT,
    lessons.CALL.message: _DOUBT,
    lessons.RAISES["any-face"].message: _RAISE,
    lessons.RAISES["same-face"].message: phrase("Raise the number or the face, but not both."),
}
_BY_LAP = (THE_BID, THE_ODDS, THE_ACES, THE_CALL)


def start(rules: Rules, seed: str) -> Game:
    seats = (YOU, DEFAULT_BOT, DEFAULT_BOT)
    yours = PLAIN_HAND if rules.plain_ones == "declared" else HANDS[0]
    hands = [(*hand, 6)[: rules.dice] for hand in (yours, *HANDS[1:])]
    return Game.start(rules, hands=hands, opener=0, seed=seed, seats=seats)


def scripted(table: Table) -> bool:
    """Whether the opponents follow `move`."""
    return table.save.marked("guided") and not table.game.reveals


def lesson(table: Table) -> Phrase | None:
    """None outside the guided round."""
    game = table.game
    if not table.save.marked("guided"):
        return None
    if game.rules != CLASSIC:
        return lessons.lesson(table)
    if not game.reveals:
        doubtful = game.bids and 4 * chance(game.view(0), game.bids[-1][1]) < 1
        return THE_CALL if doubtful else _BY_LAP[min(len(game.bids) // len(HANDS), 3)]
    if len(game.reveals) == 1 and table.stage == "verdict":
        return THE_END if len(game.reveals[0].bids) >= 3 * len(HANDS) else AN_EARLY_END
    return None


def lesson_shown(table: Table, priced: bool = True) -> Phrase | None:
    """With the odds off, no lesson points to them."""
    said = lesson(table) if table.actor is not None or table.stage == "verdict" else None
    return said if priced or said is None else _UNPRICED.get(said.message, said)


def move(view: View) -> Action:
    """Small raises, but the seat before the player goes to aces, and a turn later too far."""
    if view.rules != CLASSIC:
        return lessons.move(view)
    raises = legal_bids(view)
    wanted = [bid for bid in raises if bid.face != ACE]
    if len(view.bids) == 5:
        wanted = [bid for bid in raises if bid.face == ACE]
    elif len(view.bids) == 8 and OVERBID in raises:
        wanted = [OVERBID]
    return wanted[0] if wanted and len(view.bids) < 9 else Call.LIAR
