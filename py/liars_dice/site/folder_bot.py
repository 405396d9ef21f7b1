"""Gathers a bot from a folder, for `liars-dice play --bot`. None of its code is run here."""

import ast
import os
from collections.abc import Iterator
from pathlib import Path

from liars_dice.app.workshop.packing import WEIGHTS, Packed, pack
from liars_dice.bots.own import split_name
from liars_dice.engine.phrase import phrase

MAX_SIZE = 5_000_000


def _module_files(name: str) -> Iterator[str]:
    """Where importing a module may look."""
    parts = name.split(".")
    for end in range(1, len(parts) + 1):
        path = "/".join(parts[:end])
        yield from (f"{path}.py", f"{path}/__init__.py")


def _mentioned(path: str, source: bytes) -> Iterator[str]:
    """The paths that a module may import or open."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        # The page will say which line is at fault.
        return
    package = path.split("/")[:-1]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield from _module_files(alias.name)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else []
            for alias in node.names:
                yield from _module_files(".".join(filter(None, [*base, node.module, alias.name])))
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from (node.value, "/".join([*package, node.value]))


def _inside(folder: Path, path: str) -> bool:
    """Hidden files are where secrets are kept, so they are left out."""
    parts = Path(path).parts
    plain = not Path(path).anchor and not any(part.startswith(".") for part in parts)
    return plain and os.path.isfile(folder / path)


def _read(path: Path, room: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(room + 1)
    except OSError as error:
        cause = phrase("Cannot read {path}: {cause}.", path=path.name, cause=error.strerror)
        raise ValueError(cause) from None
    if len(data) > room:
        cause = phrase(
            "With {path}, the bot is over {limit} MB.", path=path.name, limit=MAX_SIZE // 10**6
        )
        raise ValueError(cause)
    return data


def gather(target: str, folder: Path) -> Packed:
    """Weights, or code with the files beside it that it imports or names."""
    if target.lower().endswith(".npz"):
        return pack(Path(target).stem, WEIGHTS, {WEIGHTS: _read(folder / target, MAX_SIZE)})
    place, attribute = split_name(target)
    if isinstance(place, Path):
        folder, module, wanted = folder / place.parent, place.stem, str(place)
        well_named = "." not in module
    else:
        module, wanted = place, f"{place.replace('.', '/')}.py"
        well_named = all(map(str.isidentifier, [*module.split("."), attribute]))
    if not well_named:
        cause = phrase("Name a bot as module:object or NAME.npz, not {given}.", given=repr(target))
        raise ValueError(cause)
    queue = list(_module_files(module))
    if not any(_inside(folder, path) for path in queue[-2:]):
        raise ValueError(phrase("There is no {path} in this folder.", path=wanted))
    files: dict[str, bytes] = {}
    while queue:
        path = queue.pop()
        if path not in files and _inside(folder, path):
            files[path] = _read(folder / path, MAX_SIZE - sum(map(len, files.values())))
            queue += _mentioned(path, files[path]) if path.endswith(".py") else ()
    return pack(module.rpartition(".")[2], f"{module}:{attribute}", files)
