import datetime
import gettext
import io
import re
import shutil

import pytest
from babel import dates, lists, numbers
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo

from language_tags import TAGS
from liars_dice import Bid
from liars_dice.app import locales
from liars_dice.app.core import events
from liars_dice.app.locales.languages import Catalogue
from liars_dice.app.store import links
from liars_dice.app.ui.dates import date_words, month_words, weekday_words
from liars_dice.app.ui.words import bid_words, listed
from liars_dice.site import catalogue, translations
from liars_dice.site.translations import TRANSLATED
from sitting import TAVERN, Device, Sitting

CLDR = {"en": "en_GB", "es": "es", "zh": "zh_Hans"}


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_catalogue_is_whole_and_keeps_the_placeholders(code):
    whole = catalogue.in_step(code)
    assert list(catalogue.faults(whole)) == []
    stale = translations.path_of(code).read_text("utf-8") != catalogue.po_text(whole)
    assert not stale, "Run python -m liars_dice.site.catalogue"


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("{name} opens.", "Abre {nombre}.", "has {nombre}"),
        ("{name} opens.", "Abre.", "lacks {name}"),
        ("{name} opens.", "Abre {name.", "stray"),
        ("{share:.0%} won", "{share} ganadas", "has {share}"),
        ("<b>Roll.</b>", "<b>Tira.</b><img>", "has <img>"),
        (("a die", "{number} dice"), ("un dado", "dados"), "lacks {number}"),
    ],
)
def test_a_wrong_translation_is_named(english, translated, fault):
    assert fault in translations.mismatch(Message(english, translated), forms_in("es"))


def forms_in(locale):
    return translations.form_numbers(Catalog(locale=locale))


@pytest.mark.parametrize(
    ("locale", "written", "fault"),
    [
        ("de", ("ein Würfel", "{number} Würfel"), ""),
        # Their first form is also for 21, or for 0.
        ("ru", ("кубик", "{number} кубика", "{number} кубиков"), "lacks {number}"),
        ("fr", ("un dé", "{number} dés"), "lacks {number}"),
        ("ru", ("{number} кубик", "кубика", "{number} кубиков"), "lacks {number}"),
        ("ru", ("{number} кубик", "{number} кубика", "{number} кубиков"), ""),
        # None, one and two have a form each.
        ("ar", ("a", "b", "c", *["{number} d"] * 3), ""),
    ],
)
def test_a_plural_form_may_drop_its_number_only_if_it_serves_one_count(locale, written, fault):
    message = Message(("a die", "{number} dice"), written)
    assert translations.mismatch(message, forms_in(locale)) == fault


@pytest.fixture
def spanish_file(tmp_path, monkeypatch):
    path = shutil.copy(translations.path_of("es"), tmp_path / "es.po")
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    return path


def test_a_gap_is_listed_and_stays_english_and_a_wrong_placeholder_stops_the_build(spanish_file):
    text = spanish_file.read_text("utf-8")
    spanish_file.write_text(text.replace('"Abre {name}."', '""'), "utf-8-sig", newline="\r\n")
    [fault] = catalogue.faults(catalogue.in_step("es"))
    assert "{name} opens." in fault and "missing" in fault
    assert Catalogue(translations.packed("es")).gettext("{name} opens.") == "{name} opens."
    spanish_file.write_text(text.replace('"Abre {name}."', '"Abre {x}."'), "utf-8")
    with pytest.raises(ValueError, match=r"es\.po.*opens.*has \{x\}"):
        translations.packed("es")


def test_retired_entries_are_passed_over(spanish_file):
    clean = translations.packed("es")
    retired = '\n#, fuzzy\n#~| msgid "Old"\n#~ msgid "Older"\n#~ msgstr "Viejo"\n\n'
    text = spanish_file.read_text("utf-8")
    at = text.index('\nmsgid "Play"\n')
    spanish_file.write_text(text[:at] + retired + text[at:] + retired, "utf-8")
    assert translations.packed("es") == clean


@pytest.mark.parametrize("typed", ['"Jugar', 'Jugar"', "Jugar", '"Ju"gar"', '"Jugar\\"', "“Jugar”"])
def test_a_line_with_a_wrong_quote_is_named(spanish_file, typed):
    text = spanish_file.read_text("utf-8")
    line = text[: text.index('msgstr "Jugar"')].count("\n") + 1
    spanish_file.write_text(text.replace('msgstr "Jugar"', f"msgstr {typed}"), "utf-8")
    with pytest.raises(ValueError, match=rf"Line {line} of es\.po"):
        translations.packed("es")


