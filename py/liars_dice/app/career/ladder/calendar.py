"""A month of tables of the day."""

from datetime import date, timedelta

from liars_dice.app.career import tables
from liars_dice.app.career.ladder.browsing import SitToday, TurnMonth
from liars_dice.app.career.words import streak_words
from liars_dice.app.locales import _
from liars_dice.app.store.journal import Journal
from liars_dice.app.ui.dates import month_words, weekday_words
from liars_dice.app.ui.markup import Html, classes, el
from liars_dice.app.ui.pieces import button, card, row, unseen
from liars_dice.app.ui.words import ordinal


def _day(journal: Journal, day: date, today: date) -> Html:
    place = tables.places(journal).get(day.isoformat())
    return el(
        classes("td", played=place, won=place == 1),
        el("small", day.day),
        place and (unseen(": "), el("b", ordinal(place))),
        aria_current="date" if day == today else None,
    )


def _month(journal: Journal, first: date, today: date) -> Html:
    monday = first - timedelta(first.weekday())
    weeks = [[monday + timedelta(7 * week + n) for n in range(7)] for week in range(6)]
    rows = (
        el("tr", (_day(journal, d, today) if d.month == first.month else el("td") for d in week))
        for week in weeks
        if any(day.month == first.month for day in week)
    )
    head = el("tr", (el("th", weekday_words(n), scope="col") for n in range(7)))
    return el("table.calendar", el("thead", head), el("tbody", rows), aria_labelledby="month")


def draw(journal: Journal, day: str, back: int) -> Html:
    today = date.fromisoformat(day)
    year, month = divmod(12 * today.year + today.month - 1 - back, 12)
    first, streak = date(year, month + 1, 1), tables.streak(journal, day)
    earlier = any(played < first.isoformat() for played in tables.places(journal))

    def turner(sign: str, label: str, by: int, usable: bool) -> Html:
        event = TurnMonth(back + by * usable)
        return button("square", sign, event, aria_label=label, aria_disabled=not usable)

    done = day in tables.places(journal)
    return card(
        _("Table of the day"),
        row(
            el("p", streak_words(streak) if streak else _("No streak yet."), id="streak"),
            button("", _("See today’s result") if done else _("Sit down today"), SitToday()),
        ),
        el(
            "div.month",
            turner("‹", _("The month before"), 1, earlier),
            el("h3", month_words(year, month + 1), id="month"),
            turner("›", _("The month after"), -1, back > 0),
        ),
        _month(journal, first, today),
        id="days",
    )
