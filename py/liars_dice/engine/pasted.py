"""Undoing what mail, chat and word processors do to any text that passes through them."""

import re

_SPACES = dict.fromkeys(map(ord, "\u00a0\u2007\u2009\u202f"), " ")
_TYPED = str.maketrans(
    {**dict.fromkeys("‘’‚", "'"), **dict.fromkeys("“”„«»", '"'), "…": "..."}
    | dict.fromkeys("‐‑–—−", "-")
)


def split_lines(text: str) -> list[str]:
    # Text that was twice given Windows line endings has two returns before each feed.
    return re.split(r"\r{1,3}\n|\r|\n", text)


def unquoted(line: str) -> str:
    """Without a reply's `>` marks, however deep, and the space around it."""
    return re.sub(r"^[\s>\u200b\ufeff]+", "", line).rstrip()


def plain_spaces(text: str) -> str:
    """With ordinary spaces for no-break ones."""
    return text.translate(_SPACES)


def straightened(text: str) -> str:
    """With a keyboard's quote marks, hyphens and dots for a typesetter's."""
    return text.translate(_TYPED)


def tidied(text: str) -> str:
    """Without `>` quoting, code fences or no-break spaces. Each line keeps its number."""
    lines = map(unquoted, split_lines(plain_spaces(text)))
    return "\n".join(re.sub(r"^(```|~~~)(\w*$)?|```$", "", line) for line in lines)
