"""Serving puzzles, a step ahead of the player, and marking the answers."""

from collections.abc import Callable
from typing import TypeVar

from liars_dice.analysis.puzzles import THEMES
from liars_dice.analysis.results import Puzzle
from liars_dice.app.core import events as core
from liars_dice.app.core.effects import Copy, RunJob, Say
from liars_dice.app.core.messages import Event
from liars_dice.app.core.progress import note, profile_of
from liars_dice.app.core.routes import arrives_at, handles, rules_at, show
from liars_dice.app.core.state import Place, State, Step, also, notify
from liars_dice.app.locales import say
from liars_dice.app.puzzles import events as e
from liars_dice.app.puzzles import record, stock, words
from liars_dice.app.puzzles.lessons import LESSONS, PUZZLES_EACH
from liars_dice.app.puzzles.state import Mode, Order, Puzzles, Sitting
from liars_dice.app.store import game_links
from liars_dice.app.store.learning import puzzle_key
from liars_dice.app.store.profile import Entry
from liars_dice.app.ui import position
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


def _order(state: State, mode: Mode, name: str, number: int, besides: str = "") -> Order | None:
    """None once the run or the lesson is over."""
    puzzles = _puzzles(state)
    seed = f"{puzzles.salt}/{puzzles.served}"
    if mode == "daily":
        return Order(f"day-{name}/{number}") if number < record.RUN else None
    if mode == "lesson":
        return Order(seed, LESSONS[name].want) if number < PUZZLES_EACH else None
    if mode == "link":
        return None
    if mode == "practice":
        for key, packed in record.due(profile_of(state), state.now.today).items():
            if key != besides and record.opens(packed):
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
    if order.missed and not (puzzle and puzzle["trap"]["clear"]):
        # A later expert no longer finds it clear.
        state, outcome = note(state, {"missed": {order.missed: {"at": _at(state)}}})
        return also(_sit(state, sitting.mode, sitting.name, sitting.number), *outcome)
    if puzzle is None:
        return _put(state, sitting._replace(problem=NOTHING_TO_FIND)), [Say(say(NOTHING_TO_FIND))]
    game = Game.from_record(puzzle["record"])
    said = [Say(position.question(game.view(puzzle["seat"])))] * (state.screen == "puzzle")
    return _put(state, sitting._replace(puzzle=puzzle, game=game)), [*said]


def _from_stock(state: State, sitting: Sitting) -> Puzzle | None:
    order = sitting.order
    if sitting.number or order.packed:
        return None
    if sitting.mode == "daily":
        return stock.of_the_day(sitting.name)
    if order.key in _puzzles(state).ready or (order.rules and read_rules(order.rules) != Rules()):
        return None
    return stock.unseen(order.want, profile_of(state).get("puzzles", {}), order.seed)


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
    sitting = Sitting(mode, name, number, order)
    if stocked := _from_stock(state, sitting):
        state = _with_ready(state, order.key, stocked)
    puzzles = _puzzles(state)
    state, asking = _ask_ahead(state.put(puzzles._replace(served=puzzles.served + 1)), sitting)
    state, outcome = _serve(state, sitting)
    return state, [*asking, *outcome]


@arrives_at("puzzles")
def _arrive(state: State, place: Place) -> Step:
    state, today = state.put(_puzzles(state)), state.now.today
    # The day's first is in stock.
    daily = _order(state, "daily", today, len(record.marks(profile_of(state), today)) or 1)
    return _ask(state, daily, _order(state, "practice", "", 0))


@arrives_at("puzzle")
def _arrive_at_one(state: State, place: Place) -> Step:
    """After a reload the position is still there, as if by its link."""
    sitting, packed = _puzzles(state).sitting, place.get("puzzle")
    if sitting and (not packed or words.packed(sitting) == packed):
        return _ask_ahead(state, sitting)
    if isinstance(packed, str) and record.opens(packed):
        return _sit(state, "link", "", 0, Order(packed=packed))
    return show(state, "puzzles", place)


