"""The end screen. It says who won and offers one next step, and the rest is quiet."""

from fractions import Fraction

from liars_dice.app.career import ending, friend_games
from liars_dice.app.career.history.words import MAY_BE_CLEARED
from liars_dice.app.career.ladder import at_the_table
from liars_dice.app.coach.review.requests import ReviewSaved
from liars_dice.app.core.events import Export, Go
from liars_dice.app.core.messages import Event
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, say, sentences
from liars_dice.app.play import events as e
from liars_dice.app.play import verdict
from liars_dice.app.play.state import Table
from liars_dice.app.store.saves import Save
from liars_dice.app.ui.bot_words import BOTS, bot_title
from liars_dice.app.ui.cheer import cheer
from liars_dice.app.ui.markup import Html, el, join
from liars_dice.app.ui.names import company_of, friend_name
from liars_dice.app.ui.pieces import button, row
from liars_dice.app.ui.seats import badge
from liars_dice.app.ui.sharing import share_button
from liars_dice.app.ui.words import bid_words, in_100, ordinal
from liars_dice.engine.bids import Call
from liars_dice.engine.game import Game, positions
from liars_dice.engine.odds import chance
from liars_dice.engine.standings import places


def _boldest_call(game: Game, you: int) -> tuple[Fraction, int] | None:
    """The right call on a bid that the basic odds liked least: that chance, and its round."""
    right = []
    for before, (seat, call) in zip(positions(game), game.moves, strict=False):
        if seat == you and isinstance(call, Call):
            reveal, exactly = game.reveals[before.round - 1], call is Call.CALZA
            if reveal.caller_was_right and reveal.passer is None:
                odds = chance(before.view(you), reveal.bid, exactly=exactly)
                right.append((odds if exactly else 1 - odds, before.round))
    return min(right, default=None)


def _best_bid(save: Save, you: int) -> str:
    """For a game with no right call: the highest of the player's bids that stood up to one."""
    reveals = enumerate(save.game.reveals, 1)
    held = [
        (reveal.bid.quantity, number, reveal)
        for number, reveal in reveals
        if reveal.bidder == you and reveal.passer is None and not reveal.caller_was_right
    ]
    if not held:
        return _("No call went your way this time.")
    _quantity, number, reveal = max(held, key=lambda each: each[:2])
    return _(
        "{name} doubted your {bid} in round {round}, and was wrong.",
        name=company_of(save)[reveal.caller].name,
        bid=bid_words(reveal.bid, save.game.rules),
        round=number,
    )


def _best_call(save: Save, you: int, priced: bool) -> str:
    """It says what happened, and leaves it to the review to say whether that was wise."""
    if (best := _boldest_call(save.game, you)) is None:
        return _best_bid(save, you)
    odds, number = best
    reveal = save.game.reveals[number - 1]
    said = _(
        "Your longest shot that came off: {call} on {name}’s {bid} in round {round}.",
        call=_("Liar") if reveal.call is Call.LIAR else _("Calza"),
        name=company_of(save)[reveal.bidder].name,
        bid=bid_words(reveal.bid, save.game.rules),
        round=number,
    )
    how = (
        _("By the basic odds it is right {often}.", often=in_100(odds))
        if priced and odds < 1
        else ""
    )
    return sentences([said, how])


def first_button(state: State, table: Table) -> str:
    """The id of the one next step."""
    save = table.save
    if friend_games.answered_by(state.journal, save):
        return "compare"
    if save.marked("ladder"):
        return "new-game" if at_the_table.again(save) else "climb"
    if save.marked("daily") and not save.marked("replayed"):
        return "share-result"
    if save.marked("fresh") and len(table.people) == 1:
        return "climb" if table.game.winner in table.people else "review"
    return "new-game"


def _steps(state: State, table: Table) -> Html:
    """One is the next step, and the others are quiet."""
    save, first = table.save, first_button(state, table)
    steps: dict[str, tuple[str, Event]] = {
        "new-game": (at_the_table.again(save) or _("New game"), e.NewGame()),
        "replay": (_("Replay this game"), e.Replay()),
        "review": (_("Review"), ReviewSaved(save.id)),
    }
    if first == "share-result":
        label = _("Share your result") if state.share_sheet else _("Copy your result")
        steps[first] = label, e.Share("result")
    elif challenge := friend_games.answered_by(state.journal, save):
        steps[first] = _("Compare with {name}", name=friend_name(challenge.name)), Go("compare")
    elif first == "review":
        steps[first] = _("Review your play"), ReviewSaved(save.id)
    elif first == "climb":
        steps[first] = at_the_table.onward(save)
    if save.marked("ladder") and first == "climb":
        del steps["new-game"]
    keyed = first if save.marked("ladder") else "new-game"

    def step(style: str, key: str) -> Html:
        return button(style, *steps[key], id=key, data_keys="n" if key == keyed else None)

    others = (step("plain", key) for key in steps if key != first)
    return join(row(step("primary", first)), el("div.row.quiet", others))


def heading(table: Table) -> Html:
    game, people = table.game, table.people
    said = verdict.winner(company_of(table.save), game)
    if game.winner in people:
        return cheer("crown", el("h2", said, id="outcome"))
    if len(people) == 1 and len(game.seats) == 2:
        said = _("{name} wins the duel", name=company_of(table.save)[1 - people[0]].name)
    elif len(people) == 1:
        place = ordinal(places(game)[people[0]])
        said = _("You finished {place} of {seats}", place=place, seats=len(game.seats))
    return el("h2", said, id="outcome")


def _standings(table: Table) -> Html | None:
    game, company = table.game, company_of(table.save)
    ranked = sorted((place, seat) for seat, place in enumerate(places(game)))
    kinds = [seat.kind in BOTS and bot_title(seat.kind) for seat in game.seats]
    if len(ranked) == 2 and not table.save.marked("mixed"):
        return None
    rows = (
        el("li", el("b", ordinal(place)), badge(company, seat), el("small", kinds[seat]))
        for place, seat in ranked
    )
    return el("ol.standings", rows)


def _how_it_went(state: State, table: Table) -> Html:
    save, people = table.save, table.people
    return el(
        "details",
        el("summary", _("How it went")),
        el("p", verdict.verdict(company_of(save), save.game), id="sentence"),
        len(people) == 1
        and el("p", _best_call(save, people[0], state.settings.priced), id="best-call"),
        at_the_table.tell_read(save),
        _standings(table),
        id="how-it-went",
    )


def panel(state: State, table: Table) -> Html:
    save = table.save
    reminded = state.remembered.get("reminded", "").partition(" ")[2]
    reminder = el("p", say(MAY_BE_CLEARED), " ", button("plain", _("Export"), Export()), id="keep")
    shares_result = save.marked("daily") and first_button(state, table) != "share-result"
    about_you = len(table.people) == 1 and (
        at_the_table.outcome(save),
        ending.streak_line(state, save),
        ending.rating_line(state, save),
    )
    shares = el(
        "div.row.quiet",
        shares_result and share_button(state, "result", e.Share("result")),
        save.game.setup.hands is None and share_button(state, "deal", e.Share("deal")),
        share_button(state, "game", e.Share("game")),
    )
    return join(
        heading(table),
        about_you,
        _steps(state, table),
        shares,
        _how_it_went(state, table),
        not state.lasting and reminded == save.id and reminder,
    )
