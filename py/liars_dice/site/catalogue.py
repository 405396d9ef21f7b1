"""Gathers all that a player reads into one gettext template, with Babel (a `dev` extra).

After changing any text, run `python -m liars_dice.site.catalogue`.
"""

import io
import re
from collections.abc import Iterator

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from liars_dice.site.assets import PACKAGE, SOURCES

TEMPLATE = PACKAGE / "app/locales/messages.pot"
KEYWORDS = {"_": None, "phrase": None, "ngettext": (1, 2), "plural": (1, 2)}
SOURCE_FILES = {"python": "py/liars_dice/**/*.py", "javascript": "web/js/*.js"}
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'

# The innermost elements that hold text. Bold words and pictures stay inside their sentence.
_BLOCK = re.compile(r"<(title|h\d|p|li|summary|button|a)\b[^>]*>((?:(?!<p\b).)*?)</\1>")
_ATTRIBUTE = re.compile(r'(?:aria-label|name="description" content)="([^"]+)"')

Found = tuple[str, str | tuple[str, ...]]


def _in_page() -> Iterator[Found]:
    html = (SOURCES / "index.html").read_text("utf-8")
    html = re.sub(r"<!-- unbuilt -->.*?<!-- /unbuilt -->", "", html, flags=re.DOTALL)
    for _, inner in _BLOCK.findall(html):
        if text := re.sub(r'<span class="example".*?</span>', "{example}", inner).strip():
            yield "index.html", text
    for text in _ATTRIBUTE.findall(html):
        yield "index.html", text


def _in_code() -> Iterator[Found]:
    for language, pattern in SOURCE_FILES.items():
        for path in sorted(SOURCES.glob(pattern)):
            for _, message, _, _ in extract_from_file(language, path, KEYWORDS):
                yield path.relative_to(SOURCES).as_posix(), message


def template() -> str:
    """Sorted, and with no line numbers or dates, so that only a change of words changes it."""
    catalogue = Catalog()
    for path, message in (*_in_page(), *_in_code()):
        entry = catalogue.add(message, locations=[(path, 0)])
        # Babel takes any percent sign for an old-style placeholder.
        entry.flags.discard("python-format")
    written = io.BytesIO()
    write_po(
        written, catalogue, width=100, omit_header=True, sort_output=True, include_lineno=False
    )
    return HEADER + written.getvalue().decode()


if __name__ == "__main__":
    TEMPLATE.write_text(template(), "utf-8", newline="\n")
