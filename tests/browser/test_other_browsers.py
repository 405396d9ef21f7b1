"""A game in Firefox and in WebKit."""

import json

import pytest

from drivers import firefox, webkit
from sitting import Sitting

FRAGMENT = "seed=tavern&pace=instant&dice=3&seat2=expert"
PLAY = """(async () => {
  const hands = [];
  const press = (id) => document.getElementById(id).click();
  for (const began = Date.now(); Date.now() - began < 120000; await new Promise((r) => setTimeout(r, 20))) {
    const { phase } = document.body.dataset;
    if (phase === "failed") return document.getElementById("failure").textContent;
    if (phase === "start") document.querySelector("[data-on=play]").click();
    if (phase === "reveal") press("next");
    if (phase === "over") return JSON.stringify([hands, document.getElementById("outcome").textContent]);
    if (phase !== "turn") continue;
    hands.push(document.getElementById("hand").getAttribute("aria-label"));
    press(document.getElementById("liar").getAttribute("aria-disabled") === "true" ? "bid" : "liar");
  }
  return document.body.innerText;
})()"""


@pytest.mark.parametrize("driver", [firefox, webkit])
@pytest.mark.parametrize("from_file", [False, True])
def test_a_seed_plays_as_it_does_under_cpython(driver, from_file, host, site, tmp_path):
    sitting, hands = Sitting(FRAGMENT).play(), []
    while sitting.phase != "over":
        if sitting.phase == "reveal":
            sitting.press("Next round")
        else:
            hands.append(f"Your dice: {', '.join(map(str, sorted(sitting.game.hands[0])))}")
            sitting.press("Liar" if sitting.game.bids else "Bid")
    url = (site / "liars-dice.html").as_uri() if from_file else host.url
    with driver(tmp_path) as tab:
        tab.go(f"{url}#{FRAGMENT}")
        result = tab.evaluate(PLAY)
    assert result.startswith("[["), result
    seen, outcome = json.loads(result)
    assert seen == hands and outcome in sitting.html
