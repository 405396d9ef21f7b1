"""Builds the site, and puts it in place whole or not at all."""

import json
import tempfile
from collections.abc import Callable
from pathlib import Path

from liars_dice.site import assets, vendor
from liars_dice.site.assets import Files
from liars_dice.site.licences import licences
from liars_dice.site.pages import SINGLE_FILE, site_files

Report = Callable[[str], None]
_OURS = {
    *("assets", "icons", "index.html", "licences.txt", "manifest.webmanifest", "sw.js"),
    *(SINGLE_FILE, ".DS_Store"),
}


def make_site(report: Report) -> Files:
    report("1/5 Fetching Pyodide and PyScript")
    node = vendor.node_packages(assets.WEB)
    report("2/5 Fetching numpy and micropip")
    wheels = vendor.wheels(assets.WEB)
    report("3/5 Trimming and compiling Python's library")
    packed = assets.runtime(node, wheels)
    report("4/5 Compiling the game")
    packed |= assets.game_wheels(node)
    report("5/5 Bundling the page")
    bundles = assets.bundles(node)
    notices = licences(node, json.loads(bundles["packages.json"]), wheels)
    return site_files(packed, bundles, notices)


def build(folder: Path, report: Report) -> None:
    """Write the site to `folder`, which must be new, empty or an earlier build."""
    folder = folder.resolve()
    if folder.exists():
        if not folder.is_dir():
            raise ValueError(f"{folder} is a file. Name a folder for the site.")
        names = {path.name for path in folder.iterdir()}
        if names and not {SINGLE_FILE} <= names <= _OURS:
            raise ValueError(f"{folder} holds other files. Name a new or empty folder.")
    files = make_site(report)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".dist-", dir=folder.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        assets.write_tree(new, files)
        try:
            if folder.exists():
                folder.rename(old)
            new.rename(folder)
        finally:
            if old.exists() and not folder.exists():
                old.rename(folder)


def cached_site(report: Report) -> Path:
    """The site for the installed package, built on first need."""
    key = [*assets.read_tree(assets.PACKAGE).values(), *assets.read_tree(assets.WEB).values()]
    key.append((assets.SOURCES / "index.html").read_bytes())
    return vendor.cached("site", key, lambda folder: assets.write_tree(folder, make_site(report)))
