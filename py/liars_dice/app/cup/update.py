"""A round with the cup: throw, peek, lift, count, and settle up."""

from collections.abc import Callable
from typing import TypeVar

from liars_dice.app.core.effects import Buzz, Copy, MakeCode, Say, Wait, WatchMotion
from liars_dice.app.core.events import Back, JoinTable
from liars_dice.app.core.messages import Event
from liars_dice.app.core.routes import arrives_at, handles, hides, rules_at, show
from liars_dice.app.core.state import Outcome, Place, State, Step, also
from liars_dice.app.core.update import remember, remember_all
from liars_dice.app.cup import events as e
from liars_dice.app.cup import words
from liars_dice.app.cup.state import PAGES, PUBLIC, Holding, Posture, Seat, seat_in
from liars_dice.app.locales import _, language_code, say
from liars_dice.app.store import links
from liars_dice.app.store.cups import Cup, Palifico, recalled_cup
from liars_dice.app.store.real_table import RealTable, read_plan, recalled
from liars_dice.engine.phrase import phrase
from liars_dice.engine.rules import Rules

E = TypeVar("E", bound=Event)

LONGEST_ROUND_MS = 600_000
LONGEST_BREAK_MS = 3 * 3_600_000
RATTLE_MS = 900
RATTLE = [40, 50, 25, 70, 15, 90, 10]
"""Milliseconds of buzz and of rest, in turn."""


def with_cup(kind: type[E]) -> Callable[[Callable[[State, Seat, E], Step]], object]:
    def register(handler: Callable[[State, Seat, E], Step]) -> object:
        def guarded(state: State, event: E) -> Step:
            seat = seat_in(state)
            return handler(state, seat, event) if seat and state.screen == "cup" else (state, [])

        return handles(kind)(guarded)

    return register


@with_cup(e.ChangeRules)
def _change_rules(state: State, seat: Seat, event: e.ChangeRules) -> Step:
    state, outcome = _new_game(state, seat.table.under(read_plan(event.text)))
    return state.put(_held(state)._replace(posture="options")), outcome


def _seat(state: State) -> Seat:
    seat = seat_in(state)
    assert seat is not None
    return seat


def _keep(state: State, holding: Holding) -> Step:
    state, text = state.put(holding), holding.cup.as_text()
    # Writing back what another tab wrote could undo its next step.
    return (state, []) if text == state.remembered.get("cup") else remember(state, "cup", text)


