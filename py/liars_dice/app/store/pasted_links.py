"""Finds a link in a pasted message, where it may be quoted, folded and punctuated."""

import re
from urllib.parse import unquote

from liars_dice.app.floor_plan import DOORS
from liars_dice.app.store import links
from liars_dice.app.store.links import Link
from liars_dice.engine.pasted import tidied
from liars_dice.engine.phrase import Phrase, phrase

# Mail may fold a long link anywhere, even inside a key.
_KEY = "|".join("\n?".join(key).replace("_", "[_-]") for key in links.KEYS)
_START = re.compile(
    rf"#\n?(?=(?:{_KEY})\n?(?:=|%\n?3\n?D))|#(?=\w+=|(?:{'|'.join(DOORS)})\b)", re.IGNORECASE
)
_NEXT_KEY = re.compile(rf"&\n?(?:a\n?m\n?p\n?;\n?)?(?:{_KEY})\n?=\n?", re.IGNORECASE)
_PAIRS = dict(zip("([<\"'“‘«`*（", ")]>\"'”’»`*）", strict=True))
_RESTYLED = re.compile("[‘’“”–—…]")


def link_within(message: str) -> Link | None:
    text = re.sub(r"\n+", "\n", tidied(message))
    if "#" not in text and "%23" in text:
        # A mail scanner has put the whole link inside one of its own.
        text = unquote(re.sub(r"&\S*", "", text))
    if not (start := _START.search(text)):
        return None
    before, rest = text[: start.start()], text[start.end() :]
    if re.match("(game|puzzle|friend)(=|%3D)", rest[:16].replace("\n", ""), re.IGNORECASE):
        return links.read("".join(rest.partition("&")[0].split()))
    # A Markdown link repeats itself, and a message may hold a second one.
    rest = rest[: again.start()] if (again := _START.search(rest)) else rest
    if "=" not in re.split(r"[^\S\n]", rest, maxsplit=1)[0]:
        rest = unquote(rest.replace("\n", "").split()[0])
    return _table_link(before, rest)


def _table_link(before: str, rest: str) -> Link:
    """Up to its last key, all is link. The last value ends at a space, or at a closing mark."""
    last_key = max((key.end() for key in _NEXT_KEY.finditer(rest)), default=rest.find("=") + 1)
    value, *beyond = rest[last_key:].split(maxsplit=1) or [""]
    after = "".join(beyond)
    opened = re.split(r"\s", re.sub(r"(?<=\S)\n", "", before))[-1]
    closers = [_PAIRS[mark] for mark in opened if mark in _PAIRS]
    if ends := [value.rfind(closer) for closer in closers if closer in value]:
        value, after = value[: min(ends)], ""
    parts = (rest[:last_key] + value).split("&")
    link = links.read("&".join(parts).replace("\n", ""))
    doubts = list(link.doubts)
    for number, part in enumerate(parts, 1):
        whole = part.replace("\n", "").removeprefix("amp;")
        found = _doubts(part, after if number == len(parts) else "")
        if found and links.is_free_text(whole):
            taken = links.taken_as(whole)
            doubts += found if taken in doubts else [taken, *found]
    return link._replace(doubts=tuple(doubts))


def _doubts(part: str, after: str) -> list[Phrase]:
    value, found = part.partition("=")[2].strip("\n"), []
    if "\n" in value:
        found.append(phrase("It was split over two lines, perhaps at a space."))
    if restyled := _RESTYLED.search(value):
        found.append(phrase("Its {mark} may have been restyled on its way.", mark=restyled[0]))
    if words := after.split():
        found.append(phrase("It may run on into “{word}”.", word=words[0][:40]))
    return found
