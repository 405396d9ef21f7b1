import re

import pytest
from playwright.sync_api import expect

from language_tags import TAGS
from player import TAVERN


def play_out(player, liar, bid, onward):
    while (phase := player.wait("turn", "reveal", "over")) != "over":
        if phase == "turn":
            player.press(liar if player.button(liar).is_enabled() else bid)
        else:
            player.press(next(name for name in onward if player.button(name).count()))


@pytest.mark.offline_copy
def test_the_browsers_language_alone_is_fetched_and_another_works_offline(visit, host):
    player, fetched = visit(locale="es-MX"), []
    page = player.page
    page.on("request", lambda request: fetched.extend(re.findall(r"words\.(\w+)", request.url)))
    player.open(f"{TAVERN}&dice=1&players=2").sees("Listo para jugar sin conexión")
    player.sees("Los unos se llaman ases").press("Jugar").wait("turn", "reveal")
    assert fetched == ["es"] and page.get_attribute("html", "lang") == "es"
    assert page.evaluate("liarsWords['12,345.6']") == "12,345.6"
    dice = re.findall(r"\d", player.named("[aria-label^='Tus dados']"))
    page.context.set_offline(True)
    player.press("Menú").page.get_by_role("radio", name="简体中文").click()
    player.press("回到桌上")
    page.reload()
    player.wait("turn", "reveal")
    assert dice and re.findall(r"\d", player.named("[aria-label^='你的骰子']")) == dice
    assert page.get_attribute("html", "lang") == "zh-Hans"
    play_out(player, "开", "叫", ("跳到结局", "下一轮"))
    player.sees("赢了这一局")


def test_the_single_file_speaks_the_links_language(visit):
    player = visit(from_file=True, locale="zh-CN", viewport={"width": 320, "height": 568})
    page = player.open(f"{TAVERN}&dice=1&players=2&lang=es").page
    expect(page).to_have_title("Dudo")
    play_out(player.press("Jugar"), "¡Dudo!", "Apostar", ("Ir al final", "Otra ronda"))
    player.sees("Repetir partida", "#screen")


def test_the_first_screen_and_its_failures_need_no_python(visit):
    player = visit(locale="zh-CN", script="delete globalThis.WebAssembly").open()
    player.sees("本浏览器关闭了 WebAssembly", "#failure")
    assert not re.search("[A-Za-z]", player.page.inner_text(".hero"))


def test_each_tag_gets_its_language_before_python_starts(visit):
    titles = {"en": "Liar’s Dice", "es": "Dudo", "zh": "大话骰", "zh-Hant": "大話骰"}
    page = (player := visit(locale="zh-HK", script="delete globalThis.WebAssembly")).page
    for tag, code in {"": "zh-Hant", "constructor": "zh-Hant", **TAGS}.items():
        page.goto("about:blank")
        player.open(f"lang={tag}")
        assert page.get_attribute("html", "lang") == {"zh": "zh-Hans"}.get(code, code)
        assert page.inner_text("h1") == titles[code]


def test_a_browser_in_taiwan_plays_in_traditional(visit):
    player = visit(locale="zh-TW").open(f"{TAVERN}&dice=1&players=2")
    play_out(player.press("開始"), "開", "叫", ("跳到結局", "下一輪"))
    player.sees("贏了這一局")
    assert player.page.get_attribute("html", "lang") == "zh-Hant"
