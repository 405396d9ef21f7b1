"""The end screen. For one person it is about them: their place, best call, rating and next step."""

from fractions import Fraction

from liars_dice import bots
from liars_dice.app.core.events import Climb, Export, Go, JudgeGames, NewGame, ReviewSaved
from liars_dice.app.core.progress import profile_of
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, say, sentences
from liars_dice.app.play import events as e
from liars_dice.app.play import verdict
from liars_dice.app.play.progress import Unjudged
from liars_dice.app.play.state import Table
from liars_dice.app.store import days, ladder, rated
from liars_dice.app.store.ladder import RUNGS
from liars_dice.app.store.saves import UNCOUNTED, Save, people
from liars_dice.app.ui import progress_words as words
from liars_dice.app.ui.bot_words import BOTS, bot_title
from liars_dice.app.ui.markup import Child, Html, el, join
from liars_dice.app.ui.names import company_of
from liars_dice.app.ui.pieces import button, row
from liars_dice.app.ui.seats import badge
from liars_dice.app.ui.sharing import share_button
from liars_dice.app.ui.storage_words import MAY_BE_CLEARED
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
        "Your best moment: {name} doubted your {bid} in round {round}, and was wrong.",
        name=company_of(save)[reveal.caller].name,
        bid=bid_words(reveal.bid),
        round=number,
    )


def _best_call(save: Save, you: int) -> str:
    if (best := _boldest_call(save.game, you)) is None:
        return _best_bid(save, you)
    odds, number = best
    reveal = save.game.reveals[number - 1]
    said = _(
        "Your best call: {call} on {name}’s {bid} in round {round}.",
        call=_("Liar") if reveal.call is Call.LIAR else _("Calza"),
        name=company_of(save)[reveal.bidder].name,
        bid=bid_words(reveal.bid),
        round=number,
    )
    how = _("By the basic odds it is right {often}.", often=in_100(odds)) if odds < 1 else ""
    return sentences([said, how])


def _rating(state: State, save: Save) -> Child:
    profile = profile_of(state)
    entry = profile.get("rated", {}).get(save.id, {})
    if "record" in entry:
        if cause := (state.of(Unjudged) or Unjudged()).cause:
            said = _("This game is kept, but could not be rated yet: {cause}", cause=cause)
            return said, " ", button("plain", _("Try again"), JudgeGames())
        return _("Working out your rating…")
    if (around := rated.around(profile, save.id)) and (form := rated.form_in(entry)):
        before, after = around
        if before is None:
            said = _("Your first rating: {rating}", rating=words.rating_words(after))
        else:
            change = f"{after.value - before.value:+}".replace("-", "−")
            said = _(
                "Your rating: {rating} ({change})", rating=words.rating_words(after), change=change
            )
        partly = _("You were behind when you took help, so the play until then counts.")
        why = [partly if form.left else words.soundness(form)]
        if (
            before is not None
            and after.value < before.value
            and save.game.winner in people(save.game)
        ):
            why.append(_("Luck is taken out, so a win can lower it."))
        return el("b", said), el("small", sentences(why))
    if save.marked("replayed"):
        return _("A replay is not rated.")
    if save.marked("unrated"):
        return _("A game with hints or the coach is not rated.")
    return _("Only fresh deals of the classic game are rated.")


def _has_rating_line(save: Save) -> bool:
    cast = any(seat.kind in bots.CHARACTERS for seat in save.game.seats)
    return cast or save.marked("daily") or save.marked("ladder")


def _rung(save: Save, number: int) -> Html:
    rung = RUNGS[number]
    if ladder.passes(save):
        last = number + 1 == len(RUNGS)
        said = (
            _("You have climbed the whole ladder") if last else _("Goal met: on to the next rung")
        )
    elif save.marks & UNCOUNTED:
        said = _("A replay, or a game with help, does not climb the ladder.")
    else:
        said = _("Not yet. The goal: {goal}", goal=words.goal_words(rung))
    told = el("p", el("b", said), el("span", words.tell_words(rung)))
    return el("div.reading-of", words.host_portrait(rung), told, id="rung")


def first_button(table: Table) -> str:
    """The id of the one next step."""
    save, number = table.save, ladder.rung_of(table.save)
    if number is not None:
        return "climb" if ladder.passes(save) else "new-game"
    if save.marked("daily") and not save.marked("replayed"):
        return "share-result"
    if save.marked("fresh") and len(table.people) == 1:
        return "climb" if table.game.winner in table.people else "review"
    return "new-game"


def _steps(state: State, table: Table) -> Html:
    save, first, number = table.save, first_button(table), ladder.rung_of(table.save)
    again = _("New game") if number is None or ladder.passes(save) else _("Try this rung again")
    steps = {
        "new-game": (again, NewGame()),
        "replay": (_("Replay this game"), e.Replay()),
        "review": (_("Review"), ReviewSaved(save.id)),
    }
    if first == "share-result":
        label = _("Share your result") if state.share_sheet else _("Copy your result")
        steps[first] = label, e.Share("result")
    elif first == "review":
        steps[first] = _("Review your play"), ReviewSaved(save.id)
    elif first == "climb" and number is not None and number + 1 < len(RUNGS):
        name = words.host_name(RUNGS[number + 1])
        steps[first] = _("Next rung: {name}", name=name), Climb(number + 1)
    elif first == "climb":
        steps[first] = _("See your progress and the ladder"), Go("ladder")
    if number is not None and first == "climb":
        del steps["new-game"]
    keyed = first if number is not None else "new-game"
    return row(
        button(
            "primary" * (key == first), *steps[key], id=key, data_keys="n" if key == keyed else None
        )
        for key in sorted(steps, key=lambda key: key != first)
    )


def _about_you(state: State, table: Table) -> Html:
    game, save, [you] = table.game, table.save, table.people
    heading = verdict.winner(company_of(save), game)
    if game.winner != you:
        place = ordinal(places(game)[you])
        heading = _("You finished {place} of {seats}", place=place, seats=len(game.seats))
    number = ladder.rung_of(save)
    streak = days.streak(profile_of(state), state.now.today) if save.marked("daily") else 0
    return join(
        el("h2", heading, id="outcome"),
        number is not None and _rung(save, number),
        _has_rating_line(save) and el("p.rated", _rating(state, save), id="rating", role="status"),
        el("p", _best_call(save, you), id="best-call"),
        streak > 0 and row(button("plain", words.streak_words(streak), Go("ladder"), id="streak")),
    )


def panel(state: State, table: Table) -> Html:
    game, save, company = table.game, table.save, company_of(table.save)
    standings = []
    for place, seat in sorted((place, seat) for seat, place in enumerate(places(game))):
        kind = game.seats[seat].kind
        style = el("small", kind in BOTS and bot_title(kind))
        standings.append(el("li", el("b", ordinal(place)), badge(company, seat), style))
    reminded = state.remembered.get("reminded", "").partition(" ")[2]
    reminder = el("p", say(MAY_BE_CLEARED), " ", button("plain", _("Export"), Export()), id="keep")
    alone = len(table.people) == 1
    shares_result = save.marked("daily") and first_button(table) != "share-result"
    return join(
        _about_you(state, table)
        if alone
        else el("h2", verdict.winner(company, game), id="outcome"),
        _steps(state, table),
        el("p", verdict.verdict(company, game), id="sentence"),
        el("ol.standings", standings),
        row(
            shares_result and share_button(state, "result", e.Share("result")),
            game.setup.hands is None and share_button(state, "deal", e.Share("deal")),
            share_button(state, "game", e.Share("game")),
        ),
        not state.lasting and reminded == save.id and reminder,
    )
