"""Films one reveal in the real page, for the README: python tests/tools/reveal_picture.py"""

import io
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))

from hosting import Host, find_chromium
from liars_dice.site import assets
from liars_dice.site.building import cached_site
from player import Player, rehearse

PICTURE = Path(__file__).parents[2] / "docs/reveal.gif"
TABLE = "seat1=morwen&seat2=mochi&seat3=rascal"
FRAME_MS, BEFORE_MS, AFTER_MS, HELD_MS = 50, 1400, 1200, 2600
# The page's timers and animations both stand still, and move on only between pictures.
SLOW_CLOCK = """() => {
  let now = 0, due = [];
  window.setTimeout = (act, ms = 0, ...rest) => due.push([now + ms, () => act(...rest)]);
  window.advance = (ms) => {
    now += ms;
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = animation.shown = (animation.shown ?? 0) + ms;
    }
    const ready = due.filter(([at]) => at <= now);
    due = due.filter(([at]) => at > now);
    for (const [, act] of ready) act();
    for (const animation of document.getAnimations()) animation.pause();
  };
}"""


def close_call():
    """The first deal where the player's opening call of Liar catches Rascal one die short."""
    for seed in range(2000):
        link = f"seed={seed}&{TABLE}"
        first = rehearse(link, "caller").reveals[0]
        seats = [seat for seat, _bid in first.bids]
        if seats == [1, 2, 3] and first.caller == 0 and first.count == first.bid.quantity - 1:
            return link
    raise AssertionError("no such deal")


def film(player, frame_ms=FRAME_MS):
    """From the player's turn, through their call of Liar, until the lost die has gone."""
    page = player.page

    def picture():
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")

    page.wait_for_timeout(1500)
    yield picture()
    page.evaluate(SLOW_CLOCK)
    page.evaluate("document.getElementById('liar').click()")
    after = 0
    while after < AFTER_MS:
        page.evaluate("(ms) => advance(ms)", frame_ms)
        after += frame_ms * (page.get_attribute("#table", "data-stage") != "counting")
        yield picture()


def main():
    host = Host(assets.read_tree(cached_site(print)))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport={"width": 390, "height": 700}, service_workers="block")
        frames = list(film(Player(page, host.url).sit(close_call())))
    # With one palette, only what moves is stored for each frame.
    # The faces are small and have the most colours, so they are given more of a say.
    faces = frames[-1].crop((0, 55, 390, 125)).resize((390, 700))
    sample = Image.new("RGB", (390 * 4, 700))
    for place, frame in enumerate((frames[0], frames[8], frames[-1], faces)):
        sample.paste(frame, (390 * place, 0))
    palette = sample.quantize(255)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    times = [BEFORE_MS, *[FRAME_MS] * (len(rest) - 1), HELD_MS]
    first.save(PICTURE, save_all=True, append_images=rest, duration=times, loop=0)
    print(f"{PICTURE.name}: {len(frames)} frames, {PICTURE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
