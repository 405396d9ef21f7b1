"""Draws the modules that the browser has worked out for a QR code."""

import re

from liars_dice.app.ui.markup import Html, el

QUIET_ZONE = 4
"""The light margin that a reader needs, in modules."""


def qr_code(rows: list[str], label: str) -> Html:
    side = len(rows) + 2 * QUIET_ZONE
    dark = "".join(
        f"M{run.start() + QUIET_ZONE} {y + QUIET_ZONE}h{len(run[0])}v1h-{len(run[0])}z"
        for y, modules in enumerate(rows)
        for run in re.finditer("1+", modules)
    )
    return el(
        "svg.qr",
        el("path", d=f"M0 0h{side}v{side}H0z", fill="#fff"),
        el("path", d=dark, fill="#000"),
        viewBox=f"0 0 {side} {side}",
        role="img",
        aria_label=label,
        id="qr",
    )
