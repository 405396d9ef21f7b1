"""Serving puzzles, a step ahead of the player, and marking the answers."""

from collections.abc import Callable
from typing import TypeVar

from liars_dice.analysis.puzzles import THEMES
from liars_dice.analysis.results import Puzzle
from liars_dice.app.coach import position
from liars_dice.app.coach.findings import puzzle_key
from liars_dice.app.core import events as core
from liars_dice.app.core.effects import Copy, RunJob, Say
from liars_dice.app.core.messages import Event
from liars_dice.app.core.noting import note
from liars_dice.app.core.routes import arrives_at, handles, show
from liars_dice.app.core.state import Place, State, Step, also, notify
from liars_dice.app.learn.puzzles import answers, places, standing, stock, words
from liars_dice.app.learn.puzzles import events as e
from liars_dice.app.learn.puzzles.requests import PractiseTheme, PuzzleLink
from liars_dice.app.learn.puzzles.standing import standing_in
from liars_dice.app.learn.puzzles.state import Mode, Order, Puzzles, Sitting
from liars_dice.app.locales import say
from liars_dice.app.store import game_links
from liars_dice.engine.bids import Bid
from liars_dice.engine.errors import RecordError
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import cause_of, phrase
from liars_dice.engine.rules import Rules, read_rules
from liars_dice.engine.view import action_from_data

E = TypeVar("E", bound=Event)
MOST_READY = 12
NOTHING_TO_FIND = phrase("There is no move to find in this position.")


def _puzzles(state: State) -> Puzzles:
    return state.of(Puzzles) or Puzzles(state.now.seed)


def _put(state: State, sitting: Sitting) -> State:
    return state.put(_puzzles(state)._replace(sitting=sitting))


def at_a_puzzle(kind: type[E]) -> Callable[[Callable[[State, Sitting, E], Step]], object]:
    def register(handler: Callable[[State, Sitting, E], Step]) -> object:
        def guarded(state: State, event: E) -> Step:
            sitting = _puzzles(state).sitting
            return handler(state, sitting, event) if sitting else (state, [])

        return handles(kind)(guarded)

    return register


def _done(state: State, day: str) -> int:
    return len(answers.marks(state.journal, day, state.now.ms))


def _order(state: State, mode: Mode, name: str, number: int, besides: str = "") -> Order | None:
    """None once the run is over."""
    puzzles = _puzzles(state)
    seed = f"{puzzles.salt}/{puzzles.served}"
    if mode == "daily":
        return Order(f"day-{name}/{number}") if number < answers.RUN else None
    if mode == "link":
        return None
    if mode == "practice":
        for key, packed in standing_in(state.journal).due(state.now.today).items():
            if key != besides and standing.opens(packed):
                return Order(packed=packed, missed=key)
    return Order(seed, name or "any", None if state.plan.problem() else state.plan.spelled())


def _ask(state: State, *orders: Order | None) -> Step:
    """A new job would begin its search again, so one that is on the right track is left alone."""
    puzzles = _puzzles(state)
    wanted = [order for order in orders if order and order.key not in puzzles.ready]
    keys = tuple(order.key for order in wanted)
    if keys == puzzles.asked[: len(keys)]:
        return state.put(puzzles), []
    return state.put(puzzles._replace(asked=keys)), [RunJob(e.Seek(wanted))]


def _ask_ahead(state: State, sitting: Sitting) -> Step:
    following = _order(state, sitting.mode, sitting.name, sitting.number + 1, sitting.order.missed)
    return _ask(state, sitting.order, following)


