"""The ways a game begins: Play, the guide, the table of the day, a replay, a save."""

from dataclasses import replace
from itertools import chain, count

from liars_dice import bots
from liars_dice.app.career import rated, settling
from liars_dice.app.career.ladder import rungs
from liars_dice.app.core import events as core
from liars_dice.app.core import saving
from liars_dice.app.core.effects import OneRead, ReadGame, Say, StartWorker
from liars_dice.app.core.routes import handles, show
from liars_dice.app.core.state import Outcome, State, Step, also, notify
from liars_dice.app.core.update import odds_shown, remember
from liars_dice.app.play import events as e
from liars_dice.app.play import guide, words
from liars_dice.app.play.stages import drive, enter
from liars_dice.app.play.state import Stage, Table, seated, turn_after
from liars_dice.app.store import links, saves
from liars_dice.app.store.plan import MATCHED, MYSTERY, USUAL, YOU, Plan, daily, daily_day, plan_of
from liars_dice.app.store.saves import Mark, Save
from liars_dice.engine.game import Game, begin
from liars_dice.engine.phrase import phrase
from liars_dice.engine.rules import read_rules
from liars_dice.engine.setup import OWN_BOT, PERSON

TOO_EARLY = phrase(
    "This table’s day has not begun where you are. If you play it now, it will not count toward "
    "your streak, and you cannot play it afresh on its day."
)


def _table(state: State, save: Save, stage: Stage) -> Table:
    last = state.of(Table)
    return Table(save, last.sitting + 1 if last else 1, stage)


def _as_left(state: State, save: Save) -> Table:
    unfinished: Stage = "verdict" if save.revealing else "bidding"
    table = _table(state, save, unfinished if save.game.winner is None else "over")
    return table._replace(turn=turn_after(save.game))


def _go_to(state: State, table: Table) -> Step:
    """Not by `show`, whose arrival would set the table going before its first stage has begun."""
    journeys = state.journeys + (state.screen != "table")
    state = seated(state._replace(screen="table", journeys=journeys), table)
    return also(remember(state, "game", table.save.id), *warm_up(state, table))


def warm_up(state: State, table: Table) -> Outcome:
    kinds = (bots.kind_of(seat.kind) for seat in table.game.seats)
    wanted = state.settings.coach == "on" or any(kind and kind.needs_numpy for kind in kinds)
    return [StartWorker()] if wanted and table.stage != "over" else []


def _begin(state: State, save: Save) -> Step:
    table = _table(state, save, "dealing")
    state, noted = settling.leaving(state, save)
    state, outcome = _go_to(state._replace(notice=None), table)
    state, written = saving.keep(state, save)
    return enter(state, table, "dealing", noted + outcome + written)


def _new(state: State, game: Game, preset: str, *marks: Mark) -> Step:
    if any(seat.kind == OWN_BOT for seat in game.seats):
        marks = (*marks, "unrated")
    return _begin(state, Save(game, state.now.id, state.now.today, frozenset(marks), preset))


def _gives_a_first_turn(game: Game) -> bool:
    """A lone person opens, or answers the opening bid, so the first round cannot pass them by."""
    people, seats = saves.people(game), len(game.seats)
    if len(people) != 1 or seats == 2 or game.turn in people:
        return True
    in_order = game.rules.interrupts == "off" and game.rules.direction == "clockwise"
    return in_order and game.turn == (people[0] - 1) % seats


def _start(state: State, plan: Plan, *marks: Mark) -> Step:
    level = rated.level(state.journal)
    game = plan.start(state.now.seed, level)
    if not plan.seed.strip():
        deals = (plan.start(f"{state.now.seed}{number}", level) for number in count())
        game = next(filter(_gives_a_first_turn, chain([game], deals)))
    cast = [seat.kind for seat in game.seats if seat.kind in bots.CHARACTERS]
    earned: dict[Mark, bool] = {
        "mixed": plan.mixed,
        "matched": plan.matched,
        "fresh": "ladder" in marks or rated.is_fresh(plan),
        "told": bool(cast) and all(rungs.tried(state.journal, kind) for kind in cast),
        "no-odds": "ladder" in marks and not state.settings.priced and rungs.has_a_star(game),
    }
    return _new(state, game, plan.preset, *marks, *filter(earned.__getitem__, earned))


def _seed_spent(state: State) -> State:
    """A chosen seed deals one game. The next is fresh, even after a reload."""
    plan = state.plan._replace(seed="")
    return state._replace(plan=plan, fragment=links.without(state.fragment, "seed"))


@handles(core.Play)
def _play(state: State, event: core.Play) -> Step:
    plan = state.plan
    if why := plan.problem():
        return notify(state, why)
    if day := daily_day(plan):
        usual = links.read(state.remembered.get("table", "")).plan or USUAL
        return state._replace(plan=usual, fragment="", linked=False), [e.Daily(day)]
    state, outcome = remember(_seed_spent(state), "replanned", "")
    return also(_start(state, plan), *outcome)


@handles(e.NewGame)
def _new_game(state: State, event: e.NewGame) -> Step:
    """Fresh dice at the same table, unless the player did not choose it, or has set up another."""
    save = state.in_hand
    if state.remembered.get("replanned"):
        return state, [core.Play()]
    if save is None or save.marked("daily") or save.marked("guided"):
        return _seed_spent(state), [core.Play()]
    plan = plan_of(save.game, save.preset)
    if save.marked("ladder"):
        return _start(state, plan, "ladder")
    if save.marked("mixed") or save.marked("matched"):
        return _start(state, plan.with_bots(MYSTERY if save.marked("mixed") else MATCHED))
    return _start(state, plan)


