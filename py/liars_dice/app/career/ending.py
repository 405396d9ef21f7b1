"""What the end screen says of the rating and the streak."""

from liars_dice import bots
from liars_dice.app.career import judging, rated, tables, words
from liars_dice.app.career.events import JudgeGames
from liars_dice.app.core.events import Go
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, sentences
from liars_dice.app.store.saves import Save, people
from liars_dice.app.ui.cheer import cheer
from liars_dice.app.ui.markup import Child, el
from liars_dice.app.ui.pieces import button, row


def _what_counted(save: Save, entry: rated.RatedGame) -> str:
    if entry.ending == "finished":
        return words.soundness(entry.form)
    if save.marked("replayed"):
        return _("Only your play before this became a replay counts.")
    if entry.ending == "helped":
        return _("You were behind when you took help, so the play until then counts.")
    if entry.ending == "left":
        return _("You left this game and later took help, so the play until you left counts.")
    return _("Only part of this game counts.")


def _why_unrated(save: Save) -> str:
    if save.marked("replayed"):
        return _("A replay is not rated.")
    if save.marked("unrated"):
        return _("A game with hints or the coach is not rated.")
    if save.marked("daily") and not rated.in_time(save):
        return _("The table of the day is rated only if you begin it on that day.")
    return _("Only fresh deals of the classic game are rated.")


def _rating(state: State, save: Save) -> Child:
    journal, key = state.journal, rated.key_of(save)
    if any(entry.id == key for entry in judging.to_be_rated(journal)):
        if cause := (state.of(judging.JudgeFailed) or judging.JudgeFailed()).cause:
            said = _("This game is kept, but could not be rated yet: {cause}", cause=cause)
            return said, " ", button("plain", _("Try again"), JudgeGames())
        return _("Working out your rating…")
    entry = rated.games(journal).get(key)
    before, after = rated.around(journal, key) if entry else (None, None)
    if entry is None or after is None:
        return _why_unrated(save)
    why = [_what_counted(save, entry)]
    if before is None:
        said = _("Your first rating: about {rating}", rating=after.value)
    else:
        change = f"{after.value - before.value:+}".replace("-", "−")
        said = _("Your rating: {rating} ({change})", rating=after.value, change=change)
        if after.value < before.value and save.game.winner in people(save.game):
            why.append(_("Luck is taken out, so a win can lower it."))
    return el("b", said), el("small", sentences(why))


def rating_line(state: State, save: Save) -> Child:
    cast = any(seat.kind in bots.CHARACTERS for seat in save.game.seats)
    shown = cast or save.marked("daily") or save.marked("ladder")
    return shown and el("p.rated", _rating(state, save), id="rating", role="status")


def streak_line(state: State, save: Save) -> Child:
    """It is cheered when this is the game that has made it longer."""
    streak = tables.streak(state.journal, state.now.today) if save.marked("daily") else 0
    longer = rated.in_time(save) and save.started == state.now.today and not save.marked("replayed")
    link = button("plain", words.streak_words(streak), Go("ladder"), id="streak")
    return streak > 0 and (cheer("flame", link) if longer and streak > 1 else row(link))
