"""liars-dice play"""

import argparse
import contextlib
import threading
import webbrowser
from functools import partial
from pathlib import Path

from liars_dice.cli.build import report
from liars_dice.site.building import cached_site
from liars_dice.site.folder_bot import gather
from liars_dice.site.serving import PORT, server


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "example: liars-dice play --port 8000"
    parser.add_argument("--port", type=int, default=PORT, help=f"default {PORT}; saves go by port")
    parser.add_argument("--no-open", action="store_true", help="serve without opening a browser")
    parser.add_argument("--site", type=Path, metavar="DIR", help="serve a site that is built")
    parser.add_argument(
        "--bot", help="a bot of your own for the page: FILE.py, module:object or NAME.npz"
    )


def run(args: argparse.Namespace) -> None:
    if args.site and not (args.site / "sw.js").exists():
        raise ValueError(f"{args.site} is not a built site. Make one with liars-dice build.")
    own_bot = None if args.bot is None else partial(gather, args.bot, Path.cwd())
    if own_bot:
        # A slip in its name is told now, and not after the build.
        own_bot()
    with server(args.site or cached_site(report), args.port, own_bot) as site:
        address = f"http://127.0.0.1:{site.server_port}/{'#workshop=folder' if own_bot else ''}"
        print(f"Liar's Dice is at {address} (Ctrl+C stops it)", flush=True)
        if not args.no_open:
            # Some browsers hold the call until they close.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            site.serve_forever()
