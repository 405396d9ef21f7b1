"""An iPhone or iPad must run no wasm-GC code. WebKit and Chromium stand in for them here."""

import json

import pytest

from drivers import webkit, with_script

# Notes each small module that has an instruction of wasm-GC's (ref.test or struct.new_default),
# in the page and in its workers.
SPY = """(() => {
  function spy(note) {
    const look = (bytes) => bytes.byteLength < 1000 && /\\b251,(1|20),/.test(new Uint8Array(bytes).join()) && note();
    const { compile, Module } = WebAssembly;
    WebAssembly.compile = (bytes) => (look(bytes), compile(bytes));
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => (look(bytes), new Module(bytes)) });
  }
  window.gcModules = { page: 0, worker: 0 };
  spy(() => gcModules.page++);
  const first = `(${spy})(() => postMessage({ usedGc: true }));`;
  window.Blob = class extends Blob {
    constructor(parts, options) { super(parts.length === 3 ? [first, ...parts] : parts, options); }
  };
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => (window.answered ||= Boolean(data.answer)));
      this.addEventListener("message", (event) => event.data.usedGc && (gcModules.worker++, event.stopImmediatePropagation()));
    }
  };
})();"""
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
)
AGAINST_THE_EXPERT = "seed=tavern&pace=instant&dice=1&players=2&bots=expert"


def posing_as(agent, touch_points):
    """Only the page is fooled: like an iPad's, its workers learn nothing of the touch screen."""
    facts = {"userAgent": {"value": agent}, "maxTouchPoints": {"value": touch_points}}
    return f"Object.defineProperties(navigator, {json.dumps(facts)});{SPY}"


@pytest.mark.parametrize(("agent", "touch_points", "modules"), [(IPHONE, 5, 0), (MAC, 0, 2)])
def test_an_iphone_uses_no_wasm_gc_and_a_mac_does(visit, agent, touch_points, modules):
    player = visit(script=posing_as(agent, touch_points)).sit(AGAINST_THE_EXPERT).finish()
    assert player.page.evaluate("gcModules") == {"page": modules, "worker": modules}


def test_an_ipad_plays_the_expert_in_webkit_without_wasm_gc(host, tmp_path):
    host.files = with_script(host.files, posing_as(MAC, 5))
    with webkit(tmp_path) as tab:
        tab.go(f"{host.url}#{AGAINST_THE_EXPERT}")
        tab.press("Play").wait("turn")
        tab.press("Bid").until("window.answered")
        assert tab.evaluate("gcModules") == {"page": 0, "worker": 0}
