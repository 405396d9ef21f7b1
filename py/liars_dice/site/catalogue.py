"""Gathers all that a player reads into one gettext template, and keeps the .po files in step.

After changing any text, run `python -m liars_dice.site.catalogue`. It lists what is left to do.
"""

import io
import re
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from liars_dice.site import translations
from liars_dice.site.assets import SOURCES
from liars_dice.site.translations import TEMPLATE

KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(("_", "phrase")),
    **dict.fromkeys(("ngettext", "plural"), (1, 2)),
    **dict.fromkeys(("pgettext", "phrase_in"), ((1, "c"), 2)),
    "plural_in": ((1, "c"), 2, 3),
}
NOTE = "Translators:"
SOURCE_FILES = {"python": "py/liars_dice/**/*.py", "javascript": "web/js/*.js"}
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'

# The innermost elements that hold text. Bold words and pictures stay inside their sentence.
_BLOCK = re.compile(r"<(title|h\d|p|li|summary|button|a)\b[^>]*>((?:(?!<p\b).)*?)</\1>")
_ATTRIBUTE = re.compile(r'(?:aria-label|name="description" content)="([^"]+)"')


class Found(NamedTuple):
    path: str
    message: str | tuple[str, ...]
    notes: tuple[str, ...] = ()
    context: str | None = None


def _in_page() -> Iterator[Found]:
    html = (SOURCES / "index.html").read_text("utf-8")
    html = re.sub(r"<!-- unbuilt -->.*?<!-- /unbuilt -->", "", html, flags=re.DOTALL)
    for _, inner in _BLOCK.findall(html):
        if text := re.sub(r'<span class="example".*?</span>', "{example}", inner).strip():
            yield Found("index.html", text)
    for text in _ATTRIBUTE.findall(html):
        yield Found("index.html", text)


def _in_code() -> Iterator[Found]:
    for language, pattern in SOURCE_FILES.items():
        for path in sorted(SOURCES.glob(pattern)):
            found = extract_from_file(language, path, KEYWORDS, [NOTE], strip_comment_tags=True)
            for _, message, notes, context in found:
                yield Found(path.relative_to(SOURCES).as_posix(), message, tuple(notes), context)


def template() -> str:
    """Sorted, and with no line numbers or dates, so that only a change of words changes it."""
    catalogue = Catalog()
    for path, message, notes, context in (*_in_page(), *_in_code()):
        entry = catalogue.add(message, locations=[(path, 0)], auto_comments=notes, context=context)
        # Babel takes any percent sign for an old-style placeholder.
        entry.flags.discard("python-format")
    written = io.BytesIO()
    write_po(
        written, catalogue, width=100, omit_header=True, sort_output=True, include_lineno=False
    )
    return HEADER + written.getvalue().decode()


def in_step(code: str) -> Catalog:
    """A language's catalogue with just the template's messages, translated as far as they were."""
    path = translations.path_of(code)
    old = translations.read(path) if path.exists() else Catalog(locale=code.replace("-", "_"))
    new = Catalog(locale=old.locale_identifier)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in filter(lambda message: message.id, translations.read(TEMPLATE)):
        known = old.get(message.id, message.context)
        if known and known.pluralizable != message.pluralizable:
            known = None
        entry = new.add(
            message.id,
            known.string if known else None,
            flags=["fuzzy"] if known and known.fuzzy else [],
            auto_comments=message.auto_comments,
            user_comments=known.user_comments if known else (),
            context=message.context,
        )
        entry.flags -= {"python-format", "python-brace-format"}
    return new


def po_text(catalogue: Catalog) -> str:
    """With no dates, locations or wrapping, so that a correction changes one line."""
    written = io.BytesIO()
    write_po(written, catalogue, width=0, omit_header=True, sort_output=True)
    fields = (
        "Content-Type: text/plain; charset=utf-8",
        f"Language: {catalogue.locale_identifier}",
        f"Plural-Forms: {catalogue.plural_forms}",
    )
    header = "".join(f'"{field}\\n"\n' for field in fields)
    return f'# See docs/languages.md.\nmsgid ""\nmsgstr ""\n{header}\n{written.getvalue().decode()}'


def faults(catalogue: Catalog) -> Iterator[str]:
    taken = translations.form_numbers(catalogue)
    for message in filter(lambda message: message.id, catalogue):
        whole = translations.is_translated(message)
        if fault := translations.mismatch(message, taken) if whole else "is missing":
            yield f"the translation of “{translations.forms(message.id)[0]}” {fault}"


def main() -> None:
    TEMPLATE.write_text(template(), "utf-8", newline="\n")
    left = []
    for code in translations.TRANSLATED:
        try:
            catalogue = in_step(code)
        except ValueError as error:
            left.append(str(error))
            continue
        translations.path_of(code).write_text(po_text(catalogue), "utf-8", newline="\n")
        left += [f"{code}.po: {fault}" for fault in faults(catalogue)]
    print("\n".join(left) or "Every catalogue is complete.")
    sys.exit(1 if left else 0)


if __name__ == "__main__":
    main()
