"""The ways into the puzzles, and one puzzle with its why."""

from liars_dice.analysis.puzzles import THEMES
from liars_dice.analysis.results import Puzzle
from liars_dice.app.coach import advice, position, reasons
from liars_dice.app.coach.odds.requests import board_button
from liars_dice.app.core.events import Go
from liars_dice.app.core.state import State
from liars_dice.app.learn.lessons.contents import contents
from liars_dice.app.learn.puzzles import answers, places, words
from liars_dice.app.learn.puzzles import events as e
from liars_dice.app.learn.puzzles.answers import RUN
from liars_dice.app.learn.puzzles.standing import standing_in
from liars_dice.app.learn.puzzles.state import Puzzles, Sitting
from liars_dice.app.locales import _, ngettext, say
from liars_dice.app.store.plan import plan_of
from liars_dice.app.store.saves import people
from liars_dice.app.ui.cheer import cheer
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.moves import move_chip
from liars_dice.app.ui.names import Company, company
from liars_dice.app.ui.pieces import button, card, figures, problem, row
from liars_dice.app.ui.ruleset_words import ruleset_title
from liars_dice.app.ui.sharing import share_button
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.engine.game import Game
from liars_dice.engine.view import action_from_data


def _today(state: State) -> Html:
    marks = answers.marks(state.journal, state.now.today, state.now.ms)
    streak = standing_in(state.journal).streak(state.now.today)
    solved = _("{solved} of {total}", solved=sum(marks), total=len(marks) or RUN)
    days = ngettext("day running", "days running", streak)
    done = len(marks) == RUN
    start = button("primary", _("Carry on") if marks else _("Start"), e.Begin("daily"))
    return card(
        _("Today’s five"),
        el("p", _("There are five more tomorrow.") if done else _("The same for everyone.")),
        bool(marks or streak) and figures([(_("solved today"), solved), (days, str(streak))]),
        row(share_button(state, "result", e.ShareDay()) if done else start),
        id="today",
    )


def _item(title: str, about: str, label: str, event: e.Begin) -> Html:
    name = _("{action}: {title}", action=label, title=title)
    text = el("div", el("b", title), bool(about) and el("small", about))
    return el("li", text, button("", label, event, aria_label=name))


def _practice(state: State) -> Html:
    standing = standing_in(state.journal)
    waiting = len(standing.due(state.now.today))
    numbers = [(_("puzzle rating, estimated"), str(standing.rating))] * bool(standing.tried)
    numbers += [(_("missed, and due again"), str(waiting))] * bool(waiting)
    themes = []
    for theme in THEMES:
        tried = standing.tried[theme]
        score = _("{solved} of {total} solved", solved=standing.solved[theme], total=tried)
        title = say(advice.HABITS[theme])
        themes.append(_item(title, score if tried else "", _("Try"), e.Begin("theme", theme)))
    about = _(
        "From the expert’s games and your own mistakes. Rules: {rules}.",
        rules=ruleset_title(state.plan),
    )
    return card(
        _("Practice"),
        el("p", about),
        bool(numbers) and figures(numbers),
        row(
            button("", _("Practise"), e.Begin("practice")),
            button("plain", _("Your play: errors and tells"), Go("habits")),
        ),
        el("details", el("summary", _("One trap at a time")), el("ul.games", themes)),
        id="practice",
    )


def _onward(sitting: Sitting) -> str:
    if sitting.mode == "link":
        return _("More puzzles")
    last = sitting.mode == "daily" and sitting.number + 1 == RUN
    return _("Finish") if last else _("Next puzzle")


def _company(game: Game) -> Company:
    """A puzzle may be at any seat, and the player keeps the first seat's portrait."""
    yours = people(game)
    seat = yours[0] if len(yours) == 1 else 0
    turned = company(game.seats[seat:] + game.seats[:seat])
    return turned[-seat:] + turned[:-seat]


def _run_ended(state: State, sitting: Sitting) -> Child:
    if sitting.mode != "daily" or sitting.number + 1 < RUN:
        return None
    marks = answers.marks(state.journal, sitting.name, state.now.ms)
    streak = standing_in(state.journal).streak(state.now.today)
    days = ngettext("{count} day running", "{count} days running", streak)
    return (
        sum(marks) == RUN and cheer("star", el("b", _("Five out of five!"))),
        streak > 1 and sitting.name == state.now.today and cheer("flame", el("b", days)),
    )


def _answer(state: State, sitting: Sitting, puzzle: Puzzle, game: Game) -> Child:
    players, view, trap = _company(game), game.view(puzzle["seat"]), puzzle["trap"]
    assert sitting.given is not None and trap["grounds"] is not None
    rated = sitting.change is not None and _(
        "Your puzzle rating is about {rating} ({change}).",
        rating=standing_in(state.journal).rating,
        change=words.signed(sitting.change),
    )
    right = ((" ", move_chip(action_from_data(answer), game.rules)) for answer in puzzle["answers"])
    theme = _("The trap: {theme}.", theme=say(advice.HABITS[puzzle["theme"]]))
    fault = advice.fault(players, view, trap)
    why = advice.advice(players, view, trap["grounds"]["better"], fault)
    return (
        el("p.question", words.outcome(sitting), id="outcome"),
        _run_ended(state, sitting),
        el("p.accepted", _("Your answer:"), " ", move_chip(sitting.given, game.rules)),
        advice.picture(players, view, trap["grounds"]["better"]),
        el("p", why, id="why"),
        el("p", el("b", theme), " ", fault, id="trap"),
        el("p.tip", advice.tip(view, trap)),
        el("p.accepted", _("Right answers:"), right, id="answers"),
        row(
            button("primary", _onward(sitting), e.Onward(), id="onward", data_keys="n"),
            share_button(state, "puzzle", e.SharePuzzle()),
        ),
        row(board_button(view, ())),
        rated and el("p.aside", rated, id="rating"),
        reasons.folded(state, reasons.reading(players, game, trap["reading"])),
    )


def _one(state: State, sitting: Sitting) -> Child:
    puzzle, game, heading = sitting.puzzle, sitting.game, words.heading(sitting)
    if sitting.problem:
        return card(
            heading, problem(sitting.problem), row(button("", _("Try again"), e.SeekAgain()))
        )
    if puzzle is None or game is None:
        return card(heading, el("p.aside", _("Looking for a puzzle…")))
    view, plan = game.view(puzzle["seat"]), plan_of(game)
    rules = (plan.preset != "classic" or bool(plan.house)) and el("p.aside", ruleset_title(plan))
    rest: Child = (
        el("p.question", position.question(view, state.settings.priced)),
        position.chooser(view, sitting.picked, e.Pick, e.Answer, state.settings.priced),
    )
    if sitting.given is not None:
        rest = _answer(state, sitting, puzzle, game)
    # One that was missed may come back, so its cups stay down.
    felt = position.table(_company(game), view, game.hands if sitting.solved else ())
    luck = sitting.solved and el("p.aside", say(words.WHATEVER_THE_DICE))
    table = card(heading, rules, felt, luck)
    return el("div.columns", table, el("section.card", rest))


def draw(state: State) -> Sheet:
    puzzles = state.of(Puzzles)
    if state.screen == "puzzle" and puzzles and (sitting := puzzles.sitting):
        focus = "onward" if sitting.puzzle and sitting.given is not None else "title"
        return page(state, _("Puzzle"), _one(state, sitting))._replace(
            place=places.place_of(sitting), focus=(focus, str(puzzles.served))
        )
    return page(state, _("Puzzles"), _today(state), _practice(state), contents(state.journal))
