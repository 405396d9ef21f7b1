"""Inviting, accepting, taking a link and making a move. Each step is kept before it is shown."""

from collections.abc import Callable
from typing import TypeVar, get_args

from liars_dice.app.career import friend_games
from liars_dice.app.coach.odds.real_table import read_plan
from liars_dice.app.coach.review.requests import ReviewShared
from liars_dice.app.core import saving
from liars_dice.app.core.effects import AskToKeep, Copy, MakeCode, Sound
from liars_dice.app.core.events import Go, LinkPasted
from liars_dice.app.core.messages import Event
from liars_dice.app.core.noting import note
from liars_dice.app.core.routes import arrives_at, handles, show
from liars_dice.app.core.state import Place, State, Step, also, notify
from liars_dice.app.floor_plan import ScreenName
from liars_dice.app.friends.by_link import events as e
from liars_dice.app.friends.by_link import stored, words
from liars_dice.app.friends.by_link.duel import GUEST, HOST, Refused, game_of, table_of
from liars_dice.app.friends.by_link.packing import NAME_BYTES, Letter, pack, unpack
from liars_dice.app.friends.by_link.requests import OpenGame, OpenLink
from liars_dice.app.friends.by_link.seating import sit
from liars_dice.app.friends.by_link.side import AcceptedTwice, Side, accept, invite
from liars_dice.app.friends.by_link.state import AtDuel, Lobby, Page
from liars_dice.app.play import update as _table_handlers  # noqa: F401
from liars_dice.app.play.events import MovedByLink
from liars_dice.app.play.stages import drive
from liars_dice.app.play.state import TableByLink
from liars_dice.app.store.pasted_links import link_within
from liars_dice.app.store.saves import Save
from liars_dice.engine.bids import FULL_HAND, Call
from liars_dice.engine.phrase import cause_of, phrase
from liars_dice.engine.rules import read_rules
from liars_dice.engine.setup import PERSON, check_seat

E = TypeVar("E", bound=Event)
UNOPENED = phrase("This link could not be opened.")


def _lobby(state: State) -> Lobby:
    return state.of(Lobby) or Lobby()


def _on(state: State, screen: ScreenName) -> State:
    """From the first screen it is a link, which the browser's history has already."""
    onward = state.screen != screen and not (state.screen == "home" and not state.journeys)
    return state._replace(screen=screen, journeys=state.journeys + onward)


def at_duel(kind: type[E]) -> Callable[[Callable[[State, Side, E], Step]], object]:
    def register(handler: Callable[[State, Side, E], Step]) -> object:
        def guarded(state: State, event: E) -> Step:
            if (here := state.of(AtDuel)) is None:
                return state, []
            copies = stored.copies(state.journal, here.side.duel.id.hex())
            if not copies or here.side in copies:
                return handler(state, here.side, event)
            state, said = notify(state, phrase("This game has moved on in another tab."))
            return also(sit(_on(state, "duel"), copies[0]), *said)

        return handles(kind)(guarded)

    return register


def _advance(state: State, side: Side, *, moved: bool = False) -> Step:
    state, outcome = stored.keep(state._replace(notice=None), side)
    if table_of(side.duel).over:
        game = game_of(side.duel, side.seat)
        save = Save(game, game.seed, state.now.today, frozenset({"unrated"}))
        state, outcome = also(saving.keep(state, save), *outcome)
    return also(sit(_on(state, "duel"), side, moved=moved), *outcome)


def _begin(state: State, side_for: Callable[[str, str], Side]) -> Step:
    """`side_for` takes a fresh secret, and the player's name."""
    if state.journal_unread or state.journal_unsaved:
        return notify(state, words.UNKEPT)
    try:
        name = check_seat(state.remembered.get("name", ""), PERSON).name
    except ValueError as error:
        return notify(state, cause_of(error))
    if len(name.encode()) > NAME_BYTES:
        return notify(state, phrase("That name is too long for a link. Shorten it."))
    return also(_advance(state, side_for(state.now.fresh, name)), AskToKeep())


@arrives_at("friend")
def _arrive(state: State, place: Place) -> Step:
    return state.put(_lobby(state)._replace(link=str(place.get("link", "")), pasted="")), []


def _arrive_at_game(state: State, place: Place) -> Step:
    here, kept = state.of(AtDuel), state.of(TableByLink)
    if not (copies := stored.copies(state.journal, str(place.get("duel")))):
        return show(state, "friend", {})
    if here and kept and here.side == copies[0]:
        return state, drive(state, kept.table)
    return sit(state, copies[0])


arrives_at("duel")(_arrive_at_game)


@arrives_at("duel-notes")
def _arrive_at_notes(state: State, place: Place) -> Step:
    state = _arrive_at_game(state, place)[0]
    page: Page = next((page for page in get_args(Page) if page == place.get("page")), "about")
    return state, [e.TurnTo(page)] if state.screen == "duel-notes" else []


@handles(OpenGame)
def _open_game(state: State, event: OpenGame) -> Step:
    if not (copies := stored.copies(state.journal, event.id)):
        return notify(state, saving.GONE)
    return sit(state._replace(screen="duel", journeys=state.journeys + 1), copies[0])


