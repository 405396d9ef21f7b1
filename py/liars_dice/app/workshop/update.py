"""Choosing the bot: code, weights or a folder. Importing this brings in the other handlers."""

import base64
import json

from liars_dice.app.core import events as core
from liars_dice.app.core.effects import Download, ReadFolder, Say
from liars_dice.app.core.routes import handles, show
from liars_dice.app.core.state import Outcome, State, Step, also
from liars_dice.app.core.update import remember, remember_all
from liars_dice.app.locales import _
from liars_dice.app.store import links
from liars_dice.app.workshop import events as e
from liars_dice.app.workshop import example, faults, packing
from liars_dice.app.workshop import seating as _seating  # noqa: F401
from liars_dice.app.workshop import trial as _trial  # noqa: F401
from liars_dice.app.workshop.state import (
    CODE,
    NAME,
    WEIGHTS,
    WEIGHTS_NAME,
    Loading,
    ask,
    refused,
    workshop_in,
    written,
)
from liars_dice.engine.phrase import Phrase, phrase, phrase_from_data

TOO_LONG = phrase("A bot’s code can be at most {limit} kB.", limit=packing.MAX_CODE // 1000)


@handles(e.TypeCode)
def _type_code(state: State, event: e.TypeCode) -> Step:
    if len(event.text) > packing.MAX_CODE:
        return refused(state, "bot", TOO_LONG)
    return remember(state, CODE, event.text)


def _only(state: State, words: dict[str, str]) -> Step:
    """Remember the bot that these words describe, and let go of any that would come before it."""
    shop = workshop_in(state)._replace(folder=None, problem=None, loading=None)
    state = state._replace(fragment=links.without(state.fragment, "workshop"))
    return remember_all(state.put(shop), {WEIGHTS: "", **words})


def _write(state: State, name: str, code: str) -> Step:
    before = written(state)
    replaced = None if before[1] in (code, example.CODE) else before
    state = state.put(workshop_in(state)._replace(replaced=replaced))
    return also(_only(state, {NAME: name, CODE: code}), _now_in_hand(name))


def _now_in_hand(name: str) -> Say:
    return Say(_("Your bot is now {name}.", name=name))


@handles(e.UseExample)
def _use_example(state: State, event: e.UseExample) -> Step:
    return _write(state, example.NAME, example.CODE)


@handles(e.UseCode)
def _use_code(state: State, event: e.UseCode) -> Step:
    return also(_only(state, {}), _now_in_hand(written(state)[0]))


@handles(e.Undo)
def _undo(state: State, event: e.Undo) -> Step:
    replaced = workshop_in(state).replaced
    return _write(state, *replaced) if replaced else (state, [])


@handles(e.SaveCode)
def _save_code(state: State, event: e.SaveCode) -> Step:
    name, code = written(state)
    return state, [Download(f"{name}.py", code)]


def _code_in(data: bytes) -> str | Phrase:
    if len(data) > packing.MAX_CODE:
        return TOO_LONG
    try:
        code = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        code = "\0"
    if "\0" in code:
        return phrase("That file is not weights, or Python in UTF-8. If it is code, save it so.")
    if not code.strip():
        return phrase("That file is empty.")
    return code.replace("\r\n", "\n").replace("\r", "\n")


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
    words = {WEIGHTS: bot["files"][packing.WEIGHTS], WEIGHTS_NAME: bot["name"]}
    return also(_only(state, words), _now_in_hand(bot["name"]))


@handles(core.OpenWorkshop)
def _open_workshop(state: State, event: core.OpenWorkshop) -> Step:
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
