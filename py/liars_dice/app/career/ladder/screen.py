"""The ladder, the rating with its graph, and the calendar."""

from liars_dice.analysis.rating_figures import RATINGS
from liars_dice.app.career import judging, rated
from liars_dice.app.career.about_you import about_you
from liars_dice.app.career.beforehand import rated_tag
from liars_dice.app.career.events import Match
from liars_dice.app.career.ladder import calendar, characters, rungs, words
from liars_dice.app.career.ladder.browsing import ClimbForAStar
from liars_dice.app.career.ladder.events import Climb
from liars_dice.app.career.ladder.rungs import FIRST_STAR, RUNGS, Rung
from liars_dice.app.career.ladder.state import Browsing
from liars_dice.app.core.events import Go, Set
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, ngettext, say
from liars_dice.app.store.journal import Journal
from liars_dice.app.ui import charts
from liars_dice.app.ui.character_words import CHARACTERS
from liars_dice.app.ui.markup import Child, Html, classes, el, join
from liars_dice.app.ui.pieces import button, card, row, unseen
from liars_dice.app.ui.sheet import Sheet
from liars_dice.app.ui.voices import VOICES
from liars_dice.app.ui.words import listed
from liars_dice.engine.phrase import phrase
from liars_dice.lab.results import Curves

MOST_POINTS = 200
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


def _next_rung(state: State, number: int) -> Html:
    rung, coached = RUNGS[number], state.settings.coach == "on"
    place = _("Rung {number} of {rungs}", number=number + 1, rungs=len(RUNGS))
    about = el(
        "div",
        el("small", f"{place} · {rated_tag(state, rung.plan)}"),
        el("h3", words.host_name(rung)),
        rung.host in CHARACTERS and el("p", say(CHARACTERS[rung.host].line)),
    )
    goal = el("b", _("The goal: {goal}", goal=words.goal_words(rung)))
    return join(
        el("div.host", words.host_portrait(rung), about),
        rung.host in VOICES and el("p.greeting", el("q", say(VOICES[rung.host].greeting))),
        el("p", goal, " ", _table(rung), id="goal"),
        rungs.tried(state.journal, rung.host) and el("p.aside", words.tell_words(rung), id="tell"),
        coached and el("p.problem", say(words.COACH_IS_ON), id="coached"),
        row(
            button("primary", _("Take your seat"), Climb(number), id="climb"),
            coached and button("", _("Turn the coach off"), Set("coach", "off")),
        ),
    )


def _step(number: int, climbed: int, starred: set[str]) -> Html:
    rung, passed = RUNGS[number], number < climbed
    face = words.host_portrait(rung), el("small", words.host_name(rung))
    if number > climbed:
        return el("li.ahead", el("span", face, unseen(" " + _("(not reached yet)"))))
    mark = el("i", "✓", aria_hidden=True), unseen(" " + _("(passed)"))
    if rung.host in starred:
        mark = el("i.star", "★", aria_hidden=True), unseen(" " + _("(passed with no odds on show)"))
    label = join(face, passed and mark)
    return el(classes("li", next=not passed), button("plain", label, Climb(number)))


def _stars(climbed: int, starred: set[str]) -> Html:
    """It offers the lowest upper rung that is passed and has no star."""
    upper = range(FIRST_STAR, len(RUNGS))
    wanting = [number for number in upper if RUNGS[number].host not in starred]
    score = _("Stars: {number} of {total}.", number=len(upper) - len(wanting), total=len(upper))
    how = bool(wanting) and _(
        "From {name} up, pass a rung with the odds off for the whole game to earn its star.",
        name=words.host_name(RUNGS[FIRST_STAR]),
    )
    offer = [
        button(
            "",
            _("Turn the odds off and play {name}", name=words.host_name(RUNGS[number])),
            ClimbForAStar(number),
        )
        for number in wanting[:1]
        if number < climbed
    ]
    return join(el("p", el("b", score), " ", how, id="stars"), map(row, offer))


def _ladder(state: State) -> Html:
    climbed, starred = rungs.climbed(state.journal), rungs.starred(state.journal)
    top = el("p", el("b", _("You have climbed the whole ladder")))
    return card(
        _("The ladder"),
        _next_rung(state, climbed) if climbed < len(RUNGS) else top,
        el("ol.rungs", (_step(number, climbed, starred) for number in range(len(RUNGS)))),
        climbed >= FIRST_STAR and _stars(climbed, starred),
        row(button("", _("The characters, and what they remember"), Go("characters"))),
        id="ladder",
    )


def _rating(journal: Journal) -> Child:
    now, games = rated.latest(journal), len(rated.games(journal))
    waiting = bool(judging.to_be_rated(journal))
    pending = waiting and el("p", _("Your latest game has yet to be rated."))
    if now is None:
        return pending or el("p", _("Finish a game against the characters to get a rating."))
    peer = say(CHARACTERS[min(CHARACTERS, key=lambda name: abs(RATINGS[name] - now.value))].name)
    said = ngettext(
        "From {count} rated game. The nearest character is {name}.",
        "From {count} rated games. The nearest character is {name}.",
        games,
        name=peer,
    )
    whole = rated.course(journal)
    course = [*whole[: -1 : len(whole) // MOST_POINTS + 1], (games, now)]
    described = _(
        "Your rating went from {first} to {last}.", first=course[0][1].value, last=now.value
    )
    if rated.FORGOTTEN.read(journal):
        said = ngettext(
            "From your latest rated game. The nearest character is {name}.",
            "From your latest {count} rated games. The nearest character is {name}.",
            games,
            name=peer,
        )
        described = _("Your rating, worked out from those games alone.")
    band = [(number, r.value - r.margin, r.value + r.margin) for number, r in course]
    chart: Curves = {
        "kind": "curves",
        "x_label": _("Game"),
        "y_label": _("Rating"),
        "x_range": (1, max(games, 5)),
        "y_range": (min(low for _n, low, _high in band), max(high for *_rest, high in band)),
        "series": [{"name": _("Rating"), "points": [(number, r.value) for number, r in course]}],
        "band": {"name": _("Its margin"), "points": [*band]},
    }
    return (
        el("p.headline", now.value, id="rating-now"),
        el("p", said),
        pending,
        len(course) > 1 and charts.draw(chart, described),
    )


def _method(journal: Journal) -> Html:
    now = rated.latest(journal)
    exact = now and el("b", _("{rating} ± {margin}", rating=now.value, margin=now.margin))
    about = el("p", exact and (exact, el("br")), say(METHOD))
    return el("details", el("summary", _("How sure is it?")), about, id="margin")


def draw(state: State) -> Sheet:
    if state.screen == "characters":
        return characters.draw(state)
    journal, browsing = state.journal, state.of(Browsing) or Browsing()
    games = row(
        button("", _("Rated table"), Match()), button("", _("Two-minute duel"), Match(duel=True))
    )
    return about_you(
        state,
        _ladder(state),
        card(_("Your rating"), _rating(journal), games, _method(journal), id="rating"),
        calendar.draw(journal, state.now.today, browsing.months_back),
    )
