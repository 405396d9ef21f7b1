"""Choosing the bot: code, weights or a folder. Importing this brings in the other handlers."""

import base64
import json
from importlib.util import decode_source

from liars_dice.app.core.effects import Download, ReadFolder, Say
from liars_dice.app.core.noting import note
from liars_dice.app.core.routes import handles, show
from liars_dice.app.core.state import Outcome, State, Step, also
from liars_dice.app.locales import _
from liars_dice.app.store import links
from liars_dice.app.store.journal import Change
from liars_dice.app.workshop import drafts, example, faults, packing
from liars_dice.app.workshop import events as e
from liars_dice.app.workshop import leaks as _leaks  # noqa: F401
from liars_dice.app.workshop import seating as _seating  # noqa: F401
from liars_dice.app.workshop import trial as _trial  # noqa: F401
from liars_dice.app.workshop.drafts import DRAFTS, WEIGHTS, Draft, Weights
from liars_dice.app.workshop.requests import OpenWorkshop
from liars_dice.app.workshop.state import Loading, ask, refused, workshop_in
from liars_dice.engine.phrase import Phrase, phrase, phrase_from_data
from liars_dice.engine.setup import MAX_NAME

NOT_CODE = phrase("That file is not weights, or Python in UTF-8. If it is code, save it so.")
TOO_LONG = phrase("A bot’s code can be at most {limit} kB.", limit=packing.MAX_CODE // 1000)


@handles(e.TypeCode)
def _type_code(state: State, event: e.TypeCode) -> Step:
    if len(event.text) > packing.MAX_CODE:
        return refused(state, "bot", TOO_LONG)
    # A fault, and the line that it names, belonged to the code as it was.
    state = state.put(workshop_in(state)._replace(problem=None))
    return _edited(state, drafts.written(state.journal).name, event.text)


@handles(e.TypeName)
def _type_name(state: State, event: e.TypeName) -> Step:
    return _edited(state, event.text[:MAX_NAME], drafts.written(state.journal).code)


def _edited(state: State, name: str, code: str) -> Step:
    """Only the draft that was edited is dropped, so what another tab has typed meanwhile stays."""
    return note(state, DRAFTS.drop(drafts.written(state.journal)), _drafted(state, name, code))


def _drafted(state: State, name: str, code: str) -> Change:
    return DRAFTS.add(Draft(DRAFTS.after_all(state.journal, state.now.ms), name, code))


def _only(state: State, *changes: Change, name: str = "", weights: str = "") -> Step:
    """Take up these weights, or with none the code, and let go of any other bot."""
    shop = workshop_in(state)._replace(folder=None, problem=None, loading=None)
    state = state._replace(fragment=links.without(state.fragment, "workshop")).put(shop)
    if weights or drafts.weights_in(state.journal).data:
        chosen = Weights(WEIGHTS.after_all(state.journal, state.now.ms), name, weights)
        changes = (*changes, *map(WEIGHTS.drop, WEIGHTS.read(state.journal)), WEIGHTS.add(chosen))
    return note(state, *changes)


def _write(state: State, name: str, code: str) -> Step:
    """The code that was in the editor joins the earlier drafts."""
    twins = (DRAFTS.drop(draft) for draft in DRAFTS.read(state.journal) if draft.code == code)
    return also(_only(state, *twins, _drafted(state, name, code)), _now_in_hand(name))


def _now_in_hand(name: str) -> Say:
    return Say(_("Your bot is now {name}.", name=packing.seat_name(name)))


@handles(e.UseExample)
def _use_example(state: State, event: e.UseExample) -> Step:
    return _write(state, example.NAME, example.CODE)


@handles(e.UseCode)
def _use_code(state: State, event: e.UseCode) -> Step:
    return also(_only(state), _now_in_hand(drafts.written(state.journal).name))


@handles(e.BringBack)
def _bring_back(state: State, event: e.BringBack) -> Step:
    draft = dict(enumerate(drafts.earlier(state.journal))).get(event.number)
    return _write(state, draft.name, draft.code) if draft else (state, [])


@handles(e.SaveCode)
def _save_code(state: State, event: e.SaveCode) -> Step:
    draft = drafts.written(state.journal)
    return state, [Download(f"{packing.seat_name(draft.name)}.py", draft.code)]


def _code_in(data: bytes) -> str | Phrase:
    if len(data) > packing.MAX_CODE:
        return TOO_LONG
    try:
        code = decode_source(data)
    except (SyntaxError, UnicodeDecodeError):
        return NOT_CODE
    if "\0" in code:
        return NOT_CODE
    return code if code.strip() else phrase("That file is empty.")


@handles(e.OpenFile)
def _open_file(state: State, event: e.OpenFile) -> Step:
    if event.size > packing.MAX_WEIGHTS:
        limit = packing.MAX_WEIGHTS // 10**6
        return refused(state, "bot", phrase("A bot’s file can be at most {limit} MB.", limit=limit))
    data, name = base64.b64decode(event.text), event.name.rpartition(".")[0] or event.name
    if event.name.lower().endswith(".npz") or data.startswith(b"PK\3\4"):
        # They take the place of the bot in hand only once they are known to load.
        loading = Loading(state.now.id, packing.from_weights(name, event.text), "bot")
        state = state.put(workshop_in(state)._replace(loading=loading, problem=None))
        return ask(state, loading.bot, None, e.WeightsTried(loading.ticket))
    code = _code_in(data)
    if isinstance(code, Phrase):
        return refused(state, "bot", code)
    return _write(state, packing.seat_name(name), code)


@handles(e.WeightsTried)
def _weights_tried(state: State, event: e.WeightsTried) -> Step:
    shop = workshop_in(state)
    if shop.loading is None or shop.loading.ticket != event.ticket:
        return state, []
    state, bot = state.put(shop._replace(loading=None)), shop.loading.bot
    if why := faults.read(event).why:
        return refused(state, "bot", *why)
    weights = bot["files"][packing.WEIGHTS]
    return also(_only(state, name=bot["name"], weights=weights), _now_in_hand(bot["name"]))


@handles(OpenWorkshop)
def _open_workshop(state: State, event: OpenWorkshop) -> Step:
    if event.go and state.notice and state.notice.remedies:
        # The workshop tells of the fault itself.
        state = state._replace(notice=None)
    state, outcome = show(state, "workshop") if event.go else (state, [])
    if not event.folder:
        return state, outcome
    shop = workshop_in(state)._replace(fetching=True, problem=None)
    return state.put(shop), [*outcome, ReadFolder(e.FolderArrived())]


@handles(e.FolderArrived)
def _folder_arrived(state: State, event: e.FolderArrived) -> Step:
    shop = workshop_in(state)
    held: Outcome = [shop.held] if shop.held else []
    shop = shop._replace(fetching=False, held=None)
    try:
        given = json.loads(event.text)
        if "bot" in given:
            return state.put(shop._replace(folder=given["bot"])), held
        why = phrase_from_data(given["problem"])
    except (ValueError, LookupError, TypeError):
        why = phrase("No folder is being served. Start one with liars-dice play --bot.")
    return also(refused(state.put(shop), "bot", why), *held)
