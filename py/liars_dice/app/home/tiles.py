"""What the first screen's tiles say of the player, once there is something to say."""

from liars_dice.app.career import rated, tables
from liars_dice.app.career.ladder import rungs
from liars_dice.app.career.ladder.words import host_name, host_portrait
from liars_dice.app.career.words import streak_words
from liars_dice.app.core.state import Moment
from liars_dice.app.learn.puzzles import answers
from liars_dice.app.locales import _
from liars_dice.app.store.journal import Journal
from liars_dice.app.ui.markup import Html, el, join
from liars_dice.app.ui.words import ordinal


def _lines(*lines: object) -> Html:
    return join(
        (number > 0 and el("br"), str(line)) for number, line in enumerate(filter(None, lines))
    )


def _day(journal: Journal, today: str) -> Html:
    place, streak = tables.places(journal).get(today), tables.streak(journal, today)
    if place:
        done = _("✓ Done: {place}", place=ordinal(place))
        return _lines(done, streak and streak_words(streak))
    return _lines(_("Not played yet"), streak_words(streak)) if streak else Html()


def _puzzles(journal: Journal, now: Moment) -> Html:
    if not (marks := answers.marks(journal, now.today, now.ms)):
        return Html()
    return _lines(
        _("Solved today: {solved} of {tried}", solved=marks.count(True), tried=len(marks))
    )


def _progress(journal: Journal) -> Html:
    rating, climbed = rated.latest(journal), rungs.climbed(journal)
    rung = rungs.RUNGS[min(climbed, len(rungs.RUNGS) - 1)]
    onward = _("You have climbed the whole ladder")
    if climbed < len(rungs.RUNGS):
        onward = _("Next: {name}", name=host_name(rung))
    standing = rating and _("Your rating: {rating}", rating=rating.value)
    return join(host_portrait(rung), _lines(onward, standing))


def tiles(journal: Journal, now: Moment) -> dict[str, Html]:
    return {
        "day-tile": _day(journal, now.today),
        "puzzle-tile": _puzzles(journal, now),
        "progress-tile": _progress(journal),
    }
