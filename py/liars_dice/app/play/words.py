"""What is said at the table."""

from typing import TYPE_CHECKING

from liars_dice.app.locales import _, ngettext, say
from liars_dice.app.play import verdict
from liars_dice.app.play.state import Table
from liars_dice.app.store.plan import day_of
from liars_dice.app.store.saves import Save
from liars_dice.app.ui.hands import hand_words
from liars_dice.app.ui.names import Who, company_of
from liars_dice.app.ui.words import bid_words, dice_words, in_100, ordinal, roughly_in_100
from liars_dice.engine.bids import Bid, Call
from liars_dice.engine.errors import Reason
from liars_dice.engine.odds import chance
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.standings import places
from liars_dice.engine.view import View, action_from_data

if TYPE_CHECKING:
    from liars_dice.analysis.results import Hint

NO_RAISE = phrase("No higher bid is left, so you must call.")


def refusal(reason: Reason) -> Phrase:
    if reason is Reason.TOO_MANY:
        return phrase("That would take more dice than are on the table.")
    return reason.phrase


def _on_turn(table: Table) -> Who:
    assert table.game.turn is not None
    return company_of(table.save)[table.game.turn]


def odds_line(view: View, bid: Bid) -> str:
    odds = chance(view, bid)
    return _("true {often}", often=in_100(odds)) if 0 < odds < 1 else in_100(odds)


def priced(view: View, bid: Bid, with_odds: bool) -> str:
    claim = bid_words(bid).capitalize()
    return _("{bid}: {odds}.", bid=claim, odds=odds_line(view, bid)) if with_odds else claim


def whose_turn(table: Table) -> str:
    who, opening = _on_turn(table), not table.game.bids
    if not table.persons_turn:
        return _("{name} is thinking…", name=who.name)
    if who.is_yours:
        return _("Your turn to open.") if opening else _("Your turn.")
    if opening:
        return _("{name}’s turn to open.", name=who.name)
    return _("{name}’s turn.", name=who.name)


def opener(table: Table) -> str:
    return _on_turn(table).told(phrase("You open."), phrase("{name} opens."))


def stuck(table: Table) -> str:
    why = table.turn.stuck
    return _("{name} has not moved. {why}", name=_on_turn(table).name, why=why)


def palifico(table: Table) -> str:
    game = table.game
    seat = table.people[0] if len(table.people) == 1 else game.turn or 0
    if 0 < game.dice[seat] <= game.rules.palifico:
        return _("Palifico: aces are not wild. You may change the face.")
    return _("Palifico: aces are not wild, and the face is locked.")


def round_begins(table: Table) -> str:
    game = table.game
    said = [
        ngettext(
            "Round {round}, with {count} die in play.",
            "Round {round}, with {count} dice in play.",
            sum(game.dice),
            round=game.round,
        )
    ]
    if game.palifico:
        said.append(palifico(table))
    if (viewer := table.viewer) is not None:
        said.append(f"{hand_words(company_of(table.save)[viewer], game.hands[viewer])}.")
    said.append(_last_bid(table) if game.bids else opener(table))
    return " ".join(said)


def resumed(table: Table) -> str:
    return reveal_summary(table) if table.revealing else round_begins(table)


def bids(who: Who, bid: Bid) -> str:
    return who.told(phrase("You bid {bid}."), phrase("{name} bids {bid}."), bid=bid_words(bid))


def _last_bid(table: Table) -> str:
    seat, bid = table.game.bids[-1]
    return bids(company_of(table.save)[seat], bid)


def bid_made(table: Table) -> str:
    said = _last_bid(table)
    return f"{said} {whose_turn(table)}" if table.persons_turn else said


def reveal_summary(table: Table) -> str:
    game, company = table.game, company_of(table.save)
    said = [verdict.challenge(company, game.reveals[-1]), verdict.verdict(company, game)]
    return " ".join(said if game.winner is None else [*said, verdict.winner(company, game)])


def hint(view: View, told: "Hint") -> str:
    action = action_from_data(told["action"])
    standing = roughly_in_100(told["standing_read"] or 0)
    if action is Call.LIAR:
        return _("Call Liar: going by the bids, that one is true {often}.", often=standing)
    if action is Call.CALZA:
        exact = roughly_in_100(told["exact_read"] or 0)
        return _("Call Calza: going by the bids, that one is exact {often}.", often=exact)
    read = told["read"] or 0
    if read >= 0.5:
        form = phrase("Bid {bid}: going by the bids, it is true {often}.")
    elif view.standing is None:
        form = phrase("Bid {bid}: a bluff, true {often}, that hides your hand.")
    else:
        form = phrase("Bid {bid}: it is true {often}, while a call would fail {standing}.")
    values = {"bid": bid_words(action), "often": roughly_in_100(read), "standing": standing}
    return say(form._replace(values=values))


def daily_result(save: Save) -> str:
    """Gives away no die and no bid."""
    game = save.game
    lasted = sum(bool(reveal.hands[0]) for reveal in game.reveals)
    values = {
        "day": day_of(game.seed),
        "place": ordinal(places(game)[0]),
        "seats": len(game.seats),
        "dice": dice_words(game.dice[0]),
        "rounds": ngettext("{count} round", "{count} rounds", lasted),
    }
    if game.dice[0]:
        said = _(
            "Liar’s Dice, {day}: {place} of {seats} with {dice} left after {rounds}.", **values
        )
    else:
        said = _("Liar’s Dice, {day}: {place} of {seats} after {rounds}.", **values)
    return " ".join(["🎲", said, *([_("This was a replay.")] if save.marked("replayed") else [])])
