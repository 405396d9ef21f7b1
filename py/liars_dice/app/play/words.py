"""What is said at the table."""

from typing import TYPE_CHECKING

from liars_dice.app.career.ladder import rungs
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, ngettext, say, sentences
from liars_dice.app.play import verdict
from liars_dice.app.play.state import Table
from liars_dice.app.ui.hands import hand_words
from liars_dice.app.ui.moves import move_words
from liars_dice.app.ui.names import Company, Who, company_of
from liars_dice.app.ui.words import (
    bid_words,
    faces_words,
    in_100,
    listed,
    number,
    stopped,
)
from liars_dice.engine.bids import Bid, Move, Reroll
from liars_dice.engine.errors import Reason
from liars_dice.engine.odds import chance
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.view import View, fault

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


def _awaited(table: Table) -> Who:
    assert table.awaited is not None
    return company_of(table.save)[table.awaited]


def odds_line(view: View, bid: Bid | Reroll) -> str:
    odds = chance(view, bid)
    return _("true {often}", often=in_100(odds)) if 0 < odds < 1 else in_100(odds)


def priced(view: View, bid: Bid, with_odds: bool) -> str:
    claim = bid_words(bid, view.rules).capitalize()
    return _("{bid}: {odds}.", bid=claim, odds=odds_line(view, bid)) if with_odds else claim


def reroll(view: View, offer: Reroll, with_odds: bool) -> str:
    if reason := fault(view, offer):
        return say(reason.phrase)
    said = _(
        "Re-roll: bid {bid}, show {faces} and throw the rest",
        bid=bid_words(offer.bid, view.rules),
        faces=faces_words(offer.shows),
    )
    return _("{bid}: {odds}.", bid=said, odds=odds_line(view, offer)) if with_odds else said


def chance_to_call(table: Table) -> str:
    if len(table.people) == 1:
        return _("Call out of turn, or let it go.")
    company = company_of(table.save)
    names = [company[seat].name for seat in table.callers]
    return ngettext(
        "{names} may call out of turn.",
        "{names} may call out of turn.",
        len(names),
        names=listed(names),
    )


def whose_turn(table: Table) -> str:
    who, opening = _on_turn(table), not table.game.bids
    if table.handing_over:
        return _("Pass the phone to {name}.", name=_awaited(table).name)
    if table.turn.rerolled is not None:
        return _("{name}, look at your new dice before you pass on.", name=_awaited(table).name)
    if table.callers:
        return chance_to_call(table)
    if table.unasked and table.game.turn in table.people:
        return _("Will anyone call?")
    if not table.persons_turn:
        return _("{name} is thinking…", name=who.name)
    if who.is_yours:
        return _("Your turn to open.") if opening else _("Your turn.")
    if opening:
        return _("{name}’s turn to open.", name=who.name)
    return _("{name}’s turn.", name=who.name)


def opener(table: Table) -> str:
    return _on_turn(table).told(phrase("You open."), phrase("{name} opens."))


def out_of_character(state: State, table: Table) -> str:
    """For a player who has learned a character's tell, and now meets the face without it."""
    game, company = table.game, company_of(table.save)
    learned = [
        who.name
        for who, seat in zip(company, game.seats, strict=True)
        if who.portrait != seat.kind and rungs.tried(state.journal, who.portrait)
    ]
    if game.reveals or not learned:
        return ""
    return ngettext(
        "{names} plays with no tell at this table.",
        "{names} play with no tells at this table.",
        len(learned),
        names=listed(learned),
    )


def stuck(table: Table) -> str:
    why = table.turn.stuck
    return _("{name} has not moved. {why}", name=_awaited(table).name, why=why)


def _palifico(table: Table) -> str:
    game = table.game
    seat = table.people[0] if len(table.people) == 1 else game.turn or 0
    free, sight = 0 < game.dice[seat] <= game.rules.palifico, game.this_round.sight
    if sight == "unchosen":
        return _("Palifico: nobody looks until it is open or closed.")
    if sight == "own":
        if free:
            return _("Palifico: aces are not wild. You may change the face.")
        return _("Palifico: aces are not wild, and the face is locked.")
    kind = _("Open palifico") if sight == "open" else _("Closed palifico")
    if free:
        return _("{palifico}: no wild aces. You may change the face.", palifico=kind)
    return _("{palifico}: no wild aces, and the face is locked.", palifico=kind)


