from playwright.sync_api import expect

from liars_dice.lab.catalogue import EXPERIMENTS
from liars_dice.lab.results import in_english
from liars_dice.lab.running import run


def test_one_experiment_runs_and_another_is_stopped_while_the_table_plays_on(player):
    player.sit("seed=tavern&pace=instant&bots=expert")
    player.go("Are the dice fair?").sees("Measured for this release")
    *_, expected = run("dealt", size=500, seed=7)
    player.run_experiment("dealt", 500).sees("Measured here: 500 deals").sees(
        in_english(expected)["answer"], "#answer"
    )

    player.run_experiment("faces", 5_000_000).sees("so far")
    expect(player.page.locator("#outcome .bar").first).to_be_attached()
    player.press("Back").go("Play").press("Resume your game").wait("turn", "reveal")
    before = player.saved(bool)["record"]
    player.press("Next round" if player.button("Next round").count() else "Bid")
    player.saved(lambda entry: entry["record"].count("\n") > before.count("\n") + 1)
    player.go("Are the dice fair?").press("Stop").sees("Stopped early")
    stopped = player.page.inner_html("#outcome")
    player.page.wait_for_timeout(700)
    assert player.page.inner_html("#outcome") == stopped


def test_every_experiment_runs_in_the_page(player):
    player.open().go("Are the dice fair?")
    for name, experiment in EXPERIMENTS.items():
        size = max(2, experiment.size // 500)
        player.run_experiment(name, size).sees(f"Measured here: {experiment.amount(size)}")
    player.run_experiment("faces", "lots").sees("is a whole number")


def test_a_worker_that_dies_is_started_again_and_finishes_the_job(player):
    player.open().go("Are the dice fair?")
    with player.page.expect_worker() as first:
        player.run_experiment("dealt", 30_000).sees("so far")
    with player.page.expect_worker():
        first.value.evaluate("setTimeout(() => { throw new Error('gone'); })")
    player.sees("starting again", "#notice").sees("Measured here: 30,000 deals")


def test_a_worker_that_cannot_start_says_so_and_can_be_tried_again(visit, host, complaints):
    player = visit(script="delete Navigator.prototype.serviceWorker").open()
    host.cut_off = "numpy"
    player.go("Are the dice fair?").run_experiment("dealt", 100).sees("be run: A download arrived")
    host.cut_off = None
    player.press("Run it yourself").sees("Measured here: 100 deals")
    complaints.clear()
