"""Reads the .po files, checks them, and packs each language for the page."""

import gettext
import json
import re
import string
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from liars_dice.app.locales.languages import CODES
from liars_dice.engine.phrase import CONTEXT
from liars_dice.site import traditional
from liars_dice.site.assets import PACKAGE, Files

FOLDER = PACKAGE / "app/locales"
TEMPLATE = FOLDER / "messages.pot"
TRADITIONAL = "zh-Hant"
PACKED = tuple(code for code in CODES if code != "en")
TRANSLATED = tuple(code for code in PACKED if code != TRADITIONAL)
"""Those that have a .po file."""
_RETIRED = re.compile(r"^(#.*\n)*#~.*", re.MULTILINE)
"""With its flags, which would otherwise fall to the next entry."""
_LINE = re.compile(r'(#.*|(msgctxt|msgid|msgid_plural|msgstr(\[\d+\])?)?\s*"([^"\\]|\\.)*")?')


def path_of(code: str) -> Path:
    return FOLDER / f"{code}.po"


def read(path: Path) -> Catalog:
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError(f"{path.name} is not in UTF-8. Save it as UTF-8.") from None
    # Babel refuses some lines of a retired entry, and reads an unclosed quote as the last letter.
    text = _RETIRED.sub(lambda entry: "\n" * entry[0].count("\n"), text)
    lines = [line.strip() for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if not _LINE.fullmatch(line):
            raise ValueError(
                f"Line {number} of {path.name} must be a comment, or end in one quoted text. "
                f'A quote inside the text is written \\". The line reads: {line[:60]}'
            )
    try:
        catalogue = read_po(lines, abort_invalid=True)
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


def form_numbers(catalogue: Catalog) -> str:
    """Which plural form each count from 0 to 199 takes, as one digit each."""
    form_for = gettext.c2py(catalogue.plural_expr)
    return "".join(str(form_for(count)) for count in range(200))


def mismatch(message: Message, taken: str) -> str:
    """How a translation's placeholders and tags differ from the English, if they do.

    `taken` is the language's `form_numbers`.
    """
    english = [_marks(form) for form in forms(message.id)]
    for number, form in enumerate(forms(message.string)):
        try:
            found = _marks(form)
        except ValueError:
            return "has a stray { or }"
        needed = english[-1]
        # "A die" needs no number. Russian's first form does, since it also serves for 21.
        if message.pluralizable and taken.count(str(number)) == 1:
            needed = english[0 if taken[1] == str(number) else -1] - {"{number}"}
        if odd := found - set().union(*english):
            return f"has {', '.join(sorted(odd))}, which the English has not"
        if lacking := needed - found:
            return f"lacks {', '.join(sorted(lacking))}"
    return ""


def packed(code: str) -> dict[str, Any]:
    """What `Catalogue` and web/js/language.js read. ValueError names a wrong translation."""
    if code == TRADITIONAL:
        return _in_traditional(packed("zh"))
    catalogue = read(path_of(code))
    words, counted, taken = {}, {}, form_numbers(catalogue)
    for message in catalogue:
        if not (message.id and is_translated(message)):
            continue
        english = forms(message.id)[0]
        if fault := mismatch(message, taken):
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
    return {
        "tag": str(catalogue.locale_identifier).replace("_", "-"),
        "forms": taken,
        "words": words,
        "counted": counted,
    }


def _in_traditional(simplified: dict[str, Any]) -> dict[str, Any]:
    """Only the translations are converted, since some of the English names Chinese words."""
    words, counted = simplified["words"], simplified["counted"]
    said, plurals = json.loads(
        traditional.converted(compact([[*words.values()], [*counted.values()]]))
    )
    return simplified | {
        "tag": TRADITIONAL,
        "words": dict(zip(words, said, strict=True)) | {"en": TRADITIONAL},
        "counted": dict(zip(counted, plurals, strict=True)),
    }


def compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def assets(languages: dict[str, dict[str, Any]]) -> Files:
    return {f"words.{code}.json": compact(each).encode() for code, each in languages.items()}


def first_words(languages: dict[str, dict[str, Any]], page: str) -> dict[str, list[str]]:
    """The few messages that `page` holds, which must be shown before a catalogue can arrive.

    Each list has the language's tag, and then those messages in one order.
    """
    early = [
        message.id
        for message in read(TEMPLATE)
        if isinstance(message.id, str)
        and (f">{message.id}<" in page or f'"{message.id}"' in page)
        and message.id
    ]
    said = {
        code: [each["tag"], *(each["words"].get(message, "") for message in early)]
        for code, each in languages.items()
    }
    return {"en": ["en", *early]} | said
