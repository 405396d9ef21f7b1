"""A reveal in words: who called, what was found, who paid, and who opens."""

from liars_dice.app.locales import _, ngettext
from liars_dice.app.ui.names import Company, Who
from liars_dice.app.ui.words import bid_words, listed, number
from liars_dice.engine.bids import ACE, Bid, Call
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import phrase, plural
from liars_dice.engine.view import Reveal


def challenge(company: Company, reveal: Reveal) -> str:
    caller, bidder = company[reveal.caller], company[reveal.bidder]
    call, bid = _("Liar") if reveal.call is Call.LIAR else _("Calza"), bid_words(reveal.bid)
    if bidder.is_you:
        return _("{name} calls {call} on your {bid}.", name=caller.name, call=call, bid=bid)
    return caller.told(
        phrase("You call {call} on {bidder}’s {bid}."),
        phrase("{name} calls {call} on {bidder}’s {bid}."),
        call=call,
        bidder=bidder.name,
        bid=bid,
    )


def _finding(reveal: Reveal) -> str:
    bid, count = reveal.bid, reveal.count
    found = bid_words(Bid(count, bid.face))
    if reveal.wild and bid.face != ACE and (aces := sum(h.count(ACE) for h in reveal.hands)):
        found = ngettext(
            "{dice}, counting {number} wild ace",
            "{dice}, counting {number} wild aces",
            aces,
            dice=found,
            number=number(aces),
        )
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


def _each_loses(losers: list[Who], out: list[Who]) -> list[str]:
    if len(_others(losers)) == len(losers):
        said = [_("{names} each lose a die.", names=listed(_others(losers)))]
    else:
        said = [_("{names} each lose a die.", names=listed([_("You"), *_others(losers)]))]
    if len(_others(out)) < len(out):
        said.append(_("You are out."))
    if names := _others(out):
        said.append(
            ngettext("{names} is out.", "{names} are out.", len(names), names=listed(names))
        )
    return said


def _cost(company: Company, game: Game) -> list[str]:
    reveal = game.reveals[-1]
    changed = [seat for seat, change in enumerate(reveal.changes) if change]
    if not changed:
        full = phrase("You have no die to win back."), phrase("{name} has no die to win back.")
        return [company[reveal.caller].told(*full)]
    if len(changed) == 1:
        [seat] = changed
        return [_change(company[seat], reveal.changes[seat], out=not game.left[seat])]
    out = [company[seat] for seat in changed if not game.left[seat]]
    return _each_loses([company[seat] for seat in changed], out)


def verdict(company: Company, game: Game) -> str:
    """The last reveal: why, who lost, and who opens."""
    reveal = game.reveals[-1]
    finding = _finding(reveal)
    if game.turn is None:
        return " ".join([finding, *_cost(company, game)])
    seat = game.this_round.opener if game.this_round.moves else game.turn
    who, lost = company[seat], -reveal.changes[seat]
    if game.palifico:
        opens = phrase("You open a palifico round."), phrase("{name} opens a palifico round.")
    elif lost == 1 and reveal.changes.count(0) == len(company) - 1:
        both = who.told(
            phrase("You lose a die and open the next round."),
            phrase("{name} loses a die and opens the next round."),
        )
        return f"{finding} {both}"
    else:
        opens = phrase("You open the next round."), phrase("{name} opens the next round.")
    return " ".join([finding, *_cost(company, game), who.told(*opens)])


def winner(company: Company, game: Game) -> str:
    assert game.winner is not None
    return company[game.winner].told(phrase("You win the table!"), phrase("{name} wins the table!"))
