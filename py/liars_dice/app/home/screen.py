"""The lines under Play: what it will deal, the game to resume, and the offline copy."""

from liars_dice.app.career import friend_games
from liars_dice.app.career.beforehand import rated_tag
from liars_dice.app.core.events import Go
from liars_dice.app.core.state import State
from liars_dice.app.friends.by_link.requests import OpenGame
from liars_dice.app.home.tiles import tiles
from liars_dice.app.locales import _, ngettext
from liars_dice.app.store.plan import USUAL, Plan, daily_day
from liars_dice.app.ui.dates import date_words
from liars_dice.app.ui.language import suggestion
from liars_dice.app.ui.markup import Child, el, join
from liars_dice.app.ui.names import friend_name
from liars_dice.app.ui.pieces import button
from liars_dice.app.ui.ruleset_words import ruleset_title
from liars_dice.app.ui.sheet import Sheet
from liars_dice.app.ui.words import listed, ordinal
from liars_dice.engine.dealing import normal_seed

MOST_TURNS = 3


def _planned(plan: Plan) -> str:
    if day := daily_day(plan):
        return _("Table of the day, {date}", date=date_words(day))
    if plan == USUAL:
        return _("Three rivals near your level")
    parts = [ruleset_title(plan), ngettext("{count} seat", "{count} seats", len(plan.seats))]
    return " · ".join([*parts, _("a set deal")] if plan.seed else parts)


def _gist(plan: Plan) -> Child:
    """Stands in for the three lines of index.html, under rules of which those are untrue."""
    rules = plan.spelled()
    wild, lives, several = rules["aces"] != "plain", rules["lives"] != "0", rules["loss"] != "one"
    if wild and not lives and not several:
        return None
    if lives:
        stake = _("Everyone keeps their dice, and plays for lives. The last one left wins.")
    elif several:
        stake = _("The further off the bid, the more dice are lost. The last with dice wins.")
    else:
        stake = _("Whoever is wrong loses a die. The last with dice wins.")
    bid = _("“Four fives” means at least four. Nothing is wild.")
    if wild:
        bid = _("“Four fives” means at least four. Ones are wild.")
    lines = (
        (_("Roll in secret."), _("You see only your own dice.")),
        (_("Bid on the whole table."), bid),
        (_("Raise, or call Liar."), stake),
    )
    return el("ol.gist", (el("li", el("b", lead), " ", rest) for lead, rest in lines), id="gist")


def _challenge(state: State) -> Child:
    challenge = friend_games.challenge_for(state.journal, normal_seed(state.plan.seed))
    if challenge is None:
        return None
    name, place = friend_name(challenge.name), ordinal(challenge.place)
    said = _("{name} finished {place} with this deal. Can you do better?", name=name, place=place)
    if challenge.place == 1:
        said = _("{name} won with this deal. Can you?", name=name)
    return el("p.dare", said, id="challenge")


def _games_by_link(state: State) -> Child:
    games = [game for game in friend_games.listed(state.journal) if not game.over]
    yours = [game for game in games if game.standing == "yours"][:MOST_TURNS]
    turns = (
        button(
            "on-felt",
            _("Your turn against {name}", name=friend_name(game.friend)),
            OpenGame(game.id),
        )
        for game in yours
    )
    waiting = [game for game in games if game.standing != "yours"]
    said = _("Waiting for a reply")
    if names := [*dict.fromkeys(friend_name(game.friend) for game in waiting if game.friend)]:
        said = _("Waiting for {names}", names=listed(names[:MOST_TURNS]))
    theirs = bool(waiting) and button("on-felt.quiet", said, Go("friend"))
    return bool(games) and el("div.row.turns", turns, theirs, id="turns")


def draw(state: State) -> Sheet:
    planned = _planned(state.plan)
    if not state.plan.problem():
        planned += f" · {rated_tag(state, state.plan)}"
    offline = {
        "ready": _("Ready to play offline"),
        "failed": _("Not yet saved for playing offline"),
    }
    body = join(
        el(
            "p",
            el("span", _("From your link: {table}", table=planned) if state.linked else planned),
            # The line is there from the start, so that nothing moves when it is filled.
            el("br"),
            el("small", offline.get(state.offline, "\u00a0"), id="offline"),
        ),
        _challenge(state),
        _games_by_link(state),
        state.under_way and button("on-felt", _("Resume your game"), Go("table")),
        suggestion(state),
        _gist(state.plan),
    )
    return Sheet(body, focus=("home-title", ""), tiles=tiles(state.journal, state.now))
