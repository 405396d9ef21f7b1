"""The way in: the player's games, a new invitation, and a link that is not yet one of them."""

from contextlib import suppress

from liars_dice.app.career import friend_games
from liars_dice.app.career.friend_games import LinkGame
from liars_dice.app.coach.odds.real_table import spell_plan
from liars_dice.app.core.state import State
from liars_dice.app.friends.by_link import events as e
from liars_dice.app.friends.by_link import notes, words
from liars_dice.app.friends.by_link.duel import (
    HOST,
    Duel,
    Refused,
    can_be_played,
    seats_of,
    table_of,
)
from liars_dice.app.friends.by_link.packing import Letter, unpack
from liars_dice.app.friends.by_link.pieces import paste_box, rules_in_full
from liars_dice.app.friends.by_link.requests import OpenGame
from liars_dice.app.friends.by_link.state import Lobby
from liars_dice.app.locales import _
from liars_dice.app.store.plan import Plan
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.moves import move_words
from liars_dice.app.ui.names import company, friend_name
from liars_dice.app.ui.pieces import art, button, card, field, row, segments, select, text_input
from liars_dice.app.ui.ruleset_words import PRESETS, ruleset_title
from liars_dice.app.ui.seats import badge
from liars_dice.app.ui.sharing import name_field
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.app.ui.words import dice_words, lives_words
from liars_dice.engine.rules import CHOICES, Rules, read_rules

MOST_FINISHED = 5


def _game(state: State, game: LinkGame) -> Html:
    said = {"yours": _("Your turn."), "won": _("You won"), "lost": _("You lost the duel")}
    title, about = friend_name(game.friend), said.get(game.standing, _("Waiting for their link"))
    if game.step == 0:
        title = _("Your invitation")
    played = any(friend_games.score(state.journal, game.friend)) and game.step > 0
    score = played and el("small", words.score(state.journal, game.friend))
    name = _("{action}: {title}", action=_("Open"), title=title)
    onward = button(
        "primary" * (game.standing == "yours"), _("Open"), OpenGame(game.id), aria_label=name
    )
    return el("li", el("div", el("b", title), el("small", about), score), onward)


def _games(state: State) -> Child:
    games = friend_games.listed(state.journal)
    shown = games[: sum(not game.over for game in games) + MOST_FINISHED]
    rows = el("ul.games", (_game(state, game) for game in shown))
    return bool(games) and card(_("Your games"), rows, id="link-games")


def _rules(state: State, chosen: Plan) -> Html:
    """The presets, and any house rules that are set up. The number of dice is chosen apart."""

    def undiced(plan: Plan) -> Plan:
        return plan.with_rule("dice", str(Rules.dice))

    set_up = [] if state.plan.problem() else [state.plan.with_rule("interrupts", "off")]
    plans = map(undiced, (*map(Plan, PRESETS), chosen, *set_up))
    titles = {
        spell_plan(p): ruleset_title(p) for p in plans if can_be_played(read_rules(p.spelled()))
    }
    return field(_("Rules"), select(titles, spell_plan(undiced(chosen)), e.ChooseRules()))


def _inviting(state: State, lobby: Lobby) -> Html:
    dice = {str(number): str(number) for number in CHOICES["dice"]}
    choices = el(
        "details",
        el("summary", words.terms(read_rules(lobby.plan.spelled()))),
        _rules(state, lobby.plan),
        segments(_("Dice each"), dice, lobby.plan.spelled()["dice"], e.ChooseDice()),
    )
    return card(
        _("A new duel"),
        el(
            "p",
            _(
                "You take turns by sending each other links, in any chat. "
                "Neither of you can see or choose the other’s dice."
            ),
        ),
        name_field(state),
        choices,
        button("primary", _("Invite a friend"), e.Invite(), id="invite"),
    )


def _invitation(state: State, duel: Duel) -> Child:
    host = friend_name(duel.names[HOST])
    heading = el(
        "section.felt.gathering",
        el("p.faces-round", art("portrait", 0), art("cup", "down"), art("portrait", 1)),
        el("h2", _("{name} invites you to a duel", name=host)),
        el("p", words.terms(duel.rules)),
    )
    how = _(
        "You each hide your dice, and bid on how many of a face there are in all. "
        "After each move, you send a link back."
    )
    accept = button("primary", _("Accept"), e.Accept(), id="accept")
    return heading, el(
        "section.card", el("p", how), name_field(state), accept, rules_in_full(duel.rules)
    )


def _public(duel: Duel) -> Child:
    table, players = table_of(duel), company(seats_of(duel, None))
    counted = lives_words if table.lives else dice_words
    standing = (
        el("li", badge(players, n), el("span.left", counted(left)))
        for n, left in enumerate(table.left)
    )
    current = table.this_round
    bids = (el("li", move_words(players, current, n)) for n in range(len(current.moves)))
    winner = duel.winner
    ended = winner is not None and el("p", _("{name} won", name=players[winner].name))
    return el("ul.games", standing), el("ol.spoken", bids), ended


def _elsewhere(state: State, letter: Letter) -> Child:
    where = _(
        "This browser does not have this game. If it is yours, it is kept where you began it: "
        "perhaps the game on your home screen, another browser, or the one inside a chat app. "
        "Copy the link, and paste it under Friends there."
    )
    link = text_input(words.address(state, letter.text), None, aria_label=_("Text to copy"))
    duel, whole = letter.duel, not letter.left_out
    return (
        card(words.between(duel), whole and _public(duel), id="public"),
        el(
            "section.card",
            el("p", where),
            link,
            row(button("primary", _("Copy the link"), e.CopyLink())),
        ),
        whole and bool(table_of(duel).reveals) and notes.fairness(duel, None),
    )


def _looked_at(state: State, lobby: Lobby) -> Letter | None:
    with suppress(Refused):
        letter = unpack(lobby.link)
        if letter.duel.id.hex() not in friend_games.latest(state.journal):
            return letter
    return None


def draw(state: State) -> Sheet:
    lobby, title = state.of(Lobby) or Lobby(), _("Play by link")
    if (letter := _looked_at(state, lobby)) is None:
        pasting = card(_("Were you sent a link?"), paste_box(state, _("Paste a link here")))
        return page(state, title, _games(state), _inviting(state, lobby), pasting)
    content = _elsewhere(state, letter) if letter.duel.accepted else _invitation(state, letter.duel)
    return page(state, title, content)._replace(place={"link": letter.text})