def _run_clock(state: State, holding: Holding) -> Step:
    elapsed = max(state.now.ms - holding.cup.thrown_at, 0)
    holding = holding._replace(clock=state.now.id, seconds=elapsed // 1000)
    ticking = [Wait(1000 - elapsed % 1000, e.Tick(holding.clock))] if holding.cup.hand else []
    return state.put(holding), [*ticking]


def _held(state: State) -> Holding:
    """What is remembered comes first, since another tab may have moved on."""
    holding, cup = state.of(Holding), recalled_cup(state.remembered.get("cup", ""))
    if holding and cup in (None, holding.cup):
        return holding
    return Holding(cup or Cup(state.now.seed))


def _put_away(state: State) -> bool:
    return state.now.ms - _held(state).cup.thrown_at > LONGEST_BREAK_MS


@arrives_at("cup")
def _arrive(state: State, place: Place) -> Step:
    posture: Posture = next((each for each in PUBLIC if each == place.get("posture")), "down")
    holding = _held(state)._replace(posture=posture, rattling=False)
    state, outcome = _keep(state, holding)
    if _seat(state).wants("cup-shake"):
        outcome.append(WatchMotion(True, ask=False))
    if posture == "inviting":
        outcome.append(e.Turn(posture))
    return also(_run_clock(state, holding), *outcome)


@hides("cup")
def _hide(state: State) -> State:
    holding = _held(state)
    return state if holding.posture in PUBLIC else state.put(holding._replace(posture="down"))


@handles(JoinTable)
def _join(state: State, event: JoinTable) -> Step:
    """Other rules, or another evening, begin another game. The same link again loses nothing."""
    table, plan = recalled(state.remembered), links.read(event.fragment).plan
    outcome: Outcome = []
    if plan and (table.under(plan).rules != table.rules or _put_away(state)):
        state, outcome = _new_game(state, table.under(plan))
    return also(show(state, "cup", {}), *outcome)


@with_cup(e.Tick)
def _tick(state: State, seat: Seat, event: e.Tick) -> Step:
    return _run_clock(state, seat.holding) if event.clock == seat.holding.clock else (state, [])


def _rattle(state: State, cup: Cup) -> Step:
    holding = Holding(cup, rattling=True)
    state, outcome = _keep(state, holding)
    said = Say(words.thrown(_seat(state)))
    outcome += [Buzz(RATTLE), Wait(RATTLE_MS, e.Settled()), said]
    return also(_run_clock(state, holding), *outcome)


@with_cup(e.Throw)
def _throw(state: State, seat: Seat, event: e.Throw) -> Step:
    if seat.out or event.throws != seat.cup.throws or seat.holding.rattling:
        return state, []
    return _rattle(state, seat.cup.thrown(seat.dice, state.now.ms))


@with_cup(e.Shaken)
def _shaken(state: State, seat: Seat, event: e.Shaken) -> Step:
    """Only an empty cup: a wave of the arm must not cost a player their hand."""
    ready = seat.wants("cup-shake") and seat.holding.posture == "down" and not seat.cup.hand
    return state, [e.Throw(seat.cup.throws)] if ready else []


@with_cup(e.Settled)
def _settled(state: State, seat: Seat, event: e.Settled) -> Step:
    return state.put(seat.holding._replace(rattling=False)), []


@with_cup(e.Peek)
def _peek(state: State, seat: Seat, event: e.Peek) -> Step:
    holding = seat.holding
    if not event.held:
        return state.put(
            holding._replace(posture="down")
        ) if holding.posture == "peeked" else state, []
    if not seat.cup.hand or holding.posture != "down":
        return state, []
    if not seat.sees_own and seat.cup.palifico != "open":
        return state, [Say(words.blind(seat))]
    said = [Say(words.hand(seat))] if seat.sees_own else []
    return also(_keep(state, holding._replace(posture="peeked", cup=seat.cup.looked_at())), *said)


@with_cup(e.Turn)
def _turn(state: State, seat: Seat, event: e.Turn) -> Step:
    posture, cup = event.posture, seat.cup
    holding = seat.holding._replace(posture=posture, face=0, plain=False, chosen=frozenset())
    holding = holding._replace(problem=None)
    if posture in PAGES and seat.holding.posture not in PAGES:
        state = state._replace(journeys=state.journeys + 1)
    if posture == "inviting":
        link = _invitation(state)
        return state.put(holding._replace(qr=None)), [MakeCode(link, e.InvitationMade(link))]
    if posture in PUBLIC:
        return state.put(holding), []
    if not cup.hand:
        return state, []
    cup = cup.looked_at()._replace(odds_seen=cup.odds_seen or posture == "odds")
    said = [Say(words.hand(seat))] if posture == "lifted" else []
    return also(_keep(state, holding._replace(cup=cup)), *said)


@with_cup(e.CountFace)
def _count_face(state: State, seat: Seat, event: e.CountFace) -> Step:
    state = state.put(seat.holding._replace(face=event.face))
    return state, [Say(words.count(_seat(state), event.face))]


@with_cup(e.SwitchPlain)
def _switch_plain(state: State, seat: Seat, event: e.SwitchPlain) -> Step:
    state, face = state.put(seat.holding._replace(plain=event.text == "on")), seat.holding.face
    return state, [e.CountFace(face)] if face else []


@with_cup(e.ChooseDie)
def _choose_die(state: State, seat: Seat, event: e.ChooseDie) -> Step:
    chosen = seat.holding.chosen ^ {event.place}
    return state.put(seat.holding._replace(chosen=chosen, problem=None)), []


@with_cup(e.Reroll)
def _reroll(state: State, seat: Seat, event: e.Reroll) -> Step:
    cup, chosen = seat.cup, seat.holding.chosen
    if not 0 < len(chosen) < len(cup.hand) - cup.shown:
        why = phrase("Put at least one die on show, and leave at least one to throw.")
        return state.put(seat.holding._replace(problem=why)), []
    return _rattle(state, cup.rerolled(tuple(sorted(cup.hand[n] for n in chosen)), state.now.ms))


@with_cup(e.SetPalifico)
def _set_palifico(state: State, seat: Seat, event: e.SetPalifico) -> Step:
    return _keep(state, seat.holding._replace(cup=seat.cup._replace(palifico=event.palifico)))


def _with_own_dice(state: State, dice: int) -> Step:
    table = recalled(state.remembered)
    table = table._replace(hand=(), shown=(), dice=(dice, *table.dice[1:]))
    return remember_all(state, table.as_words())


@with_cup(e.EndRound)
def _end_round(state: State, seat: Seat, event: e.EndRound) -> Step:
    if seat.holding.posture != "lifted":
        return state, []
    cup, rules, dice = seat.cup, seat.rules, seat.table.dice[0]
    change = 0 if seat.wants("cup-tally") else max(event.change, -seat.left)
    left = seat.left + change
    falls = change < 0 < left == rules.palifico and not (
        rules.palifico_limited and cup.had_palifico
    )
    palifico: Palifico = "unchosen" if rules.palifico_sight == "chosen" else "own"
    following = Cup(
        state.now.seed,
        cup.round + 1,
        thrown_at=cup.thrown_at,
        palifico=palifico if falls else "none",
        rounds_lost=cup.rounds_lost + (event.change < 0),
        lives_lost=cup.lives_lost - change if rules.lives else 0,
        had_palifico=cup.had_palifico or falls,
        game=cup.game,
    )
    state, outcome = _with_own_dice(state, dice if rules.lives and left else left)
    state, kept = _keep(state, Holding(following, before=(cup, dice)))
    return state, [*outcome, *kept, Say(words.next_round(_seat(state)))]


@with_cup(e.Undo)
def _undo(state: State, seat: Seat, event: e.Undo) -> Step:
    if seat.holding.before is None:
        return state, []
    cup, dice = seat.holding.before
    state, outcome = _with_own_dice(state, dice)
    holding = Holding(cup, "lifted")
    state, kept = _keep(state, holding)
    return also(_run_clock(state, holding), *outcome, *kept, Say(_("Undone.")))


def _new_game(state: State, table: RealTable) -> Step:
    cup = _held(state).cup
    # Round 1 begun again looks like round 1, so its throws still count.
    throws = cup.throws if cup.round == 1 and state.now.ms - cup.thrown_at < LONGEST_ROUND_MS else 0
    # Any round can be reached again from a new game, so the games are numbered too.
    game = 1 if _put_away(state) else cup.game + (cup.round > 1 or bool(cup.hand))
    fresh = Cup(state.now.seed, throws=throws, thrown_at=cup.thrown_at, game=game)
    state, outcome = remember_all(state, table.new_game().as_words())
    return also(_keep(state, Holding(fresh)), *outcome)


@with_cup(e.StartOver)
def _start_over(state: State, seat: Seat, event: e.StartOver) -> Step:
    state, outcome = _new_game(state, seat.table)
    if seat.holding.posture in PAGES:
        outcome.append(Back())
    return state, [*outcome, Say(words.next_round(_seat(state)))]


@with_cup(e.SwitchOption)
def _switch_option(state: State, seat: Seat, event: e.SwitchOption) -> Step:
    step = remember(state.put(seat.holding._replace(problem=None)), event.option, event.text)
    shaking = [WatchMotion(event.text == "on", ask=True)] if event.option == "cup-shake" else []
    return also(step, *shaking)


@with_cup(e.MotionLost)
def _motion_lost(state: State, seat: Seat, event: e.MotionLost) -> Step:
    why = phrase("This device does not report its motion, so press Throw instead.")
    state = state.put(seat.holding._replace(problem=why))
    return also(remember(state, "cup-shake", "off"), Say(say(why)))


def _invitation(state: State) -> str:
    plan = recalled(state.remembered).plan
    return f"{state.address}#{links.to_cup(plan, language_code())}"


@with_cup(e.InvitationMade)
def _invitation_made(state: State, seat: Seat, event: e.InvitationMade) -> Step:
    return state.put(seat.holding._replace(qr=(event.link, event.rows))), []


@with_cup(e.ShareInvitation)
def _share_invitation(state: State, seat: Seat, event: e.ShareInvitation) -> Step:
    return state, [Copy(_invitation(state))]


@rules_at("cup")
def _rules_in_view(state: State) -> Rules | None:
    seat = seat_in(state)
    return seat.rules if seat else None
