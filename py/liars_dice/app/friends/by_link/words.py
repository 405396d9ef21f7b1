"""What is said of a game by link."""

from liars_dice.app.career import friend_games
from liars_dice.app.core.state import State
from liars_dice.app.friends.by_link.duel import GUEST, HOST, Duel, seats_of, table_of
from liars_dice.app.friends.by_link.packing import pack
from liars_dice.app.friends.by_link.side import Side
from liars_dice.app.locales import _
from liars_dice.app.store.journal import Journal
from liars_dice.app.store.plan import plan_of
from liars_dice.app.ui.names import company, friend_name
from liars_dice.app.ui.ruleset_words import ruleset_title
from liars_dice.app.ui.words import dice_words
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import phrase
from liars_dice.engine.rules import Rules

UNKEPT = phrase(
    "This browser is not keeping your progress, so a game by link would be lost. Make room, or "
    "leave the private window."
)


def address(state: State, packed: str) -> str:
    return f"{state.address}#friend={packed}"


def message(state: State, side: Side) -> str:
    """Every move has the same line, so that a chat's preview gives nothing away."""
    line = _("Your turn in our game of Liar’s Dice:")
    if not side.duel.accepted:
        line = _("Play me at Liar’s Dice! Open this link to accept:")
    return f"🎲 {line}\n{address(state, pack(side.duel))}"


def status(side: Side) -> str:
    """While there is a link to send."""
    duel, name = side.duel, friend_name(side.friend)
    if duel.resigned is not None:
        return (
            _("You have resigned.")
            if duel.resigned == side.seat
            else _("{name} has resigned.", name=name)
        )
    if not duel.accepted:
        return _("Send this invitation to one friend.")
    if not duel.dealt:
        return _("Send this back. Your dice come with the reply.")
    if table_of(duel).called:
        return _("Send your call. The cups lift with the reply.")
    if not table_of(duel).this_round.moves:
        return _("Send this, so that {name} can open.", name=name)
    return _("Send your bid to {name}.", name=name)


def terms(rules: Rules) -> str:
    """The ruleset, with the number of dice apart from any house rules."""
    plan = plan_of(Game.start(rules, seed="any")).with_rule("dice", str(Rules.dice))
    return _("{rules}, {dice} each", rules=ruleset_title(plan), dice=dice_words(rules.dice))


def between(duel: Duel) -> str:
    players = company(seats_of(duel, None))
    return _(
        "A game between {host} and {guest}", host=players[HOST].name, guest=players[GUEST].name
    )


def score(journal: Journal, friend: str) -> str:
    won, lost = friend_games.score(journal, friend)
    return _("You {won}, {name} {lost}", won=won, lost=lost, name=friend_name(friend))
