"""A game in Firefox and in WebKit."""

import json

import pytest

from drivers import firefox, webkit, with_script
from sitting import Sitting

FRAGMENT = "seed=tavern&pace=instant&dice=3&seat2=expert"
PLAY = """(async () => {
  const hands = [];
  const press = (id) => document.getElementById(id).click();
  for (const began = Date.now(); Date.now() - began < 240000; await new Promise((r) => setTimeout(r, 20))) {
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
# A worker sleeps through the end of a few compilations in a thousand, so this makes it wait for many.
COMPILING_OFTEN = """(() => {
  function often() {
    const { compile } = WebAssembly;
    let done = 0;
    WebAssembly.compile = async (bytes) => {
      for (; done < 5000; done++) {
        const empty = compile(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 4, 1, 2, 0, 11]));
        new Array(20000).fill({});
        await empty;
      }
      postMessage({ compiled: done });
      return compile(bytes);
    };
  }
  window.Blob = class extends Blob {
    constructor(parts, options) { super(parts.length === 3 ? [`(${often})();`, ...parts] : parts, options); }
  };
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      window.workers = (window.workers ?? 0) + 1;
      this.addEventListener("message", (event) => {
        if (event.data.compiled) event.stopImmediatePropagation();
        Object.assign(window, event.data);
      });
    }
  };
})();"""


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


def test_the_worker_starts_in_webkit_though_no_compilation_wakes_it(host, tmp_path):
    host.files = with_script(host.files, COMPILING_OFTEN)
    with webkit(tmp_path) as tab:
        tab.go(f"{host.url}#{FRAGMENT}")
        tab.press("Play").until("window.ready")
        assert tab.evaluate("workers") == 1 and tab.evaluate("compiled") >= 5000
