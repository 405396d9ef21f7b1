"""Drops the exports of Python's WebAssembly that nothing shipped links to.

Pyodide offers over 8,000, for any package. A browser makes an object for each one at every start.
"""

import re
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

_HEADER = 8
_IMPORTS, _EXPORTS = 2, 7


def _number_at(data: bytes, at: int) -> tuple[int, int]:
    """The number there, seven bits to a byte, and where it ends."""
    if data[at] < 128:
        return data[at], at + 1
    high, end = _number_at(data, at + 1)
    return data[at] - 128 + 128 * high, end


def _number(value: int) -> bytes:
    high, low = divmod(value, 128)
    return bytes([low + 128]) + _number(high) if high else bytes([low])


def _sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    end = _HEADER
    while end < len(module):
        kind, (size, start) = module[end], _number_at(module, end + 1)
        end = start + size
        yield kind, module[start:end]


def _exports(section: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each name, with its whole entry: the name, a byte for its kind, and its index."""
    count, end = _number_at(section, 0)
    for _ in range(count):
        start, (size, name) = end, _number_at(section, end)
        _, end = _number_at(section, name + size + 1)
        yield section[name : name + size], section[start:end]


def extensions(wheels: Iterable[Path]) -> Iterator[bytes]:
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            yield from (archive.read(name) for name in archive.namelist() if name.endswith(".so"))


def without_unused_exports(python: bytes, script: bytes, extensions: Iterable[bytes]) -> bytes:
    """Keeps each name that `script` mentions, or that an extension or Python itself imports."""
    mentioned = {*re.findall(rb"\w+", script)}
    imported = b"".join(dict(_sections(each)).get(_IMPORTS, b"") for each in (python, *extensions))
    parts = [python[:_HEADER]]
    for kind, section in _sections(python):
        if kind == _EXPORTS:
            kept = [
                entry
                for name, entry in _exports(section)
                if name in mentioned or _number(len(name)) + name in imported
            ]
            section = _number(len(kept)) + b"".join(kept)
        parts += [bytes([kind]), _number(len(section)), section]
    return b"".join(parts)
