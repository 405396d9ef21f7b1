"""Gathers the licence of everything that ships."""

import json
import zipfile
from collections.abc import Iterator
from pathlib import Path

from liars_dice.site.assets import SOURCES, WEB


def _text(name: str) -> str:
    return (WEB / "licences" / f"{name}.txt").read_text("utf-8")


def _npm_notice(folder: Path) -> tuple[str, str]:
    package = json.loads((folder / "package.json").read_text("utf-8"))
    heading = f"{package['name']} {package['version']} ({package['license']})"
    if texts := sorted(folder.glob("LICENSE*")):
        return heading, texts[0].read_text("utf-8")
    # A package that names its licence without including the text.
    text = _text(package["license"].lower())
    return heading, text.replace("{author}", str(package.get("author")))


def _notices(node: Path, packages: list[str], wheels: list[Path]) -> Iterator[tuple[str, str]]:
    yield "Liar's Dice (MIT)", (SOURCES / "LICENSE").read_text("utf-8")
    yield "What is modified, and where the sources are", _text("changes")
    for name in packages:
        yield _npm_notice(node / "node_modules" / name)
    for title, name in (
        ("CPython, in Pyodide", "python"),
        ("Software incorporated in CPython", "incorporated"),
        ("Emscripten, in Pyodide", "emscripten"),
        ("Libraries linked into Pyodide", "linked"),
    ):
        yield title, _text(name)
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            for name in sorted(archive.namelist()):
                if name[-1] != "/" and ".dist-info/licenses/" in name:
                    yield name, archive.read(name).decode("utf-8")


def licences(node: Path, packages: list[str], wheels: list[Path]) -> bytes:
    rule = "=" * 78
    notices = _notices(node, packages, wheels)
    return "".join(
        f"{rule}\n{title}\n{rule}\n{text.strip()}\n\n" for title, text in notices
    ).encode()
