"""Edits to the position. Each is followed by asking the coach, if the bids are open."""

import json
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from liars_dice.analysis.position import Position, read_moves, spell_moves
from liars_dice.analysis.results import KindOfHand
from liars_dice.app.coach.board import events as e
from liars_dice.app.coach.board import jobs, sheet
from liars_dice.app.coach.board import writing as _writing_handlers  # noqa: F401
from liars_dice.app.coach.board.state import (
    KEPT,
    Answers,
    Entering,
    Kept,
    Printing,
    asking,
    would_help,
)
from liars_dice.app.coach.odds.events import Changed
from liars_dice.app.coach.odds.positions import kinds_at, lives_at, position_of, to_link
from liars_dice.app.coach.odds.real_table import RealTable
from liars_dice.app.coach.odds.requests import USED_AT
from liars_dice.app.coach.odds.state import ASKING, Odds, table_in
from liars_dice.app.coach.odds.update import change
from liars_dice.app.core.effects import Copy, Print, RunJob, StopJob
from liars_dice.app.core.events import HelpTaken, PlayOn
from liars_dice.app.core.messages import to_json
from liars_dice.app.core.noting import note
from liars_dice.app.core.routes import arrives_at, handles
from liars_dice.app.core.state import Outcome, Place, State, Step, also, notify
from liars_dice.app.core.update import remember
from liars_dice.engine.bids import Action, Bid, Reroll, bid_of
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import phrase_from_data
from liars_dice.engine.round import Moves
from liars_dice.engine.settling import next_seat
from liars_dice.engine.table import Table
from liars_dice.engine.view import View, action_from_data, legal_bids


def _entering(state: State) -> Entering:
    return state.of(Entering) or Entering()


def _questions(position: Position, key: str) -> Outcome:
    table, asked = position.table(), list[object]()
    outcome: Outcome = []
    if table.turn is not None and table.this_round.sight == "own":
        outcome.append(RunJob(jobs.Survey([key])))
    with suppress(ValueError):
        if table.turn == 0:
            asked.append(position.view())
        if position.moves and position.moves[-1][0] == 0:
            asked.append(position.before_the_last_move())
        outcome += [RunJob(jobs.Advise(key))] * bool(asked)
    return outcome


@handles(Changed)
def _changed(state: State, event: Changed) -> Step:
    """The exact odds need no worker, so it is left asleep until the bids are opened."""
    if would_help(state):
        return state, []
    state, outcome = remember(state, USED_AT, str(state.now.ms))
    key = to_link(table_in(state))
    if not asking(state) or key == (state.of(Answers) or Answers()).key:
        return state, outcome
    outcome.append(StopJob(jobs.Survey.wire_name))
    with suppress(ValueError):
        outcome += _questions(position_of(table_in(state)), key)
    return state.put(Answers(key)), outcome


@arrives_at("odds")
def _arrive(state: State, place: Place) -> Step:
    return state.put(Answers()), [Changed()]


@arrives_at("sheet")
def _arrive_at_sheet(state: State, place: Place) -> Step:
    return state.put(Printing()), [RunJob(jobs.Survey(sheet.keys()))]


@handles(e.PrintSheet)
def _print(state: State, event: e.PrintSheet) -> Step:
    return state, [Print()]


@handles(e.AskAgain)
def _ask_again(state: State, event: e.AskAgain) -> Step:
    return _arrive(state, {})


@handles(e.OpenAnyway)
def _open_anyway(state: State, event: e.OpenAnyway) -> Step:
    return state, [HelpTaken(), Changed()]


@handles(e.ShowBids)
def _show_bids(state: State, event: e.ShowBids) -> Step:
    return also(remember(state.put(Answers()), ASKING, "on" if event.shown else "off"), Changed())


def _edit(state: State, edit: Callable[[RealTable], RealTable]) -> Step:
    return change(state.put(_entering(state)._replace(quantity=0)), Odds(), edit)


def _with_moves(state: State, edit: Callable[[RealTable, Moves], Moves]) -> Step:
    """A move that cannot be made is entered all the same, and the screen says what is wrong."""
    return _edit(state, lambda t: t._replace(said=spell_moves(edit(t, read_moves(t.said)))))


@handles(e.ChooseOpener)
def _choose_opener(state: State, event: e.ChooseOpener) -> Step:
    return state.put(_entering(state)._replace(opener=int(event.text))), []


@handles(e.ChooseQuantity)
def _choose_quantity(state: State, event: e.ChooseQuantity) -> Step:
    entering = _entering(state)
    return state.put(
        entering._replace(quantity=event.quantity * (event.quantity != entering.quantity))
    ), []


def _shown_since(table: RealTable, now: Table) -> list[int]:
    """The others' dice on show that no re-roll accounts for yet."""
    told = (die for seat, dice in now.this_round.shown if seat for die in dice)
    return [*(Counter(table.shown) - Counter(told)).elements()] if now.rules.reroll else []


@handles(e.AddBid)
def _add_bid(state: State, event: e.AddBid) -> Step:
    entering = _entering(state)

    def added(table: RealTable, moves: Moves) -> Moves:
        now = position_of(table).table()
        seat = now.turn if moves else entering.first_seat(table.dice)
        if seat is None:
            return moves
        raises = legal_bids(View.of(now._replace(turn=seat), seat, ((),) * len(now.dice)))
        wanted = Bid(entering.quantity or 1, event.face, event.plain)
        least = (bid for bid in raises if (bid.face, bid.plain) == (wanted.face, wanted.plain))
        bid = wanted if entering.quantity else next(least, wanted)
        shows = _shown_since(table, now) if seat else []
        return (*moves, (seat, Reroll(bid, shows) if shows else bid))

    return _with_moves(state, added)