def _least_opening(table: Table) -> str:
    dice = table.game.dice
    players = len(dice) - dice.count(0)
    return _(
        "Open with at least {aces}, or {number} of another face.",
        aces=bid_words(Bid(players, 1), table.game.rules),
        number=number(min(players + 1, sum(dice))),
    )


def conditions(table: Table) -> list[str]:
    """What holds in this round, and not in every one."""
    game, said = table.game, []
    current = game.this_round
    if game.palifico:
        said.append(_palifico(table))
    elif game.rules.plain_ones == "once-bid" and not current.wild:
        said.append(_("Aces are no longer wild."))
    if game.rules.opening == "seats" and not game.bids and current.sight != "unchosen":
        said.append(_least_opening(table))
    if current.passer is not None:
        said.append(_("The pass claims five alike, all different or a full house."))
    if current.direction < 0:
        said.append(_("Play goes anticlockwise."))
    return said


def own_hand(who: Who, view: View) -> str:
    if not view.hand:
        return _("You cannot see your own dice")
    dice = hand_words(who, view.hand)
    shown = view.this_round.shown_by(view.seat)
    return _("{dice}, with {faces} on show", dice=dice, faces=faces_words(shown)) if shown else dice


def in_sight(company: Company, view: View) -> str:
    """All the dice that a seat can see."""
    others = (
        _("{name} shows {faces}", name=company[seat].name, faces=faces_words(dice))
        for seat, dice in enumerate(view.shown)
        if dice
    )
    return sentences(map(stopped, (own_hand(company[view.seat], view), *others)))


def _viewers_dice(table: Table) -> list[str]:
    if table.viewer is None or table.game.this_round.sight == "unchosen":
        return []
    return [in_sight(company_of(table.save), table.game.view(table.viewer))]


def round_begins(table: Table) -> str:
    game = table.game
    heading = ngettext(
        "Round {round}, with {count} die in play.",
        "Round {round}, with {count} dice in play.",
        sum(game.dice),
        round=game.round,
    )
    said = [heading, *conditions(table), *_viewers_dice(table)]
    waiting = [whose_turn(table)] if table.callers or table.handing_over else []
    if not game.bids:
        return sentences([*said, opener(table), *waiting])
    current, company = game.this_round, company_of(table.save)
    # The bid to beat is the move before a pass.
    last = (-1,) if current.passer is None else (-2, -1)
    said += [move_words(company, current, back) for back in last]
    return sentences([*said, *waiting])


def resumed(table: Table) -> str:
    return reveal_summary(table) if table.revealing else round_begins(table)


def move_made(table: Table) -> str:
    current = table.game.this_round
    seat, action = current.moves[-1]
    said = [move_words(company_of(table.save), current)]
    if action is Move.PASS and table.persons_turn:
        said += conditions(table)
    elif action in (Move.OBLIGE_OPEN, Move.OBLIGE_CLOSED):
        said += [*conditions(table), *_viewers_dice(table)]
    elif isinstance(action, Reroll) and seat == table.viewer:
        said.append(stopped(own_hand(company_of(table.save)[seat], table.game.view(seat))))
    return sentences(said if table.actor is None else [*said, whose_turn(table)])


def reveal_summary(table: Table) -> str:
    game, company = table.game, company_of(table.save)
    said = [verdict.challenge(company, game.reveals[-1]), verdict.verdict(company, game)]
    return sentences(said if game.winner is None else [*said, verdict.winner(company, game)])


def hint(table: Table, told: "Hint") -> str:
    # The first download leaves the coach's sentences out.
    from liars_dice.app.coach.advice import advice

    assert table.actor is not None
    return advice(company_of(table.save), table.game.view(table.actor), told["claim"])


def mistake(table: Table) -> str:
    from liars_dice.app.coach import advice

    assert table.actor is not None and table.turn.mistake is not None
    return advice.fault(company_of(table.save), table.game.view(table.actor), table.turn.mistake)
