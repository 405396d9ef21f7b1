import datetime
import re

import pytest
from babel import dates

from liars_dice.app.ui.dates import weekday_words
from liars_dice.site import traditional, translations
from sitting import TAVERN, Sitting

# The converter comes with the build's packages.
pytestmark = pytest.mark.slow


def texts(packed):
    return [*packed["words"].values(), *(forms[0] for forms in packed["counted"].values())]


@pytest.fixture(scope="module")
def both():
    return translations.packed("zh"), translations.packed("zh-Hant")


def test_every_message_is_there_with_its_placeholders(both):
    theirs, ours = ([*each["words"], *each["counted"]] for each in both)
    assert theirs == ours
    for old, new in zip(*map(texts, both), strict=True):
        assert re.findall(r"\{.*?\}|<.*?>", old) == re.findall(r"\{.*?\}|<.*?>", new)


def test_no_simplified_character_is_left(both):
    """Big5 is Taiwan's own character set, and has none of them."""
    characters = set(re.findall("[\u4e00-\u9fff]", "".join(texts(both[1]))))
    assert len(characters) > 900
    assert [each for each in characters if not each.encode("big5", "ignore")] == []


def test_a_character_with_two_meanings_gets_the_right_one(both):
    whole = "".join(texts(both[1]))
    # It counts animals and cups. Anywhere else it is a wrong spelling of "only".
    assert set(re.findall(".隻", whole)) <= {"一隻", "幾隻"}
    said = traditional.converted("下家什么都不知道，别只算自己的。“复盘”")
    assert said == "下家什麼都不知道，別只算自己的。「覆盤」"


def test_a_table_speaks_it_and_invites_in_it():
    sitting = Sitting(f"{TAVERN}&rules=bar&lang=zh-HK").play()
    assert sitting.button("開") and "齋" in sitting.html
    assert weekday_words(0) == dates.format_date(datetime.date(2027, 1, 4), "EEE", "zh_Hant")
    host = Sitting("cup&lang=zh-TW").press("邀請", "複製本桌連結")
    assert host.asked("Copy", "text")[0].endswith("&lang=zh-Hant")
