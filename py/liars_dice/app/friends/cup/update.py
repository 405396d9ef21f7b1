"""A round with the cup: throw, peek, lift, count, and settle up."""

from collections.abc import Callable
from typing import TypeVar

from liars_dice.app.coach.odds.real_table import MOST_DICE, read_plan, spell_plan
from liars_dice.app.core.effects import Buzz, Copy, MakeCode, Say, Wait, WatchMotion
from liars_dice.app.core.events import Back
from liars_dice.app.core.messages import Event
from liars_dice.app.core.routes import arrives_at, handles, hides, show
from liars_dice.app.core.state import Outcome, Place, State, Step, also, notify
from liars_dice.app.core.update import remember, remember_all
from liars_dice.app.friends.cup import events as e
from liars_dice.app.friends.cup import invitations, words
from liars_dice.app.friends.cup.requests import JoinTable
from liars_dice.app.friends.cup.state import (
    BEFORE,
    KEY,
    PAGES,
    PUBLIC,
    Holding,
    Phone,
    Posture,
    Seat,
    seat_in,
)
from liars_dice.app.friends.cup.stored import Cup
from liars_dice.app.locales import _, language_code
from liars_dice.app.store import links
from liars_dice.app.store.plan import Plan
from liars_dice.engine.phrase import cause_of, phrase
from liars_dice.engine.round import new_round
from liars_dice.engine.rules import read_rules
from liars_dice.engine.settling import earns_palifico

E = TypeVar("E", bound=Event)

LONGEST_ROUND_MS = 600_000
RATTLE_MS = 900
RATTLE = [40, 50, 25, 70, 15, 90, 10]
"""Milliseconds of buzz and of rest, in turn."""


def with_cup(kind: type[E]) -> Callable[[Callable[[State, Seat, E], Step]], object]:
    def register(handler: Callable[[State, Seat, E], Step]) -> object:
        def guarded(state: State, event: E) -> Step:
            return handler(state, seat_in(state), event) if state.screen == "cup" else (state, [])

        return handles(kind)(guarded)

    return register


def _keep(state: State, holding: Holding) -> Step:
    state, text = state.put(holding), holding.cup.as_text()
    # Writing back what another tab wrote could undo its next step.
    return (state, []) if text == state.remembered.get(KEY) else remember(state, KEY, text)


def _replace_cup(state: State, holding: Holding, before: Cup | None) -> Step:
    """Undo will bring `before` back."""
    state, outcome = remember(state, BEFORE, before.as_text() if before else "")
    used = holding.cup._replace(used_at=state.now.ms)
    return also(_keep(state, holding._replace(cup=used)), *outcome)