@handles(e.AddMove)
def _add_move(state: State, event: e.AddMove) -> Step:
    move = event.seat, action_from_data(event.action)
    return _with_moves(state, lambda _table, moves: (*moves, move))


@handles(e.ChangeLast)
def _change_last(state: State, event: e.ChangeLast) -> Step:
    def changed(_table: RealTable, moves: Moves) -> Moves:
        seat, last = moves[-1] if moves else (0, None)
        if last is None or (bid := bid_of(last)) is None:
            return moves
        other = Bid(min(max(bid.quantity + event.by, 1), 99), bid.face, bid.plain)
        action: Action = Reroll(other, last.shows) if isinstance(last, Reroll) else other
        return (*moves[:-1], (seat, action))

    return _with_moves(state, changed)


@handles(e.TakeBack)
def _take_back(state: State, event: e.TakeBack) -> Step:
    return _edit(state, lambda table: table._replace(said=table.said.rpartition("-")[0]))


@handles(e.MakeItMyTurn)
def _make_it_my_turn(state: State, event: e.MakeItMyTurn) -> Step:
    """The same bids, begun by whichever seat leaves the player to answer the last."""

    def turned(table: RealTable, moves: Moves) -> Moves:
        dice = table.dice
        for _ in dice:
            if position_of(table)._replace(moves=moves).table().turn == 0:
                break
            moves = tuple((next_seat(dice, seat), action) for seat, action in moves)
        return moves

    return _with_moves(state, turned)


@handles(e.ChooseKind)
def _choose_kind(state: State, event: e.ChooseKind) -> Step:
    def chosen(table: RealTable) -> RealTable:
        kinds = (
            event.text if seat == event.seat else kind for seat, kind in enumerate(kinds_at(table))
        )
        return table._replace(who="-".join(kinds))

    return _edit(state, chosen)


@handles(e.ChooseLives)
def _choose_lives(state: State, event: e.ChooseLives) -> Step:
    def chosen(table: RealTable) -> RealTable:
        lives = (
            event.text if seat == event.seat else str(n) for seat, n in enumerate(lives_at(table))
        )
        return table._replace(lives="".join(lives))

    return _edit(state, chosen)


@handles(e.Share)
def _share(state: State, event: e.Share) -> Step:
    return state, [Copy(f"{state.address}#{to_link(table_in(state))}")]


@handles(e.TypeName)
def _type_name(state: State, event: e.TypeName) -> Step:
    return state.put(_entering(state)._replace(name=event.text)), []


@handles(e.Keep)
def _keep(state: State, event: e.Keep) -> Step:
    entering = _entering(state)
    kept = Kept(
        KEPT.after_all(state.journal, state.now.ms),
        entering.name.strip() or state.now.today,
        to_link(table_in(state)),
    )
    return note(state.put(entering._replace(name="")), KEPT.add(kept))


@handles(e.Forget)
def _forget(state: State, event: e.Forget) -> Step:
    return note(
        state, *(KEPT.drop(each) for each in KEPT.read(state.journal) if each.at == event.at)
    )


@handles(e.PlayOut)
def _play_out(state: State, event: e.PlayOut) -> Step:
    return state, [RunJob(jobs.DealToFit(to_link(table_in(state)), state.now.seed))]


@handles(e.Working)
def _working(state: State, event: e.Working) -> Step:
    return state, []


def _answered(state: State, event: e.Answer, add: Callable[[Answers], Answers]) -> Step:
    answers = state.of(Answers)
    return state.put(add(answers)) if answers and answers.key == event.key else state, []


@handles(e.Advised)
def _advised(state: State, event: e.Advised) -> Step:
    return _answered(state, event, lambda so_far: so_far._replace(advice=event.advice))


@handles(e.Graded)
def _graded(state: State, event: e.Graded) -> Step:
    return _answered(state, event, lambda so_far: so_far._replace(tried=event.judged))


@handles(e.Charted)
def _charted(state: State, event: e.Charted) -> Step:
    def with_row(rows: tuple[KindOfHand, ...]) -> tuple[KindOfHand, ...]:
        return (*(row for row in rows if row["holding"] < event.row["holding"]), event.row)

    if state.screen == "sheet":
        charts = (state.of(Printing) or Printing()).charts
        return state.put(Printing({**charts, event.key: with_row(charts.get(event.key, ()))})), []
    return _answered(state, event, lambda so_far: so_far._replace(chart=with_row(so_far.chart)))


@handles(e.Replied)
def _replied(state: State, event: e.Replied) -> Step:
    replies = tuple((action, share) for action, share in event.replies)
    return _answered(state, event, lambda so_far: so_far._replace(replies=replies))


@handles(e.Dealt)
def _dealt(state: State, event: e.Dealt) -> Step:
    wanted = state.screen == "odds" and event.key == to_link(table_in(state))
    return state, [PlayOn(Game.from_record(event.record))] if wanted else []


@handles(e.Failed)
def _failed(state: State, event: e.Failed) -> Step:
    trouble = phrase_from_data(json.loads(to_json(event.cause)))
    if state.screen == "sheet":
        return notify(state, trouble)
    return _answered(state, event, lambda so_far: so_far._replace(trouble=trouble))
