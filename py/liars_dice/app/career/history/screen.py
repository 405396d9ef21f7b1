"""Past games, what they add up to, and moving them between devices."""

from collections import Counter

from liars_dice.app.career.about_you import about_you
from liars_dice.app.career.history import archive
from liars_dice.app.career.history import events as e
from liars_dice.app.career.history.ledger import Ledger
from liars_dice.app.career.history.state import History
from liars_dice.app.career.history.words import MAY_BE_CLEARED
from liars_dice.app.career.rows import Row
from liars_dice.app.coach.review.requests import ReviewSaved
from liars_dice.app.core.events import Export, Play, Resume
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, figure, ngettext, say
from liars_dice.app.store.saves import Mark
from liars_dice.app.ui import charts
from liars_dice.app.ui.bot_words import bot_title
from liars_dice.app.ui.dates import date_words
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.names import company
from liars_dice.app.ui.pieces import button, card, field, figures, grid, progress, row, sends
from liars_dice.app.ui.sheet import Sheet
from liars_dice.app.ui.words import ordinal, series
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.setup import PERSON
from liars_dice.lab.results import Bars
from liars_dice.lab.statistics import band

PAGE = 15
MARKS: dict[Mark, Phrase] = {
    "replayed": phrase("Replay"),
    "daily": phrase("Table of the day"),
    "ladder": phrase("Ladder"),
    "guided": phrase("Guided"),
    "imported": phrase("Shared"),
    "unrated": phrase("Unrated"),
}
METHOD = phrase(
    "Counted from your games against bots that you won or were knocked out of, leaving out "
    "replayed, guided, shared and unrated ones. A bluff is a bid that was less likely than not "
    "from your seat; it worked unless it was caught."
)


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "–"


def _faces(name: str, counts: list[int]) -> Html:
    low, high = band(sum(counts), 1 / 6)
    chart: Bars = {
        "kind": "bars",
        "x_label": _("Face"),
        "y_label": _("Dice"),
        "labels": list("123456"),
        "series": [{"name": name, "values": counts}],
        "expected": [sum(counts) / 6] * 6,
        "low": [low] * 6,
        "high": [high] * 6,
    }
    values = series(counts)
    return charts.draw(chart, _("{dice}, from ones to sixes: {counts}", dice=name, counts=values))


def _statistics(state: State, book: Ledger) -> Child:
    (won, games), (right, calls), (worked, bluffs) = book.wins, book.calls, book.bluffs
    captions = (
        ngettext("{won:,} of {count:,} game won", "{won:,} of {count:,} games won", games, won=won),
        ngettext(
            "{right:,} of {count:,} call right",
            "{right:,} of {count:,} calls right",
            calls,
            right=right,
        ),
        ngettext(
            "{worked:,} of {count:,} bluff worked",
            "{worked:,} of {count:,} bluffs worked",
            bluffs,
            worked=worked,
        ),
    )
    shares = _share(won, games), _share(right, calls), _share(worked, bluffs)
    ranked = sorted(book.by_opponent.items(), key=lambda item: -item[1][1])
    rivals = ((bot_title(kind), figure(n), _share(wins, n)) for kind, (wins, n) in ranked)
    return card(
        _("Your record"),
        figures(zip(captions, shares, strict=True)),
        grid((_("At a table with"), _("Games"), _("You won")), rivals),
        el("p.aside", say(METHOD)),
        id="record",
    )


def _dealt(book: Ledger) -> Html:
    yours = _faces(_("Dealt to you"), book.your_faces)
    theirs = _faces(_("Dealt to the bots"), book.their_faces)
    heading = el("summary", _("The dice dealt"))
    return el("section.card", el("details", heading, el("div.columns", yours, theirs)), id="dealt")


def _result(game: Row) -> str:
    own = not game.marked("imported")
    if own and game.place == 1:
        return _("You won")
    if own and game.place and len(game.seats) == 2:
        return _("You lost the duel")
    if own and game.place:
        return _("{place} of {seats}", place=ordinal(game.place), seats=len(game.seats))
    if game.winner is None:
        return _("In round {number}", number=game.rounds)
    return _("{name} won", name=company(game.seats, own, game.marked("mixed"))[game.winner].name)


def _game(game: Row) -> Html:
    result = _result(game)
    kinds = Counter(bot_title(seat.kind) for seat in game.seats if seat.kind != PERSON)
    named = (f"{count} × {title}" if count > 1 else title for title, count in kinds.items())
    against = series(named) or _("People only")
    if game.marked("mixed") and not game.decided:
        against = _("Mixed table")
    tags = (el("span.tag", say(text)) for mark, text in MARKS.items() if game.marked(mark))
    # Reviewing one's own unfinished game would show the hands that are still in play.
    if game.decided or game.marked("imported") or game.marked("written"):
        label = _("Review: {result}, {date}", result=result, date=date_words(game.started))
        action = button("", _("Review"), ReviewSaved(game.id), aria_label=label)
    else:
        label = _("Resume: {result}, {date}", result=result, date=date_words(game.started))
        action = button("", _("Resume"), Resume(game.id), aria_label=label)
    about = el("small", f"{date_words(game.started)} · {against}")
    return el("li", el("div", el("b", result), " ", tags, about), action)


def _games(book: Ledger, wanted: int) -> Html:
    if not book.rows:
        empty = el("p", _("Every game is saved here, move by move, on this device alone."))
        return card(_("No games yet"), empty, row(button("primary", _("Play"), Play())))
    last = (len(book.rows) - 1) // PAGE
    at = min(wanted, last)
    turning = last > 0 and row(
        button("", _("Newer"), e.TurnPage(max(at - 1, 0)), aria_disabled=at == 0),
        el("span", _("Page {page} of {pages}", page=at + 1, pages=last + 1), role="status"),
        button("", _("Older"), e.TurnPage(min(at + 1, last)), aria_disabled=at == last),
    )
    heading = ngettext("{count:,} game", "{count:,} games", len(book.rows))
    shown = map(_game, book.rows[at * PAGE : (at + 1) * PAGE])
    return card(heading, el("ul.games", shown), turning, id="games")


def _moving(state: State, history: History, book: Ledger) -> Html:
    damaged = ngettext(
        "{count:,} save could not be read. An export includes it, untouched.",
        "{count:,} saves could not be read. An export includes them, untouched.",
        book.unreadable,
    )
    file = el("input.unseen", type="file", data_limit=archive.MAX_SIZE, **sends(e.OpenFile()))
    pasted = el("textarea", history.pasted, rows=3, spellcheck="false", **sends(e.Paste()))
    return card(
        _("Export and import"),
        book.unreadable > 0 and el("p.problem", damaged),
        bool(book.rows) and not state.lasting and el("p.aside", say(MAY_BE_CLEARED)),
        row(
            button("", _("Export everything"), Export()),
            el("label.button", _("Import a file"), file),
        ),
        history.progress is not None and progress(_("Progress of the import"), history.progress),
        field(_("Or paste a game’s record or link"), pasted),
        row(button("", _("Open what I pasted"), e.OpenPasted())),
        id="moving",
    )


def draw(state: State) -> Sheet:
    history = state.of(History) or History()
    content: Child = el("p", _("Reading your games…"))
    if book := history.ledger:
        content = (
            book.wins[1] > 0 and _statistics(state, book),
            _games(book, history.page),
            book.wins[1] > 0 and _dealt(book),
            _moving(state, history, book),
        )
    return about_you(state, content)._replace(place={"page": str(history.page)})