def _serve(state: State, sitting: Sitting) -> Step:
    """Shows the puzzle if it has been found."""
    ready, order = _puzzles(state).ready, sitting.order
    if order.key not in ready:
        return _put(state, sitting), []
    puzzle = ready[order.key]
    if order.missed and sitting.given is None and not (puzzle and puzzle["trap"]["clear"]):
        # A later expert no longer finds it clear.
        state, outcome = note(state, standing.MISSED.add(standing.Missed(_at(state), order.missed)))
        return also(_sit(state, sitting.mode, sitting.name, sitting.number), *outcome)
    if puzzle is None:
        return _put(state, sitting._replace(problem=NOTHING_TO_FIND)), [Say(say(NOTHING_TO_FIND))]
    game = Game.from_record(puzzle["record"])
    said = [Say(position.question(game.view(puzzle["seat"]), state.settings.priced))] * (
        state.screen == "puzzle"
    )
    return _put(state, sitting._replace(puzzle=puzzle, game=game)), [*said]


def _from_stock(state: State, sitting: Sitting) -> Puzzle | None:
    order = sitting.order
    if sitting.number or order.packed:
        return None
    if sitting.mode == "daily":
        return stock.of_the_day(sitting.name)
    if order.key in _puzzles(state).ready:
        return None
    rules = read_rules(order.rules) if order.rules else Rules()
    return stock.unseen(rules, order.want, standing_in(state.journal).seen, order.seed)


def _with_ready(state: State, key: str, puzzle: Puzzle | None) -> State:
    puzzles = _puzzles(state)
    ready = dict([*puzzles.ready.items(), (key, puzzle)][-MOST_READY:])
    return state.put(
        puzzles._replace(ready=ready, asked=tuple(k for k in puzzles.asked if k != key))
    )


def _sit(state: State, mode: Mode, name: str, number: int, order: Order | None = None) -> Step:
    state = state.put(_puzzles(state))
    if (order := order or _order(state, mode, name, number)) is None:
        return state, [core.Back()]
    return _sit_at(state, Sitting(mode, name, number, order))


def _sit_at(state: State, sitting: Sitting) -> Step:
    if stocked := _from_stock(state, sitting):
        state = _with_ready(state, sitting.order.key, stocked)
    puzzles = _puzzles(state)
    state, asking = _ask_ahead(state.put(puzzles._replace(served=puzzles.served + 1)), sitting)
    state, outcome = _serve(state, sitting)
    return state, [*asking, *outcome]


@arrives_at("puzzles")
def _arrive(state: State, place: Place) -> Step:
    state, today = state.put(_puzzles(state)), state.now.today
    # The day's first is in stock.
    daily = _order(state, "daily", today, _done(state, today) or 1)
    return _ask(state, daily, _order(state, "practice", "", 0))


@arrives_at("puzzle")
def _arrive_at_one(state: State, place: Place) -> Step:
    """After a reload, the run goes on from the same puzzle."""
    sitting, left = _puzzles(state).sitting, places.sitting_at(place)
    if sitting and (left is None or places.is_at(sitting, left)):
        return _ask_ahead(state, sitting)
    if left is None:
        return show(state, "puzzles", place)
    if left.order.packed:
        return _sit_at(state.put(_puzzles(state)), left)
    return _sit(state, left.mode, left.name, left.number)


@handles(PuzzleLink)
def _link(state: State, event: PuzzleLink) -> Step:
    unopened = phrase("This link could not be opened.")
    try:
        game = game_links.unpack(event.packed)
    except RecordError as error:
        return notify(state, unopened, cause_of(error))
    if game.turn is None:
        return notify(state, unopened, NOTHING_TO_FIND)
    return _sit(state._replace(screen="puzzle"), "link", "", 0, Order(packed=game_links.pack(game)))


def _begin(state: State, mode: Mode, name: str) -> Step:
    state = state._replace(screen="puzzle", journeys=state.journeys + (state.screen != "puzzle"))
    if mode != "daily":
        return _sit(state, mode, name, 0)
    return _sit(state, mode, state.now.today, _done(state, state.now.today))


@handles(e.Begin)
def _begun(state: State, event: e.Begin) -> Step:
    return _begin(state, event.mode, event.name)


