"""Builds the site: into a folder that the user names, or into the cache."""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from liars_dice.site import assets, output, vendor
from liars_dice.site.assets import Files
from liars_dice.site.licences import licences
from liars_dice.site.pages import site_files

Report = Callable[[str], None]


def make_site(report: Report) -> Files:
    report("1/5 Fetching Pyodide and PyScript")
    node = vendor.node_packages(assets.WEB)
    with ThreadPoolExecutor(1) as beside:
        game = beside.submit(assets.game_wheels, node)
        report("2/5 Fetching numpy")
        wheels = vendor.wheels(assets.WEB)
        report("3/5 Trimming and compiling Python's library")
        packed = assets.runtime(node, wheels)
        report("4/5 Compiling the game")
        packed |= game.result()
    report("5/5 Bundling the page")
    bundles = assets.bundles(node)
    packed |= assets.interpreter(node, wheels, bundles["python.js"])
    notices = licences(node, json.loads(bundles["packages.json"]), wheels)
    return site_files(packed, bundles, notices)


def build(folder: Path, report: Report) -> None:
    """Write the site to `folder`, which must be new, empty or an earlier build."""
    output.check_folder(folder)
    output.write_site(folder, make_site(report))


def cached_site(report: Report) -> Path:
    """The site for the installed package, built on first need."""
    key = [*assets.read_tree(assets.PACKAGE).values(), *assets.read_tree(assets.WEB).values()]
    key.append((assets.SOURCES / "index.html").read_bytes())
    return vendor.cached("site", key, lambda folder: assets.write_tree(folder, make_site(report)))
