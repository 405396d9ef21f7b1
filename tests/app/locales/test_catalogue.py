import gettext
import io
import re
import string

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from liars_dice import Bid, Call
from liars_dice.app import locales
from liars_dice.app.play.events import Learn
from liars_dice.app.store import game_links
from liars_dice.app.workshop import example
from liars_dice.engine.rules import PRESETS
from liars_dice.site import catalogue, translations
from liars_dice.site.assets import SOURCES
from markup import parse
from sitting import TAVERN, Device, Sitting
from stand_in import position


def messages():
    with translations.TEMPLATE.open("rb") as file:
        return read_po(file, locale="en")


def test_the_template_is_up_to_date():
    stale = translations.TEMPLATE.read_text("utf-8") != catalogue.template()
    assert not stale, "Run python -m liars_dice.site.catalogue"


def test_every_placeholder_has_a_name_and_every_counted_noun_a_plural():
    for message in filter(lambda message: message.id, messages()):
        for text in message.id if message.pluralizable else [message.id]:
            fields = [name for _, name, _, _ in string.Formatter().parse(text) if name is not None]
            assert all(name.isidentifier() for name in fields), text
            assert message.pluralizable or not re.search(r"\{count\b", text), text


def test_all_the_text_of_the_first_screen_is_in_it():
    html = (SOURCES / "index.html").read_text("utf-8")
    html = re.sub(r"<!-- unbuilt -->.*?<!-- /unbuilt -->", "", html, flags=re.DOTALL)
    known = " ".join(str(message.id) for message in messages())
    texts = [text.strip() for text in re.findall(r">([^<>]*\w[^<>]*)<", html)]
    assert len(texts) > 50 and [text for text in texts if text not in known] == []


@pytest.fixture
def bracketed():
    """A language, compiled by Babel and read by gettext, in which each message is ⟦marked⟧."""
    marked = messages()
    for message in filter(lambda message: message.id, marked):
        forms = message.id if message.pluralizable else (message.id,)
        translated = tuple(f"⟦{form}⟧" for form in forms)
        if message.id == "12,345.6":
            translated = forms
        message.string = translated if message.pluralizable else translated[0]
    compiled = io.BytesIO()
    write_mo(compiled, marked)
    locales.use(gettext.GNUTranslations(io.BytesIO(compiled.getvalue())))
    yield
    locales.use(locales.ENGLISH)


def escaped(sitting):
    """The words on the screen, or announced, that did not come through the catalogue."""
    texts = sitting.asked("Say", "text")
    for node in parse(sitting.html).walk():
        texts += [child for child in node.children if isinstance(child, str) and node.tag != "kbd"]
        texts += [node.attributes.get(key) or "" for key in ("aria-label", "title", "placeholder")]
    text = " ".join(texts)
    while (shorter := re.sub("⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = shorter
    return set(re.findall(r"[A-Za-z]{2,}", text)) - {"English", "Espa", "ol"}


@pytest.mark.parametrize("preset", PRESETS)
def test_no_word_of_a_game_escapes_it(bracketed, preset):
    sitting = Sitting(f"{TAVERN}&rules={preset}&players=3&colour=red", Device(hints="on"))
    found = escaped(sitting)
    assert "⟦There is no setting 'colour'.⟧" in sitting.notice
    sitting.play()
    for turn in range(300):
        found |= escaped(sitting)
        if sitting.phase == "over":
            break
        usable = [
            b
            for b in sitting.all(".controls button")
            if b.attributes.get("aria-disabled") != "true"
        ]
        sitting.press(usable[-1 - turn % min(3, len(usable))].name)
    found |= escaped(sitting.press("⟦Review⟧"))
    for screen in ("last", "rules", "menu", "keys", "history", "setup", "odds", "home"):
        found |= escaped(sitting.go(screen))
    found |= escaped(sitting.do(Learn()))
    if sitting.button("⟦Hint⟧"):
        found |= escaped(sitting.press("⟦Hint⟧"))
    found |= escaped(sitting.press("⟦Liar"))
    assert found == set()


def test_no_word_of_the_workshop_escapes_it(bracketed):
    sitting = Sitting("dice=1&workshop", Device(**{"bot-name": "1", "bot-code": "0"}))
    found = escaped(sitting.press("⟦Duel")) | escaped(sitting.press("⟦Run"))
    sitting.press("⟦Start from").tap("⟦Run")
    while "⟦Review a loss" not in sitting.html:
        sitting.step()
    assert found | escaped(sitting) <= set(re.findall(r"[A-Za-z]{2,}", example.CODE))


def test_no_word_of_the_coach_escapes_it(bracketed):
    sitting = Sitting(f"{TAVERN}&players=2&dice=2", Device(coach="on")).play()
    found = escaped(sitting.go("habits")) | escaped(sitting.go("puzzles"))
    found |= escaped(sitting.press("⟦Practise")) | escaped(sitting.press("⟦Liar"))
    for name in ("⟦Back", "⟦⟦Learn⟧: ⟦The last", *["⟦Next"] * 4, "⟦Your turn", "⟦Liar"):
        found |= escaped(sitting.press(name))
    blunder = position([(4, 4, 4, 4, 1), (2, 3, 6)], Bid(3, 4), Call.LIAR, opener=1)
    found |= escaped(sitting.follow(game_links.to_game(blunder)))
    for name in ("⟦Learn from", "⟦Liar", "⟦Show the answer"):
        found |= escaped(sitting.press(name))
    assert found == {"Ann", "Bo"}
