"""The ladder, the rating with its graph, and the calendar."""

from liars_dice.analysis.rating_figures import RATINGS
from liars_dice.app.core.events import Climb, Go, Match
from liars_dice.app.core.progress import profile_of
from liars_dice.app.core.state import State
from liars_dice.app.ladder import calendar, characters
from liars_dice.app.ladder.state import Browsing
from liars_dice.app.locales import _, ngettext, say
from liars_dice.app.store import ladder, rated
from liars_dice.app.store.ladder import RUNGS, Rung
from liars_dice.app.store.profile import Profile
from liars_dice.app.ui import charts
from liars_dice.app.ui import progress_words as words
from liars_dice.app.ui.about_you import the_others
from liars_dice.app.ui.character_words import CHARACTERS
from liars_dice.app.ui.markup import Child, Html, classes, el, join
from liars_dice.app.ui.pieces import button, card, row, unseen
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.app.ui.words import listed
from liars_dice.engine.phrase import phrase
from liars_dice.lab.results import Curves

METHOD = phrase(
    "An estimate, from what your moves gave away and from your rounds with the luck taken out. "
    "Your true strength is within the margin 9 times in 10. Hints, the coach, replays and shared "
    "deals are not rated. A game that you leave can only lower it, until you go back and finish."
)


def _table(rung: Rung) -> str:
    if not rung.others:
        return ngettext(
            "A duel, with {count} die each.", "A duel, with {count} dice each.", rung.dice
        )
    if rung.host not in CHARACTERS:
        return _("The expert at every other seat, and it remembers you.")
    return ngettext(
        "Also at the table: {names}. {count} die each.",
        "Also at the table: {names}. {count} dice each.",
        rung.dice,
        names=listed([say(CHARACTERS[name].name) for name in rung.others]),
    )


def _next_rung(profile: Profile, number: int) -> Html:
    rung = RUNGS[number]
    about = el(
        "div",
        el("small", words.rung_words(number)),
        el("h3", words.host_name(rung)),
        rung.host in CHARACTERS and el("p", say(CHARACTERS[rung.host].line)),
    )
    goal = el("b", _("The goal: {goal}", goal=words.goal_words(rung)))
    return join(
        el("div.host", words.host_portrait(rung), about),
        el("p", goal, " ", _table(rung), id="goal"),
        ladder.tried(profile, rung.host) and el("p.aside", words.tell_words(rung), id="tell"),
        row(button("primary", _("Take your seat"), Climb(number), id="climb")),
    )


def _step(number: int, climbed: int) -> Html:
    rung, passed = RUNGS[number], number < climbed
    face = words.host_portrait(rung), el("small", words.host_name(rung))
    if number > climbed:
        return el("li.ahead", el("span", face, unseen(" " + _("(not reached yet)"))))
    label = join(face, passed and (el("i", "✓", aria_hidden=True), unseen(" " + _("(passed)"))))
    return el(classes("li", next=not passed), button("plain", label, Climb(number)))


def _ladder(profile: Profile) -> Html:
    climbed = ladder.climbed(profile)
    top = el("p", el("b", _("You have climbed the whole ladder")))
    return card(
        _("The ladder"),
        _next_rung(profile, climbed) if climbed < len(RUNGS) else top,
        el("ol.rungs", (_step(number, climbed) for number in range(len(RUNGS)))),
        row(button("", _("The characters, and what they remember"), Go("characters"))),
        id="ladder",
    )


def _rating(profile: Profile) -> Child:
    course = list(rated.ratings(profile).values())
    waiting = any("record" in entry for entry in profile.get("rated", {}).values())
    pending = waiting and el("p", _("Your latest game has yet to be rated."))
    if not course:
        return pending or el("p", _("Finish a game against the characters to get a rating."))
    now = course[-1]
    peer = min(CHARACTERS, key=lambda name: abs(RATINGS[name] - now.value))
    said = ngettext(
        "From {count} rated game. The nearest character is {name}.",
        "From {count} rated games. The nearest character is {name}.",
        len(course),
        name=say(CHARACTERS[peer].name),
    )
    low, high = min(r.value - r.margin for r in course), max(r.value + r.margin for r in course)
    chart: Curves = {
        "kind": "curves",
        "x_label": _("Game"),
        "y_label": _("Rating"),
        "x_range": (1, max(len(course), 5)),
        "y_range": (low, high),
        "series": [
            {"name": _("Rating"), "points": [(n, r.value) for n, r in enumerate(course, 1)]}
        ],
        "band": {
            "name": _("Its margin"),
            "points": [
                (n, r.value - r.margin, r.value + r.margin) for n, r in enumerate(course, 1)
            ],
        },
    }
    described = _("Your rating went from {first} to {last}.", first=course[0].value, last=now.value)
    return (
        el("p.headline", words.rating_words(now), id="rating-now"),
        el("p", said),
        pending,
        len(course) > 1 and charts.draw(chart, described),
    )


def draw(state: State) -> Sheet:
    if state.screen == "characters":
        return characters.draw(state)
    profile, browsing = profile_of(state), state.of(Browsing) or Browsing()
    games = row(
        button("", _("Rated table"), Match()), button("", _("Two-minute duel"), Match(duel=True))
    )
    return page(
        state,
        _("Your progress"),
        _ladder(profile),
        card(_("Your rating"), _rating(profile), games, el("p.aside", say(METHOD)), id="rating"),
        the_others(state),
        calendar.draw(profile, state.now.today, browsing.months_back),
    )
