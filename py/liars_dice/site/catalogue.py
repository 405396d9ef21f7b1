"""Gathers all that a player reads into one gettext template, with Babel (a `dev` extra).

After changing any text, run `python -m liars_dice.site.catalogue`.
"""

import io
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from liars_dice.site.assets import PACKAGE, SOURCES

TEMPLATE = PACKAGE / "app/locales/messages.pot"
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


if __name__ == "__main__":
    TEMPLATE.write_text(template(), "utf-8", newline="\n")
