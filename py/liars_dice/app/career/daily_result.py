"""The table of the day, as a message to send. It gives away no die, no bid and no rival's fate."""

from liars_dice.app.career import rated, tables
from liars_dice.app.career.words import soundness, streak_words
from liars_dice.app.locales import _, ngettext, sentences
from liars_dice.app.store.journal import Journal
from liars_dice.app.store.plan import day_of
from liars_dice.app.store.saves import Save
from liars_dice.app.ui.words import dice_words, ordinal
from liars_dice.engine.reveal import Reveal
from liars_dice.engine.standings import places

WON, LOST, WATCHED = "🟩", "🟥", "⬜"


def _square(reveal: Reveal) -> str:
    if reveal.changes[0] < 0:
        return LOST
    return WON if 0 in (reveal.caller, reveal.challenged) else WATCHED


def _headline(save: Save, lasted: int) -> str:
    game = save.game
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
    return sentences(["🎲", said, _("This was a replay.") if save.marked("replayed") else ""])


def daily_result(journal: Journal, save: Save) -> str:
    squares = "".join(_square(reveal) for reveal in save.game.reveals if reveal.hands[0])
    score = _(
        "Rounds won: {won}. Rounds lost: {lost}.", won=squares.count(WON), lost=squares.count(LOST)
    )
    lines = [_headline(save, len(squares)), squares, score]
    if save.marked("unrated"):
        lines.append(_("Played with the expert’s help."))
    elif entry := rated.games(journal).get(rated.key_of(save)):
        lines.append(soundness(entry.form))
    if rated.in_time(save) and (length := tables.streak(journal, save.started)) > 1:
        lines.append(streak_words(length))
    return "\n".join(lines)
