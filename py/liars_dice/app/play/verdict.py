"""A reveal in words: who called, what was found, who paid, and who opens."""

from liars_dice.app.locales import _, ngettext, sentences
from liars_dice.app.play import findings
from liars_dice.app.ui.names import Company, Who
from liars_dice.app.ui.words import bid_words, listed, number
from liars_dice.engine.bids import Call
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import phrase, plural
from liars_dice.engine.reveal import Reveal
from liars_dice.engine.settling import next_seat


def _challenge(company: Company, reveal: Reveal) -> str:
    caller, bidder = company[reveal.caller], company[reveal.challenged]
    if reveal.passer is not None:
        if bidder.is_you:
            return _("{name} calls Liar on your pass.", name=caller.name)
        return caller.told(
            phrase("You call Liar on {passer}’s pass."),
            phrase("{name} calls Liar on {passer}’s pass."),
            passer=bidder.name,
        )
    call, bid = (
        _("Liar") if reveal.call is Call.LIAR else _("Calza"),
        bid_words(reveal.bid, reveal.this_round.rules),
    )
    if bidder.is_you:
        return _("{name} calls {call} on your {bid}.", name=caller.name, call=call, bid=bid)
    return caller.told(
        phrase("You call {call} on {bidder}’s {bid}."),
        phrase("{name} calls {call} on {bidder}’s {bid}."),
        call=call,
        bidder=bidder.name,
        bid=bid,
    )


def challenge(company: Company, reveal: Reveal) -> str:
    said, dice = _challenge(company, reveal), tuple(map(len, reveal.hands))
    on_turn = next_seat(dice, reveal.challenged, reveal.this_round.direction)
    return said if reveal.caller == on_turn else _("Out of turn! {call}", call=said)


def _change_of_lives(who: Who, change: int, *, out: bool) -> str:
    lost = -change
    if change > 0:
        return who.told(phrase("You win a life back."), phrase("{name} wins a life back."))
    if out:
        return who.told(
            plural("You lose a life and are out.", "You lose {number} lives and are out.", lost),
            plural(
                "{name} loses a life and is out.", "{name} loses {number} lives and is out.", lost
            ),
            number=number(lost),
        )
    return who.told(
        plural("You lose a life.", "You lose {number} lives.", lost),
        plural("{name} loses a life.", "{name} loses {number} lives.", lost),
        number=number(lost),
    )


def _change(who: Who, change: int, *, out: bool) -> str:
    lost = -change
    if change > 0:
        return who.told(phrase("You win a die back."), phrase("{name} wins a die back."))
    if out:
        return who.told(
            plural("You lose a die and are out.", "You lose {number} dice and are out.", lost),
            plural(
                "{name} loses a die and is out.", "{name} loses {number} dice and is out.", lost
            ),
            number=number(lost),
        )
    return who.told(
        plural("You lose a die.", "You lose {number} dice.", lost),
        plural("{name} loses a die.", "{name} loses {number} dice.", lost),
        number=number(lost),
    )


def _others(players: list[Who]) -> list[str]:
    return [who.name for who in players if not who.is_you]


def _each_loses(losers: list[Who], out: list[Who], *, lives: bool) -> list[str]:
    you = [_("You")] if len(_others(losers)) < len(losers) else []
    everyone = listed([*you, *_others(losers)])
    if lives:
        said = [_("{names} each lose a life.", names=everyone)]
    else:
        said = [_("{names} each lose a die.", names=everyone)]
    if len(_others(out)) < len(out):
        said.append(_("You are out."))
    if names := _others(out):
        said.append(
            ngettext("{names} is out.", "{names} are out.", len(names), names=listed(names))
        )
    return said


def _cost(company: Company, game: Game) -> list[str]:
    reveal, lives = game.reveals[-1], bool(game.lives)
    changed = [seat for seat, change in enumerate(reveal.changes) if change]
    if not changed:
        full = phrase("You have no die to win back."), phrase("{name} has no die to win back.")
        if lives:
            full = (
                phrase("You have no life to win back."),
                phrase("{name} has no life to win back."),
            )
        return [company[reveal.caller].told(*full)]
    if len(changed) == 1:
        [seat] = changed
        told = _change_of_lives if lives else _change
        return [told(company[seat], reveal.changes[seat], out=not game.left[seat])]
    out = [company[seat] for seat in changed if not game.left[seat]]
    return _each_loses([company[seat] for seat in changed], out, lives=lives)


def verdict(company: Company, game: Game) -> str:
    """The last reveal: why, who lost, and who opens."""
    reveal = game.reveals[-1]
    finding = findings.finding(reveal)
    if game.turn is None:
        return sentences([finding, *_cost(company, game)])
    seat = game.this_round.opener if game.this_round.moves else game.turn
    who, lost = company[seat], -reveal.changes[seat]
    if game.palifico:
        opens = phrase("You open a palifico round."), phrase("{name} opens a palifico round.")
    elif lost == 1 and reveal.changes.count(0) == len(company) - 1:
        both = (
            phrase("You lose a die and open the next round."),
            phrase("{name} loses a die and opens the next round."),
        )
        if game.lives:
            both = (
                phrase("You lose a life and open the next round."),
                phrase("{name} loses a life and opens the next round."),
            )
        return sentences([finding, who.told(*both)])
    else:
        opens = phrase("You open the next round."), phrase("{name} opens the next round.")
    return sentences([finding, *_cost(company, game), who.told(*opens)])


def winner(company: Company, game: Game) -> str:
    assert game.winner is not None
    return company[game.winner].told(phrase("You win the table!"), phrase("{name} wins the table!"))
