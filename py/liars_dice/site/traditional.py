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
    "昇天梯": "升天梯",
    "自制機器人": "自製機器人",
    # It takes these for a programmer's words.
    "演算法": "算法",
    "型別": "類型",
    "丟擲了": "拋出了",
    "貼上到": "貼到",
    # It leaves these as the mainland says them.
    "復盤": "覆盤",
    "二維碼": "QR 碼",
    "的二維碼": "的 QR 碼",
    "標籤頁": "分頁",
    "富餘": "餘裕",
    "哪兒": "哪裡",
    "向上取整": "無條件進位",
    "掃一掃": "掃描",
    "許可證": "授權條款",
    "回發": "回傳",
    "當前": "目前",
    "賬號": "帳號",
    "文本": "文字",
    "運行": "執行",
    "訪問": "造訪",
    "響應": "回應",
    "丟失": "遺失",
    "撤銷": "復原",
    "示例": "範例",
    "水平": "水準",
    "置信區間": "信賴區間",
    "自定規則": "自訂規則",
    "主螢幕": "主畫面",
    # In Taiwan 列 is a row.
    "column}列": "column}欄",
    # Quotation marks are corner brackets.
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