@handles(core.Deal)
def _deal(state: State, event: core.Deal) -> Step:
    if day := daily_day(event.plan):
        return state, [e.Daily(day)]
    state, outcome = remember(state, "replanned", "")
    return also(_start(state, event.plan, *event.marks), *outcome)


@handles(e.Replay)
def _replay(state: State, event: e.Replay) -> Step:
    if (save := state.in_hand) is None:
        return state, []
    lasting: tuple[Mark, ...] = ("daily", "mixed", "matched", "ladder")
    kept = filter(save.marked, lasting)
    # Hands that were written down fit only the line that was played.
    game = begin(replace(save.game.setup, later_hands=(), guessed=frozenset()))
    return _new(state, game, save.preset, "replayed", *kept)


@handles(core.PlayOn)
def _play_on(state: State, event: core.PlayOn) -> Step:
    return _new(state, event.game, "", "replayed")


@handles(core.SitDown)
def _sit_down_at(state: State, event: core.SitDown) -> Step:
    state, outcome = remember(_seed_spent(state), "replanned", "")
    return also(_new(state, event.game, event.preset), *outcome)


@handles(e.PassAndPlay)
def _pass_and_play(state: State, event: e.PassAndPlay) -> Step:
    """Under the rules that are set up, and with any names that were given there."""
    named = [seat for seat in state.plan.seats if seat.kind == PERSON]
    plan = state.plan._replace(seats=tuple(named), seed="").with_players(event.people, YOU)
    if why := plan.problem():
        return notify(state, why)
    return state, [core.Deal(plan)]


@handles(e.Learn)
def _learn(state: State, event: e.Learn) -> Step:
    plan = Plan() if state.plan.problem() else state.plan
    return _new(
        state, guide.start(read_rules(plan.spelled()), state.now.seed), plan.preset, "guided"
    )


@handles(e.Daily)
def _daily(state: State, event: e.Daily) -> Step:
    """There is one a day: once begun it resumes, and once over it shows its result."""
    day = event.day or state.now.today
    return state, [ReadGame(daily(day).seed, e.DailyRead(day, event.early))]


@handles(e.DailyRead)
def _daily_read(state: State, event: e.DailyRead) -> Step:
    plan = daily(event.day)
    game = plan.start("")
    if game.seed in state.set_aside:
        return _new(state, game, plan.preset, "daily")
    if event.entry is None and game.seed not in state.writes.unsaved:
        if event.day > state.now.today and not event.early:
            anyway = ((phrase("Play it anyway"), e.Daily(event.day, early=True)),)
            return notify(state, TOO_EARLY, remedies=anyway)
        marks: frozenset[Mark] = frozenset({"daily"})
        return _begin(state, Save(game, game.seed, state.now.today, marks, plan.preset))
    return _resumed(state, e.Resumed(game.seed, entry=event.entry))


def _take_up(state: State, save: Save, entry: object) -> State:
    if save.id not in state.writes.unsaved:
        state = saving.at_revision(state, save.id, saves.revision_of(entry))
    return seated(state, _as_left(state, save))


def _sit_down(state: State) -> Step:
    table = state.of(Table)
    assert table is not None
    state, noted = settling.settle(state, table.save)
    noted += odds_shown(state)
    return also(_go_to(state, table), Say(words.resumed(table)), *drive(state, table), *noted)


@handles(core.Resume)
def _resume(state: State, event: core.Resume) -> Step:
    return state, [ReadGame(event.id, e.Resumed(event.id))]


@handles(e.Resumed)
def _resumed(state: State, event: e.Resumed) -> Step:
    def use(state: State, save: Save) -> Step:
        state, noted = settling.leaving(state._replace(notice=None), save)
        return also(_sit_down(_take_up(state, save, event.entry)), *noted)

    return saving.with_saved(state, event.id, event, use)


@handles(e.Recall)
def _recall(state: State, event: e.Recall) -> Step:
    def use(state: State, save: Save) -> Step:
        state, game = _take_up(state, save, event.entry), save.game
        # A link to some other table is a wish for that one; the link to this one is not.
        asked = state.linked or bool(state.plan.seed)
        elsewhere = asked and state.plan.start(game.seed).setup != game.setup
        wanted = event.go == "if-under-way" and game.winner is None and not elsewhere
        if not wanted and event.go != "always":
            return state, []
        return _sit_down(state if elsewhere else _seed_spent(state))

    game_id = str(event.entry.get("id")) if isinstance(event.entry, dict) else ""
    state, outcome = saving.with_saved(state, game_id, OneRead(entry=event.entry), use)
    return (state, outcome) if state.in_hand else also(remember(state, "game", ""), *outcome)


@handles(core.Refiled)
def _refiled(state: State, event: core.Refiled) -> Step:
    table = state.of(Table)
    if table is None or table.save.id != event.id:
        return state, []
    save = table.save._replace(id=event.save.id, marks=event.save.marks)
    state, noted = settling.forfeit_if_losing(state, table.save)
    return also(remember(seated(state, table._replace(save=save)), "game", save.id), *noted)


@handles(core.GamesImported)
def _games_imported(state: State, event: core.GamesImported) -> Step:
    if state.in_hand is None or state.in_hand.id not in event.ids:
        return state, []
    return state, [ReadGame(state.in_hand.id, e.Refreshed(state.in_hand.id))]


@handles(e.Refreshed)
def _refreshed(state: State, event: e.Refreshed) -> Step:
    """An import has taken the game in hand further."""

    def use(state: State, save: Save) -> Step:
        if state.in_hand is None or state.in_hand.id != save.id:
            return state, []
        state = _take_up(state, save, event.entry)
        return show(state, "table") if state.screen in ("table", "last") else (state, [])

    return saving.with_saved(state, event.id, event, use)
