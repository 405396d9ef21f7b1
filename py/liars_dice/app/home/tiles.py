"""What the first screen's tiles say of the player, once there is something to say."""

from liars_dice.app.locales import _
from liars_dice.app.store import days, ladder, rated
from liars_dice.app.store.profile import Profile
from liars_dice.app.ui.markup import Html, el, join
from liars_dice.app.ui.progress_words import host_name, rating_words, streak_words
from liars_dice.app.ui.words import ordinal


def _lines(*lines: object) -> Html:
    return join(
        (number > 0 and el("br"), str(line)) for number, line in enumerate(filter(None, lines))
    )


def _day(profile: Profile, today: str) -> Html:
    place, streak = days.place_on(profile, today), days.streak(profile, today)
    if place:
        done = _("✓ Done: {place}", place=ordinal(place))
        return _lines(done, streak and streak_words(streak))
    return _lines(_("Not played yet"), streak_words(streak)) if streak else Html()


def _puzzles(profile: Profile, today: str) -> Html:
    marks = profile.get("days", {}).get(today, {}).get("marks")
    if not isinstance(marks, list) or not marks:
        return Html()
    return _lines(
        _("Solved today: {solved} of {tried}", solved=marks.count(True), tried=len(marks))
    )


def _progress(profile: Profile) -> Html:
    rating, climbed = rated.latest(profile), ladder.climbed(profile)
    if not rating and not climbed:
        return Html()
    onward = _("You have climbed the whole ladder")
    if climbed < len(ladder.RUNGS):
        onward = _("Next on the ladder: {name}", name=host_name(ladder.RUNGS[climbed]))
    return _lines(rating and _("Rating: {rating}", rating=rating_words(rating)), onward)


def tiles(profile: Profile, today: str) -> dict[str, Html]:
    return {
        "day-tile": _day(profile, today),
        "puzzle-tile": _puzzles(profile, today),
        "progress-tile": _progress(profile),
    }
