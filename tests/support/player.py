"""Plays in the real page, by the names that a player sees."""

import contextlib
import itertools
import random
import re
from urllib.parse import quote

from playwright.sync_api import Error, expect

import pressing
from liars_dice import bots
from liars_dice.app.store import links, saves
from liars_dice.engine.game import positions, turn_key
from long_names import LONG_NAMES

TAVERN = "seed=tavern&pace=instant"
CROWD = f"{TAVERN}&rules=ld1&dice=6&players=6&" + "&".join(
    f"seat{n}={'steady' if n else 'person'}:{quote(name)}" for n, name in enumerate(LONG_NAMES)
)
STORE = """async (change) => {
  const request = indexedDB.open("liars-dice");
  request.onupgradeneeded = () => request.transaction.abort();
  const db = await new Promise((done) => (request.onerror = request.onsuccess = (e) => (e.preventDefault(), done(request.result))));
  if (!db) return [];
  const games = db.transaction("games", "readwrite").objectStore("games");
  for (const entry of change) games.put(entry);
  const all = await new Promise((done) => (games.getAll().onsuccess = (e) => done(e.target.result)));
  await new Promise((done) => (games.transaction.oncomplete = done));
  db.close();
  return all;
}"""

WAYS = {
    "History": "You",
    "Ask the coach": "Learn",
    "A cup on every phone": "Friends",
    "Are the dice fair?": "More",
    "Your own bot": "More",
}
"""The place that has each of these buttons."""

NAMED = """(selector) => {
  const found = document.querySelector(selector);
  return (found?.ariaLabel ?? found?.textContent ?? "").trim();
}"""

WATCH = """([selector, text]) => new Promise((done) => {
  const plain = (words) => words.replace(/\\s+/g, " ").trim();
  const end = (phase) => (changes.disconnect(), done(phase));
  const look = () => {
    const found = document.querySelector(selector);
    if (!found || (text && !plain(found.textContent).includes(plain(text)))) return;
    end(document.body.dataset.phase);
  };
  const changes = new MutationObserver(look);
  changes.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  AbortSignal.timeout(10000).onabort = () => end(null);
  look();
})"""


def rehearse(fragment, person="bold"):
    """The game of a link, played under CPython with a bot in each person's seat."""
    game = links.read(fragment).plan.start("")
    while game.turn is not None:
        kind = game.seats[game.turn].kind.replace("person", person)
        game = game.play(
            bots.named(kind).choose(game.view(game.turn), random.Random(turn_key(game)))
        )
    return game


def find_game(fragment, wanted, person="bold"):
    """The first seed whose game is as wanted: (its fragment, the game)."""
    for seed in itertools.islice(itertools.count(), 2000):
        link = f"seed={seed}&pace=instant&{fragment}"
        if wanted(game := rehearse(link, person)):
            return link, game
    raise AssertionError("no such game")