@handles(PractiseTheme)
def _practise_theme(state: State, event: PractiseTheme) -> Step:
    known = event.cause in THEMES
    return _begin(state, "theme", event.cause) if known else _begin(state, "practice", "")


@at_a_puzzle(e.Onward)
def _onward(state: State, sitting: Sitting, event: e.Onward) -> Step:
    if sitting.mode == "link":
        return show(state, "puzzles")
    if sitting.given is None:
        return state, []
    # Another tab may have gone further with the day's run.
    done = _done(state, sitting.name) if sitting.mode == "daily" else 0
    return _sit(state, sitting.mode, sitting.name, max(sitting.number + 1, done))


@handles(e.Searching)
def _searching(state: State, event: e.Searching) -> Step:
    return state, []


@handles(e.Found)
def _found(state: State, event: e.Found) -> Step:
    state, sitting = _with_ready(state, event.key, event.puzzle), _puzzles(state).sitting
    awaited = sitting and sitting.puzzle is None and sitting.order.key == event.key
    return _serve(state, sitting) if sitting and awaited else (state, [])


@handles(e.NotFound)
def _not_found(state: State, event: e.NotFound) -> Step:
    state = state.put(puzzles := _puzzles(state)._replace(asked=()))
    if puzzles.sitting is None or puzzles.sitting.puzzle:
        return state, []
    why = phrase("No puzzle could be made: {cause}", cause=event.cause)
    return _put(state, puzzles.sitting._replace(problem=why)), [Say(say(why))]


@at_a_puzzle(e.SeekAgain)
def _seek_again(state: State, sitting: Sitting, event: e.SeekAgain) -> Step:
    return _sit_at(state, sitting._replace(problem=None))


@at_a_puzzle(e.Pick)
def _pick(state: State, sitting: Sitting, event: e.Pick) -> Step:
    bid = action_from_data(event.bid)
    return _put(state, sitting._replace(picked=bid)) if isinstance(bid, Bid) else state, []


def _at(state: State) -> int:
    return standing.after_all(state.journal, state.now.ms)


def _answered(state: State, sitting: Sitting, puzzle: Puzzle) -> answers.Answered:
    missed, daily = sitting.order.missed, sitting.mode == "daily"
    comes_back = not (missed or sitting.solved) and puzzle["trap"]["clear"]
    return answers.Answered(
        at=_at(state),
        day=state.now.today,
        key=missed or puzzle_key(puzzle["record"]),
        source="again" if missed else "practice" if sitting.mode == "theme" else sitting.mode,
        solved=sitting.solved,
        theme=puzzle["theme"],
        strength=puzzle["rating"],
        run=sitting.name if daily else "",
        number=sitting.number if daily else 0,
        game=words.packed(sitting) if comes_back else "",
    )


@at_a_puzzle(e.Answer)
def _answer(state: State, sitting: Sitting, event: e.Answer) -> Step:
    if (puzzle := sitting.puzzle) is None or sitting.given is not None:
        return state, []
    sitting = sitting._replace(given=action_from_data(event.action))
    before = standing_in(state.journal)
    state, noted = note(state, answers.ANSWERS.add(_answered(state, sitting, puzzle)))
    if (after := standing_in(state.journal)).tried != before.tried:
        sitting = sitting._replace(change=after.rating - before.rating)
    return _put(state, sitting), [*noted, Say(words.outcome(sitting))]


@at_a_puzzle(e.SharePuzzle)
def _share(state: State, sitting: Sitting, event: e.SharePuzzle) -> Step:
    return state, [Copy(f"{state.address}#puzzle={words.packed(sitting)}")]


@handles(e.ShareDay)
def _share_day(state: State, event: e.ShareDay) -> Step:
    marks = answers.marks(state.journal, state.now.today, state.now.ms)
    return state, [Copy(f"{words.day_result(state.now.today, marks)}\n{state.address}")]