@handles(core.PuzzleLink)
def _link(state: State, event: core.PuzzleLink) -> Step:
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
    return _sit(state, mode, state.now.today, len(record.marks(profile_of(state), state.now.today)))


@handles(e.Begin)
def _begun(state: State, event: e.Begin) -> Step:
    return _begin(state, event.mode, event.name)


@handles(core.PractiseTheme)
def _practise_theme(state: State, event: core.PractiseTheme) -> Step:
    known = event.cause in THEMES
    return _begin(state, "theme", event.cause) if known else _begin(state, "practice", "")


@at_a_puzzle(e.Onward)
def _onward(state: State, sitting: Sitting, event: e.Onward) -> Step:
    if sitting.mode == "link":
        return show(state, "puzzles")
    if sitting.given is None:
        return state, []
    # Another tab may have gone further with the day's run.
    done = len(record.marks(profile_of(state), sitting.name)) if sitting.mode == "daily" else 0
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
    return _sit(state, sitting.mode, sitting.name, sitting.number, sitting.order)


@at_a_puzzle(e.Pick)
def _pick(state: State, sitting: Sitting, event: e.Pick) -> Step:
    bid = action_from_data(event.bid)
    return _put(state, sitting._replace(picked=bid)) if isinstance(bid, Bid) else state, []


def _at(state: State) -> int:
    """Later than every entry, even if the clock has been put back."""
    dates = (entry["at"] for section in profile_of(state).values() for entry in section.values())
    return max(state.now.ms, max(dates, default=0) + 1)


@at_a_puzzle(e.Answer)
def _answer(state: State, sitting: Sitting, event: e.Answer) -> Step:
    puzzle, profile, at = sitting.puzzle, profile_of(state), _at(state)
    if puzzle is None or sitting.given is not None:
        return state, []
    solved, key = event.action in puzzle["answers"], puzzle_key(puzzle["record"])
    sitting = sitting._replace(given=action_from_data(event.action), solved=solved)
    entries: dict[str, dict[str, Entry]] = {}
    seen = bool(sitting.order.packed) or key in profile.get("puzzles", {})
    if sitting.mode != "lesson" and not seen:
        change = record.rating_change(profile, puzzle["rating"], solved)
        rated = {"rating": record.rating(profile) + change, "theme": puzzle["theme"]}
        entries["puzzles"] = {key: {"at": at, "solved": solved, **rated}}
        sitting = sitting._replace(change=change)
    if sitting.order.missed or (not solved and puzzle["trap"]["clear"]):
        key = sitting.order.missed or key
        before, today = profile.get("missed", {}).get(key, {}), state.now.today
        again = record.missed_entry(before, words.packed(sitting), solved, today, at)
        entries["missed"] = {key: again}
    if sitting.mode == "daily" and len(record.marks(profile, sitting.name)) == sitting.number:
        entries["days"] = {sitting.name: record.day_entry(profile, sitting.name, solved, at)}
    if sitting.mode == "lesson" and sitting.number + 1 == PUZZLES_EACH:
        entries["lessons"] = {sitting.name: {"at": at}}
    return also(note(_put(state, sitting), entries), Say(words.outcome(sitting)))


@at_a_puzzle(e.SharePuzzle)
def _share(state: State, sitting: Sitting, event: e.SharePuzzle) -> Step:
    return state, [Copy(f"{state.address}#puzzle={words.packed(sitting)}")]


@handles(e.ShareDay)
def _share_day(state: State, event: e.ShareDay) -> Step:
    marks = record.marks(profile_of(state), state.now.today)
    return state, [Copy(f"{words.day_result(state.now.today, marks)}\n{state.address}")]


@rules_at("puzzle")
def _rules_in_view(state: State) -> Rules | None:
    puzzles = state.of(Puzzles)
    game = puzzles.sitting.game if puzzles and puzzles.sitting else None
    return game.rules if game else None