def _take(state: State, copies: list[Side], letter: Letter) -> Step:
    refusals = []
    for copy in copies:
        try:
            side = copy.take(letter)
        except Refused as refusal:
            refusals.append(refusal)
        else:
            return sit(_on(state, "duel"), side) if side == copy else _advance(state, side)
    state, outcome = sit(_on(state, "duel"), copies[0], moved=True)
    twice = isinstance(refusals[0], AcceptedTwice)
    remedies = ((phrase("Invite them anew"), e.InviteAgain()),) if twice else ()
    said = phrase("That link was refused, and your game is as it was."), cause_of(refusals[0])
    return also(notify(state, *said, remedies=remedies), *outcome)


@handles(OpenLink)
def _open_link(state: State, event: OpenLink) -> Step:
    state = state._replace(notice=None)
    try:
        letter = unpack(event.packed)
        if copies := stored.copies(state.journal, letter.duel.id.hex()):
            return _take(state.put(_lobby(state)._replace(pasted="")), copies, letter)
        if not (letter.left_out and letter.duel.accepted):
            table_of(letter.duel)
    except Refused as refusal:
        return notify(state, UNOPENED, cause_of(refusal))
    return _on(state.put(_lobby(state)._replace(link=letter.text, pasted="")), "friend"), []


@handles(e.Paste)
def _paste(state: State, event: e.Paste) -> Step:
    link, state = link_within(event.text), state.put(_lobby(state)._replace(pasted=event.text))
    if link is None:
        return state, []
    packed = link.doors.get("friend")
    return state, [OpenLink(packed) if packed else LinkPasted(event.text)]


@handles(e.ChooseRules)
def _choose_rules(state: State, event: e.ChooseRules) -> Step:
    lobby, plan = _lobby(state), read_plan(event.text)
    # A bonus needs a full hand.
    dice = FULL_HAND if read_rules(plan.spelled()).bonuses else lobby.plan.spelled()["dice"]
    return state.put(lobby._replace(plan=plan.with_rule("dice", str(dice)))), []


@handles(e.ChooseDice)
def _choose_dice(state: State, event: e.ChooseDice) -> Step:
    lobby = _lobby(state)
    return state.put(lobby._replace(plan=lobby.plan.with_rule("dice", event.text))), []


@handles(e.Invite)
def _invite(state: State, event: e.Invite) -> Step:
    rules = read_rules(_lobby(state).plan.spelled())
    return _begin(state, lambda secret, name: invite(secret, rules, name))


@at_duel(e.InviteAgain)
def _invite_again(state: State, side: Side, event: e.InviteAgain) -> Step:
    duel = side.duel
    opener = GUEST if event.rematch and duel.opener == side.seat else HOST
    return _begin(
        state, lambda secret, _name: invite(secret, duel.rules, duel.names[side.seat], opener)
    )


@handles(e.Accept)
def _accept(state: State, event: e.Accept) -> Step:
    """Pressed again, or in a second tab, it finds the acceptance that was made."""
    invitation = unpack(_lobby(state).link).duel
    if copies := stored.copies(state.journal, invitation.id.hex()):
        return sit(_on(state, "duel"), copies[0])
    return _begin(state, lambda secret, name: accept(secret, invitation, name))


@at_duel(MovedByLink)
def _moved(state: State, side: Side, event: MovedByLink) -> Step:
    if not side.to_move:
        return state, []
    sound = Sound("call" if isinstance(event.action, Call) else "bid")
    step = _advance(state, side.play(event.action), moved=True)
    return also(step, sound) if state.settings.sound == "on" else step


@at_duel(e.Send)
def _send(state: State, side: Side, event: e.Send) -> Step:
    return state, [Copy(words.message(state, side))]


@handles(e.CopyLink)
def _copy_link(state: State, event: e.CopyLink) -> Step:
    return state, [Copy(words.address(state, _lobby(state).link))]


@at_duel(e.TurnTo)
def _turn_to(state: State, side: Side, event: e.TurnTo) -> Step:
    code = MakeCode(words.address(state, pack(side.duel)), e.CodeDrawn())
    return _on(state.put(AtDuel(side, event.page)), "duel-notes"), [code] * (event.page == "code")


@at_duel(e.CodeDrawn)
def _code_drawn(state: State, side: Side, event: e.CodeDrawn) -> Step:
    return state.put(AtDuel(side, "code", qr=event.rows)), []


@at_duel(e.AskToResign)
def _ask_to_resign(state: State, side: Side, event: e.AskToResign) -> Step:
    return state.put(AtDuel(side, resigning=event.asking)), []


@at_duel(e.Resign)
def _resign(state: State, side: Side, event: e.Resign) -> Step:
    return _advance(state, side.resign()) if side.duel.winner is None else (state, [])


@at_duel(e.PutAway)
def _put_away(state: State, side: Side, event: e.PutAway) -> Step:
    at = friend_games.LINK_GAMES.after_all(state.journal, state.now.ms)
    entry = friend_games.PutAway(at, side.duel.id.hex())
    return also(note(state, friend_games.PUT_AWAY.add(entry)), Go("friend"))


@at_duel(e.Review)
def _review(state: State, side: Side, event: e.Review) -> Step:
    return state, [ReviewShared(game_of(side.duel, side.seat))]