@pytest.mark.parametrize(("tag", "code"), TAGS.items())
def test_a_tag_picks_its_language_by_script_and_then_by_region(tag, code):
    assert links.read(f"lang={tag}").language == code


def test_a_new_language_may_have_a_region():
    made = catalogue.in_step("pt-BR")
    # Brazil says "0 dado", as it says "1 dado".
    assert str(made.locale) == "pt_BR" and translations.form_numbers(made)[:3] == "002"


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_packed_catalogue_answers_as_gettext_does(code):
    source, compiled = translations.read(translations.path_of(code)), io.BytesIO()
    write_mo(compiled, source)
    theirs = gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
    ours = Catalogue(translations.packed(code))
    for message in filter(lambda message: message.id, source):
        one, *other = translations.forms(message.id)
        one = f"{message.context}\x04{one}" if message.context else one
        for count in (0, 1, 2, 101, 1001) if other else ():
            assert ours.ngettext(one, *other, count) == theirs.ngettext(one, *other, count)
        assert other or ours.gettext(one) == theirs.gettext(one)


@pytest.mark.parametrize("code", CLDR)
def test_numbers_dates_and_lists_are_as_cldr_has_them(code):
    Sitting(f"lang={code}")
    where = CLDR[code]
    wanted = numbers.format_decimal(1234567.25, locale=where)
    assert locales.figure(1234567.25) == locales._("{n:,.2f}", n=1234567.25) == wanted
    assert listed(["A", "B", "C"]) == lists.format_list(["A", "B", "C"], locale=where)
    for month in range(1, 13):
        day = datetime.date(2027, month, month + 3)
        assert date_words(day.isoformat()) == dates.format_date(day, "long", where)
        assert weekday_words(day.weekday()) == dates.format_date(day, "EEE", where)
        heading = {"en": "MMMM y", "es": "MMMM 'de' y", "zh": "y年M月"}[code]
        assert month_words(2027, month) == dates.format_date(day, heading, where)
    assert [date_words(odd) for odd in ("", "soon", "2027-13-01")] == ["", "soon", "2027-13-01"]


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("lang=es", "un cuatro, dos doses, cuatro cincos"),
        ("lang=es-CL&rules=cacho", "una cuadra, dos tontos, cuatro quinas"),
        ("lang=zh&rules=cacho", "一个四, 两个二, 四个五"),
        ("rules=cacho", "one four, two twos, four fives"),
    ],
)
def test_bids_are_in_the_words_of_the_table(link, said):
    sitting = Sitting(f"{TAVERN}&{link}").play()
    rules = sitting.game.rules
    assert ", ".join(bid_words(Bid(*bid), rules) for bid in ((1, 4), (2, 2), (4, 5))) == said
    assert sitting.named("p.standing .bid") == bid_words(sitting.game.this_round.standing, rules)


def test_a_change_of_language_in_mid_game_loses_nothing():
    plain = Sitting().play().finish()
    sitting = (
        Sitting(f"{TAVERN}&lang=en")
        .play()
        .finish(lambda s: s.game.round == 2 and s.phase == "turn")
        .press("Sixes")
    )
    before = sitting.html
    sitting.go("menu").enter("简体中文").press("回到桌上")
    assert sitting.button("开") and sitting.device.remembered["language"] == "zh"
    assert "lang" not in sitting.state.fragment
    assert not re.search(r"。 ", " | ".join(sitting.asked("Say", "text")))
    assert sitting.speak("en").html == before
    assert sitting.finish().entry["record"] == plain.entry["record"]


@pytest.mark.parametrize(("code", "preset"), [("es", "cacho"), ("zh", "bar")])
def test_a_first_visit_suggests_a_ruleset_and_links_deal_as_ever(code, preset):
    english = Sitting()
    assert not Sitting("").all("#suggested")
    dealt = english.play().game.record()
    linked = Sitting(f"{TAVERN}&lang={code}")
    assert not linked.all("#suggested") and linked.play().game.record() == dealt
    assert Sitting(f"lang={code}&pace=instant").play().table.save.preset == "classic"
    first = Sitting(f"lang={code}&pace=instant", device := Device())
    assert first.press(first.text("#suggested")).table.save.preset == preset
    later = Sitting(f"lang={code}", device)
    assert later.state.plan.preset == preset and not later.go("home").all("#suggested")


def test_a_language_that_does_not_arrive_can_be_tried_again():
    sitting = Sitting().play().do(events.LanguageMissing("es", "No network."))
    assert "No network." in sitting.notice
    assert sitting.press("Try again").button("¡Dudo!") and not sitting.notice
