"""Makes Traditional Chinese from the Simplified catalogue, so that there is only one to keep up."""

import re
from pathlib import Path

from liars_dice.site import vendor
from liars_dice.site.assets import WEB

CONVERTER = WEB / "tools/traditional.mjs"

# Each pattern is what OpenCC writes, and beside it is what a table in Taipei or Hong Kong says.
OWN_WORDS = {
    # OpenCC takes these neighbours for one word, and picks that word's character.
    "別隻": "別只",
    "隻需": "只需",
    "輪迴": "輪回",
    "下傢": "下家",
    "獲準": "獲准",
    # It takes these for a programmer's words.
    "演算法": "算法",
    "型別": "類型",
    "丟擲了": "拋出了",
    # It leaves these as the mainland says them.
    "復盤": "覆盤",
    "二維碼": "QR 碼",
    "標籤頁": "分頁",
    "富餘": "餘裕",
    "當前": "目前",
    "“": "「",
    "”": "」",
    "‘": "『",
    "’": "』",
}


def converted(simplified: str) -> str:
    node = vendor.node_packages(WEB)

    def convert(folder: Path) -> None:
        (text := folder / "text").write_text(simplified, "utf-8")
        command = (vendor.program("node"), CONVERTER, text)
        text.write_text(vendor.run("making Traditional Chinese", *command, cwd=node), "utf-8")

    key = [node.name.encode(), CONVERTER.read_bytes(), simplified.encode()]
    text = (vendor.cached("traditional", key, convert) / "text").read_text("utf-8")
    return re.sub("|".join(OWN_WORDS), lambda found: OWN_WORDS[found[0]], text)
