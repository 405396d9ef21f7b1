import re

from liars_dice.lab import running
from liars_dice.lab.catalogue import EXPERIMENTS
from sitting import Sitting


def lab(name="dealt", size=""):
    return Sitting().go("lab").enter("Experiment", name).enter("Size", size).enter("Seed", "7")


def test_a_stopped_run_says_so_and_counts_only_what_it_shows(monkeypatch):
    # Only the first result is drawn, and progress then runs ahead of it.
    monkeypatch.setattr(running, "REDRAW_SECONDS", 1e9)
    sitting = lab(size="20,000").tap("Run it yourself")
    for _ in range(20):
        sitting.step()
    assert sitting.text("#basis").startswith("Measuring here: 200 of 20,000 deals so far")
    sitting.press("Stop")
    assert sitting.text("#basis").startswith("Stopped early, after 200 of 20,000 deals, seed 7.")
    assert sitting.text("#answer").startswith("6,000 dealt dice")


def test_the_p_shown_is_the_one_that_the_sentence_speaks_of():
    checked = []
    for name in EXPERIMENTS:
        sitting = lab(name)
        if said := re.search(r"about (\d+) times in 100", sitting.text("#answer")):
            (p,) = re.findall(r"p = ([\d.]+)\.$", sitting.text("#basis"))
            assert abs(100 * float(p) - int(said[1])) <= 0.55, name
            checked.append(name)
    assert {"dealt", "seats", "faces"} <= set(checked)


def test_a_size_has_one_limit_and_its_refusal_names_the_experiment():
    refusal = "The size of “Quarter turns” is a whole number from 1 to 400,000."
    for size in ("0", "400001", "9" * 20, "lots"):
        sitting = lab("equivariance-90", size).press("Run it yourself")
        assert sitting.text(".problem") == refusal and not sitting.asked("RunJob", "job")
    assert lab("equivariance-90", "400000").tap("Run it yourself").asked("RunJob", "job")


def test_one_throw_is_singular():
    sitting = lab("faces", "1").press("Run it yourself")
    assert sitting.text("#basis") == "Measured here: 1 throw, seed 7."
    assert "thrown 1 time." in sitting.text("#answer")


def test_the_result_that_the_questions_point_to_is_shown():
    assert "between Steady bots" in lab("seats").text("#answer")


def test_number_fields_ask_for_digits():
    sitting = lab()
    for name in ("Size", "Seed"):
        assert sitting.field(name).attributes["inputmode"] == "numeric"


def test_every_address_in_the_credits_is_a_link():
    sitting = Sitting().go("credits")
    links = [node.attributes["href"] for node in sitting.all("a")]
    assert len(links) == sitting.text("#credits-page").count(" http") > 0
    assert "https://liars-dice.skillsafe.ai/" in links