def _new_game(state: State, plan: Plan, at_least: int = 1) -> Step:
    """The game's number will be `at_least` that."""
    seat, rules = seat_in(state), read_rules(plan.spelled())
    cup, another_evening = seat.cup, seat.put_away(seat.cup)
    # Round 1 begun again looks like round 1, so its throws still count.
    throws = cup.throws if cup.round == 1 and state.now.ms - cup.thrown_at < LONGEST_ROUND_MS else 0
    others = 0 if another_evening else min(len(cup.others), MOST_DICE // rules.dice - 1)
    fresh = Cup(
        state.now.seed,
        throws=throws,
        thrown_at=cup.thrown_at,
        # Any round can be reached again from a new game, so the games are numbered too.
        game=max(1 if another_evening else cup.game + seat.under_way, at_least),
        rules=spell_plan(plan),
        others=(rules.dice,) * others,
    )
    return _replace_cup(state, Holding(fresh), cup if seat.under_way else seat.before)


def _keep_time(state: State) -> Step:
    """Wait for the next second since the throw. A cup that was put away begins a new game."""
    seat = seat_in(state)
    outcome: Outcome = []
    if seat.put_away(seat.cup):
        state, outcome = _new_game(state, seat.plan)
    phone = Phone(state.now.id, seat.motion)
    tick = Wait(1000 - (state.now.ms - seat.cup.thrown_at) % 1000, e.Tick(phone.clock))
    return state.put(phone), [*outcome, tick]


@with_cup(e.Tick)
def _tick(state: State, seat: Seat, event: e.Tick) -> Step:
    phone = state.of(Phone)
    return _keep_time(state) if phone and phone.clock == event.clock else (state, [])


@arrives_at("cup")
def _arrive(state: State, place: Place) -> Step:
    posture: Posture = next((each for each in PUBLIC if each == place.get("posture")), "down")
    state, outcome = _keep_time(state)
    seat = seat_in(state)
    if seat.wants("cup-shake"):
        outcome.append(WatchMotion(True))
    if posture == "inviting":
        outcome.append(e.Turn(posture))
    return also(_keep(state, seat.holding._replace(posture=posture, rattling=False)), *outcome)


@hides("cup")
def _hide(state: State) -> State:
    holding = seat_in(state).holding
    return state if holding.posture in PUBLIC else state.put(holding._replace(posture="down"))


@handles(JoinTable)
def _join(state: State, event: JoinTable) -> Step:
    """A player who is still in the game that the link names loses nothing."""
    seat, plan = seat_in(state), links.read(event.fragment).plan
    game, options = invitations.read(event.fragment)
    outcome: Outcome = []
    # A guest who has scanned the code, and has not played these rules this evening.
    new_here = bool(plan and options) and (
        seat.put_away(seat.cup) or read_rules((plan or seat.plan).spelled()) != seat.rules
    )
    if plan:
        same = read_rules(plan.spelled()) == seat.rules and game <= seat.cup.game
        if not same or seat.out or seat.put_away(seat.cup):
            state, outcome = _new_game(state, plan, game)
    state, agreed = remember_all(state, {key: "on" if on else "off" for key, on in options.items()})
    # It waits for the cup to be drawn, so that Back leads there.
    briefed = [Wait(1, e.Turn("rules"))] * new_here
    return also(show(state, "cup", {}), *outcome, *agreed, *briefed)


def _rattle(state: State, cup: Cup) -> Step:
    state, outcome = _replace_cup(state, Holding(cup, rattling=True), None)
    outcome += [Buzz(RATTLE), Wait(RATTLE_MS, e.Settled()), Say(words.thrown(seat_in(state)))]
    return also(_keep_time(state), *outcome)


@with_cup(e.Throw)
def _throw(state: State, seat: Seat, event: e.Throw) -> Step:
    """A hand is replaced only in answer to the question."""
    if seat.out or (seat.cup.hand and seat.holding.posture != "asking"):
        return state, []
    return _rattle(state, seat.cup.thrown(seat.dice, state.now.ms))


@with_cup(e.Shaken)
def _shaken(state: State, seat: Seat, event: e.Shaken) -> Step:
    ready = seat.wants("cup-shake") and seat.holding.posture == "down"
    return state, [e.Throw()] if ready else []


@with_cup(e.Settled)
def _settled(state: State, seat: Seat, event: e.Settled) -> Step:
    return state.put(seat.holding._replace(rattling=False)), []


@with_cup(e.Peek)
def _peek(state: State, seat: Seat, event: e.Peek) -> Step:
    holding = seat.holding
    if not event.held:
        return _hide(state) if holding.posture == "peeked" else state, []
    if not seat.cup.hand or holding.posture != "down":
        return state, []
    if seat.blind:
        return state, [Say(words.blind(seat))]
    said = [Say(words.hand(seat))] if seat.sees_own else []
    cup = seat.cup._replace(looked=True)
    return also(_keep(state, holding._replace(posture="peeked", cup=cup)), *said)


@with_cup(e.Turn)
def _turn(state: State, seat: Seat, event: e.Turn) -> Step:
    posture, cup = event.posture, seat.cup
    if posture in PAGES and seat.holding.posture not in PAGES:
        state = state._replace(journeys=state.journeys + 1)
    said: Outcome = []
    if posture == "inviting":
        link = _invitation(state)
        said = [MakeCode(link, e.InvitationMade(link))]
    elif posture not in ("options", "rules") and not cup.hand:
        return state, [Say(_("Throw the dice first."))]
    elif posture == "lifted":
        cup, said = cup._replace(lifted=True, odds_seen=seat.odds_seen), [Say(words.hand(seat))]
    elif posture not in PUBLIC:
        cup = cup._replace(looked=True, odds_seen=cup.odds_seen or posture == "odds")
    return also(_keep(state, Holding(cup, posture, rattling=seat.holding.rattling)), *said)


@with_cup(e.Cover)
def _cover(state: State, seat: Seat, event: e.Cover) -> Step:
    """The round goes on, so the lift was a look."""
    return _keep(state, Holding(seat.cup._replace(looked=True, lifted=False)))


@with_cup(e.CountFace)
def _count_face(state: State, seat: Seat, event: e.CountFace) -> Step:
    state = state.put(seat.holding._replace(face=event.face))
    return state, [Say(words.count(seat_in(state), event.face))]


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


@with_cup(e.CountPlayers)
def _count_players(state: State, seat: Seat, event: e.CountPlayers) -> Step:
    cup = seat.cup._replace(others=(seat.rules.dice,) * (event.players - 1))
    return _keep(state, seat.holding._replace(cup=cup))


@with_cup(e.Adjust)
def _adjust(state: State, seat: Seat, event: e.Adjust) -> Step:
    try:
        table = seat.table.adjusted(event.control, event.number, event.text == "on")
        table.check()
    except ValueError as error:
        return notify(state, cause_of(error))
    cup = seat.cup._replace(others=table.dice[1:], others_show=table.shown)
    return _keep(state, seat.holding._replace(cup=cup, exactly=table.exactly, plain=not table.wild))


@with_cup(e.EndRound)
def _end_round(state: State, seat: Seat, event: e.EndRound) -> Step:
    if seat.holding.posture != "lifted":
        return state, []
    cup, rules = seat.cup, seat.rules
    change = 0 if seat.wants("cup-tally") else max(event.change, -seat.left)
    falls = earns_palifico(rules, change, seat.left + change, cup.had_palifico)
    following = Cup(
        state.now.seed,
        cup.round + 1,
        thrown_at=cup.thrown_at,
        palifico=new_round(rules, palifico=True).sight if falls else "none",
        rounds_lost=cup.rounds_lost + (event.change < 0),
        had_palifico=cup.had_palifico or falls,
        game=cup.game,
        rules=cup.rules,
        lost=cup.lost - change,
        others=cup.others,
    )
    state, outcome = _replace_cup(state, Holding(following), cup)
    return state, [*outcome, Say(words.next_round(seat_in(state)))]


@with_cup(e.Undo)
def _undo(state: State, seat: Seat, event: e.Undo) -> Step:
    if (cup := seat.before) is None:
        return state, []
    # The whole table saw the last round's dice. Those of a game that was left stay covered.
    holding = Holding(cup, "lifted" if seat.cup.round > 1 else "down")
    return also(_replace_cup(state, holding, None), Say(_("Undone.")))


@with_cup(e.StartOver)
def _start_over(state: State, seat: Seat, event: e.StartOver) -> Step:
    state, outcome = _new_game(state, seat.plan)
    if seat.holding.posture in PAGES:
        outcome.append(Back())
    return state, [*outcome, Say(words.next_round(seat_in(state)))]


@with_cup(e.ChangeRules)
def _change_rules(state: State, seat: Seat, event: e.ChangeRules) -> Step:
    state, outcome = _new_game(state, read_plan(event.text))
    return state.put(seat_in(state).holding._replace(posture="options")), outcome


@with_cup(e.SwitchOption)
def _switch_option(state: State, seat: Seat, event: e.SwitchOption) -> Step:
    shaking = [WatchMotion(event.text == "on")] if event.option == "cup-shake" else []
    return also(remember(state, event.option, event.text), *shaking)


@handles(e.MotionChanged)
def _motion_changed(state: State, event: e.MotionChanged) -> Step:
    state = state.put((state.of(Phone) or Phone())._replace(motion=event.motion))
    if trouble := words.motion_trouble(event.motion):
        return also(remember(state, "cup-shake", "off"), Say(trouble))
    return state, []


def _invitation(state: State) -> str:
    return f"{state.address}#{invitations.write(seat_in(state), language_code())}"


@with_cup(e.InvitationMade)
def _invitation_made(state: State, seat: Seat, event: e.InvitationMade) -> Step:
    return state.put(seat.holding._replace(qr=(event.link, event.rows))), []


@with_cup(e.ShareInvitation)
def _share_invitation(state: State, seat: Seat, event: e.ShareInvitation) -> Step:
    return state, [Copy(_invitation(state))]
