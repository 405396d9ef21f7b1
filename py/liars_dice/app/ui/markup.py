"""Builds markup. Every string is escaped unless it was built here, so users' text stays text."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias


class Html(str):
    __slots__ = ()


Child: TypeAlias = "str | int | bool | Iterable[Child] | None"
_EMPTY = frozenset({"input", "br"})


def join(*children: Child) -> Html:
    """None and booleans add nothing, so that `shown and el(...)` reads naturally."""
    parts = []
    for child in children:
        if type(child) is Html:
            parts.append(child)
        elif isinstance(child, str):
            parts.append(Html(escape(child, quote=False)))
        elif child is None or isinstance(child, bool):
            continue
        elif isinstance(child, int):
            parts.append(Html(child))
        else:
            parts.append(join(*child))
    return Html("".join(parts))


def el(selector: str, /, *children: Child, **attributes: str | float | bool | None) -> Html:
    """el("p.note", "Hello", data_on="go"). A true attribute is bare, except in ARIA."""
    name, _, classes = selector.partition(".")
    opening = f'<{name} class="{classes.replace(".", " ")}"' if classes else f"<{name}"
    for key, value in attributes.items():
        if value is None:
            continue
        key = key.rstrip("_").replace("_", "-")
        if not isinstance(value, bool):
            opening += f' {key}="{escape(str(value))}"'
        elif key.startswith("aria-"):
            opening += f' {key}="{str(value).lower()}"'
        elif value:
            opening += f" {key}"
    return Html(f"{opening}>" if name in _EMPTY else f"{opening}>{join(*children)}</{name}>")


def classes(base: str, **flags: object) -> str:
    """A selector with each flag that is true added as a class."""
    return ".".join([base, *(flag for flag, on in flags.items() if on)])