def eventually(page, check, seconds=30):
    for _ in range(seconds * 20):
        if result := check():
            return result
        page.wait_for_timeout(50)
    raise AssertionError("it never came to pass")


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url

    def open(self, fragment=TAVERN):
        self.page.goto(f"{self.url}#{fragment}")
        self._watch(started := "body:not([data-phase=loading])")
        return self.until(started)

    def _watch(self, selector, text=""):
        """The phase, as soon as `selector` has `text`. Playwright's own waits look as seldom as
        once a second, but they outlast a reload and explain a failure, so they are the fallback."""
        with contextlib.suppress(Error):
            return self.page.evaluate(WATCH, [selector, text])

    def until(self, selector):
        """`wait_for_selector` would also make a handle, which costs as much as a press."""
        self.page.locator(selector).first.wait_for()
        return self

    def sit(self, fragment=TAVERN):
        self.open(fragment).press("Play").wait("turn", "reveal")
        return self

    def wait(self, *phases):
        body = ",".join(f"body[data-phase={phase}]" for phase in phases)
        return self._watch(body) or self.page.get_attribute(body, "data-phase")

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))

    def press(self, *names):
        for name in names:
            self.button(name).first.click()
        return self

    def go(self, name):
        """To a place, or to a screen by way of its place. From the table, it takes the menu."""
        if self.page.get_attribute("body", "data-screen") == "table":
            self.press("Menu")
        self.page.locator("#places").get_by_role("link", name=WAYS.get(name, name)).click()
        return self.press(name) if name in WAYS else self

    def run_experiment(self, name, size):
        page = self.page
        page.get_by_label("Experiment", exact=False).first.select_option(name)
        if not page.get_by_label("Size", exact=True).is_visible():
            page.click("summary:has-text('Method')")
        page.get_by_label("Size", exact=True).fill(str(size))
        page.get_by_label("Seed", exact=True).fill("7")
        return self.press("Run it yourself")

    def speak(self, code):
        """By the first screen's buttons, which answer from under any other screen."""
        self.page.evaluate("(code) => document.querySelector(`button[lang=${code}]`).click()", code)
        return self.until(f"html[lang={'zh-Hans' if code == 'zh' else code}]")

    def sees(self, text, where="main"):
        if isinstance(text, str):
            self._watch(where, text)
        expect(self.page.locator(where)).to_contain_text(text, timeout=60_000)
        return self

    def stored(self, put=()):
        return self.page.evaluate(STORE, list(put))

    def saved(self, check):
        return eventually(self.page, lambda: [e for e in self.stored() if check(e)])[0]

    def named(self, selector):
        return self.page.evaluate(NAMED, selector)

    def dice_to_show(self):
        tiles = self.page.locator("#show-0, #show-0 ~ button")
        tiles.first.wait_for()
        return [
            (tile.locator(".unseen").text_content(), tile.get_attribute("aria-pressed") == "true")
            for tile in tiles.all()
        ]

    def reload_with(self, game):
        """Once storage has `game`, or a later position of it."""
        self.saved(lambda entry: saves.continues(saves.read(entry).game, game))
        self.page.reload()
        self.wait("turn", "reveal", "over")
        return self

    def take_phone(self):
        return self.press("I’m ") if self.named("#take") else self

    def move(self, action):
        return pressing.make(self, action)

    def follow(self, game, watch=lambda position: None):
        """Make the people's moves of a rehearsed game. The page's bots must make the rest."""
        people = [n for n, seat in enumerate(game.seats) if seat.kind == "person"]
        steps = zip(itertools.pairwise(positions(game)), game.moves, strict=True)
        for (before, after), (seat, action) in steps:
            if seat in people:
                self.wait("turn")
                watch(before)
                self.move(action)
            if len(after.reveals) > len(before.reveals) and after.turn is not None:
                self.wait("reveal")
                if not any(after.dice[person] for person in people):
                    self.press("Skip to the end")
                    break
                self.press("Next round")
        self.wait("over")
        self.saved(lambda entry: entry["record"] == game.record())
        return self

    def finish(self):
        """Call whenever possible, which ends a game soon."""
        while (phase := self.wait("turn", "reveal", "over")) != "over":
            if phase == "turn":
                self.press("Liar" if self.button("Liar").is_enabled() else "Bid")
            else:
                self.press("Skip to the end" if self.button("Skip to").count() else "Next round")
        return self

    def tour(self):
        """Yields the name of each screen as it is reached, at a table of six with long names."""
        page = self.page
        self.open(CROWD)
        yield "home"
        self.press("Set up a table")
        page.click("summary:has-text('House rules')")
        yield "setup"
        self.press("Not sure", "Four", "One die", "Yes")
        yield "quiz"
        self.press("Back").go("Learn").sees("with a guide")
        yield "learn"
        self.go("Friends").sees("Pass and play")
        yield "friends"
        self.go("Ask the coach").press("Add a 4", "Add a 1")
        yield "odds"
        self.press("Back").go("More").sees("Choose the deal")
        yield "more"
        self.press("Are the dice fair?", "Throw in slow motion")
        yield "lab"
        self.press("Credits and sources")
        page.click("#screen summary >> nth=1")
        yield "credits"
        self.press("Back").sees("The short answer").press("Back").go("Play")
        self.press("Learn in one round").wait("turn")
        self.press("Bid").sees("The odds show")
        yield "guide"
        self.press("Menu")
        page.get_by_role("switch", name="Offer").check()
        yield "menu"
        self.press("Keyboard")
        yield "keys"
        self.press("Back", "How to play")
        yield "help"
        self.press("Back", "Set up a new table", "Play").wait("turn")
        self.press("Bid").wait("turn")
        yield "turn"
        self.press("Liar").wait("reveal")
        yield "reveal"
        self.press("Next round").wait("turn")
        self.press("Hint").sees(" count ", "#note")
        yield "hint"
        self.press("Last reveal")
        yield "last"
        self.press("Back", "Rules in force")
        yield "rules"
        self.press("Back").finish()
        yield "over"
        self.press("Review").sees("at the reveals", "#verdict")
        yield "review"
        # The hint keeps that game out of the player's record, so another is added.
        self.stored([saves.entry(saves.Save(rehearse(CROWD), "unaided", "2027-01-15"))])
        self.press("Back").wait("over")
        self.go("History").sees("Your record")
        yield "history"

    def cup_tour(self):
        """Yields each state of the cup, and whether it must need no scrolling."""
        page = self.open("cup&rules=bar").sees("Round 1").page
        yield "empty", True
        self.press("Invite").until("#qr")
        yield "invitation", False
        self.press("Back to the cup", "Rules", "Change the rules")
        page.get_by_role("switch", name="Offer").check()
        yield "options", False
        self.press("Back to the cup", "Throw").until("#cover:not(.rattling)")
        self.press("Throw again")
        yield "asking", True
        self.press("Yes").page.locator("#to-odds").press("Enter")
        yield "players", False
        self.press("3")
        yield "odds", False
        self.press("Back", "Lift", "Fours")
        yield "lifted", True
        self.open("cup&rules=track&dice=6").press("Throw", "Show and re-roll")
        page.locator(".choosing button").first.click()
        yield "choosing", True
        self.press("Re-roll").page.locator("#aloud").dispatch_event("click")
        yield "peeked", True
        self.press("Lift", "Twos")
        yield "lifted with losses", True
        self.press("I lost 2")
        yield "undo", True
        self.open("cup&rules=cacho&dice=3").press("Throw", "Lift", "Cover", "Closed palifico")
        self.until("#cover:not(.rattling)")
        self.press("Throw again", "Yes").sees("Dice seen")
        yield "every mark", True
        self.press("Lift", "Twos")
        yield "lifted with every mark", True
        self.press("Next round", "Open palifico").sees("No palifico")
        yield "palifico to waive", True
