"""The player's bot at the table. It gets one seat, since from two it would know two hands."""

from typing import Literal

from liars_dice.app.core import events as core
from liars_dice.app.core.routes import handles
from liars_dice.app.core.state import State, Step, also, notify
from liars_dice.app.store.plan import YOU, Plan
from liars_dice.app.workshop import events as e
from liars_dice.app.workshop import faults
from liars_dice.app.workshop.questions import question
from liars_dice.app.workshop.requests import AskOwnBot, OpenWorkshop, OwnBotAnswered
from liars_dice.app.workshop.state import Loading, ask, bot_in, refused, workshop_in
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.rules import MAX_PLAYERS
from liars_dice.engine.setup import OWN_BOT, PERSON, Occupant


def _with_bot(plan: Plan, name: str, table: Literal["planned", "duel"]) -> Plan:
    """It takes the first bot's seat, or else a new one, or else the last."""
    people = [seat for seat in plan.seats if seat.kind == PERSON]
    if table == "duel":
        plan = plan._replace(seats=(people[0] if people else YOU,))
    taken = (number for number, seat in enumerate(plan.seats) if seat.kind != PERSON)
    return plan.with_seat(
        next(taken, min(len(plan.seats), MAX_PLAYERS - 1)), Occupant(name, OWN_BOT)
    )


@handles(e.GiveSeat)
def _seat(state: State, event: e.GiveSeat) -> Step:
    shop = workshop_in(state)
    if why := state.plan.problem():
        return refused(state, "seat", why)
    if shop.loading or shop.fetching:
        return state, []
    loading = Loading(state.now.id, bot_in(state), "seat")
    state = state.put(shop._replace(loading=loading, problem=None))
    step = ask(state, loading.bot, None, e.ReadyToSit(loading.ticket, event.table))
    return also(step, e.Stop())


@handles(e.ReadyToSit)
def _ready_to_sit(state: State, event: e.ReadyToSit) -> Step:
    shop = workshop_in(state)
    if shop.loading is None or shop.loading.ticket != event.ticket:
        return state, []
    state = state.put(shop._replace(loading=None))
    if why := faults.read(event).why:
        return refused(state, "seat", *why)
    if state.screen != "workshop" or state.plan.problem():
        return state, []
    plan = _with_bot(state.plan, shop.loading.bot["name"], event.table)
    return state, [core.SitDown(plan.start(state.now.seed), plan.preset)]


def _benched(state: State, tag: str, label: str, *why: Phrase) -> Step:
    state = state.put(workshop_in(state)._replace(benched=(label, bot_in(state))))
    state, _said = refused(state, "bot", *why)
    lead = phrase("Your bot failed. Steady plays on.")
    mend = ((phrase("Mend it"), OpenWorkshop(go=True, folder=False)),)
    return also(notify(state, lead, remedies=mend, lines=why), OwnBotAnswered(tag, None, True))


@handles(AskOwnBot)
def _ask_own_bot(state: State, event: AskOwnBot) -> Step:
    shop, bot, game = workshop_in(state), bot_in(state), event.game
    if shop.fetching:
        return state.put(shop._replace(held=event)), []
    if shop.asked == event.tag:
        return state, []
    # A game from a file may have it in two seats.
    second = [seat.kind for seat in game.seats].index(OWN_BOT) != event.seat
    if second or shop.benched == (event.label, bot):
        return state, [OwnBotAnswered(event.tag, None, True)]
    if (seated := game.seats[event.seat].name) != bot["name"]:
        gone = phrase("This game was begun with {name}, which is not loaded.", name=seated)
        return _benched(state, event.tag, event.label, gone)
    then = e.HeardAtTable(event.tag, event.label, game.turn == event.seat)
    state = state.put(shop._replace(asked=event.tag))
    return ask(state, bot, question(event.label, game, event.seat), then)


@handles(e.HeardAtTable)
def _heard_at_table(state: State, event: e.HeardAtTable) -> Step:
    shop, reply = workshop_in(state), faults.read(event, must_move=event.on_turn)
    if shop.asked != event.tag:
        return state.put(shop._replace(handed=None)) if reply.why else state, []
    state = state.put(shop._replace(asked=""))
    if reply.why:
        return _benched(state, event.tag, event.label, *reply.why)
    return state, [OwnBotAnswered(event.tag, reply.action)]
