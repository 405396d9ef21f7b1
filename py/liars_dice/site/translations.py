"""Reads the .po files, checks them, and packs each language for the page."""

import gettext
import io
import json
import re
import string
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from liars_dice.app.locales.languages import CODES
from liars_dice.engine.phrase import CONTEXT
from liars_dice.site.assets import PACKAGE, Files

FOLDER = PACKAGE / "app/locales"
TEMPLATE = FOLDER / "messages.pot"
TRANSLATED = tuple(code for code in CODES if code != "en")


def path_of(code: str) -> Path:
    return FOLDER / f"{code}.po"


def read(path: Path) -> Catalog:
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError(f"{path.name} is not in UTF-8. Save it as UTF-8.") from None
    try:
        catalogue = read_po(io.BytesIO(text.encode()), abort_invalid=True)
    except PoFileError as error:
        raise ValueError(f"{path.name} cannot be read: {error}") from None
    if path.suffix == ".po" and not catalogue.locale_identifier:
        raise ValueError(f"{path.name} is empty, or its header has no Language line.")
    return catalogue


def forms(text: Any) -> list[str]:
    """A message's English or its translation, singular first."""
    return [text or ""] if isinstance(text, str | None) else list(text)


def is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


def _marks(text: str) -> set[str]:
    """Its placeholders, each with its format, and its tags."""
    fields = (field[1:] for field in string.Formatter().parse(text) if field[1] is not None)
    named = {
        f"{{{name}{f'!{how}' if how else ''}{spec and f':{spec}'}}}" for name, spec, how in fields
    }
    return named | set(re.findall(r"</?\w[^>]*>", text))


def mismatch(message: Message) -> str:
    """How a translation's placeholders and tags differ from the English, if they do."""
    english = [_marks(form) for form in forms(message.id)]
    written = forms(message.string)
    for number, form in enumerate(written):
        try:
            found = _marks(form)
        except ValueError:
            return "has a stray { or }"
        # "A die" needs no number, but the form for many does.
        needed = english[-1] if number == len(written) - 1 else english[0] - {"{number}"}
        if odd := found - set().union(*english):
            return f"has {', '.join(sorted(odd))}, which the English has not"
        if lacking := needed - found:
            return f"lacks {', '.join(sorted(lacking))}"
    return ""


def packed(code: str) -> dict[str, Any]:
    """What `Catalogue` and web/js/language.js read. ValueError names a wrong translation."""
    catalogue = read(path_of(code))
    words, counted = {}, {}
    for message in catalogue:
        if not (message.id and is_translated(message)):
            continue
        english = forms(message.id)[0]
        if fault := mismatch(message):
            raise ValueError(f"In {code}.po, the translation of “{english}” {fault}.")
        key = message.context + CONTEXT + english if message.context else english
        if message.pluralizable:
            counted[key] = forms(message.string)
        else:
            words[key] = forms(message.string)[0]
    if not re.fullmatch(r"12\D?345\D6", words.get("12,345.6", "12,345.6")):
        raise ValueError(
            f"In {code}.po, “12,345.6” must keep its digits and change only its marks."
        )
    form_for = gettext.c2py(catalogue.plural_expr)
    return {
        "tag": str(catalogue.locale_identifier).replace("_", "-"),
        "forms": "".join(str(form_for(count)) for count in range(200)),
        "words": words,
        "counted": counted,
    }


def compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def assets(languages: dict[str, dict[str, Any]]) -> Files:
    return {f"words.{code}.json": compact(each).encode() for code, each in languages.items()}


def first_words(languages: dict[str, dict[str, Any]], page: str) -> dict[str, dict[str, Any]]:
    """The few messages that `page` holds, which must be shown before a catalogue can arrive."""
    early = [
        message.id
        for message in read(TEMPLATE)
        if isinstance(message.id, str)
        and (f">{message.id}<" in page or f'"{message.id}"' in page)
        and message.id
    ]
    return {
        code: {
            "tag": each["tag"],
            "words": {k: each["words"][k] for k in early if k in each["words"]},
        }
        for code, each in languages.items()
    }
