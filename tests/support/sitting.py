"""Runs the app's own loop under plain Python, against a browser that lives in memory."""

import base64
import functools
import itertools
import json
import random
import re

import pressing
from liars_dice import bots
from liars_dice.app.core import events
from liars_dice.app.core.jobs import Jobs
from liars_dice.app.core.messages import to_json
from liars_dice.app.core.state import Moment
from liars_dice.app.loop import Loop
from liars_dice.app.play.state import Table
from liars_dice.app.store import journal, saves
from liars_dice.site import translations
from markup import parse

TAVERN = "seed=tavern&pace=instant"
TODAY = "2027-01-15"
_ticks = itertools.count()
_parsed = functools.lru_cache(maxsize=8)(parse)


@functools.lru_cache(maxsize=4096)
def _button(html):
    """The screen differs at each press, but most of its buttons have been read before."""
    return parse(html).children[0]


@functools.cache
def _packed(code):
    return {} if code == "en" else translations.packed(code)


def rewind():
    """Starts the clock and the fresh seeds again, so that no test depends on those before it."""
    global _ticks
    _ticks = itertools.count()


def _now(later_ms):
    tick = next(_ticks)
    return Moment(
        1_800_000_000_000 + tick + later_ms, TODAY, f"{random.Random(tick).getrandbits(112):028x}"
    )


class Device:
    """Storage, which its tabs share. With `trouble`, it refuses writes, or if blocked all use."""

    def __init__(self, games=(), **remembered):
        self.games = {entry["id"]: entry for entry in games}
        self.remembered, self.trouble, self.clock = remembered, None, 0
        self.folder, self.journal = "", {}

    def noting(self, *changes):
        self.journal = journal.changed(self.journal, changes)
        return self


class Tab:
    """Carries out the effects of web/js that have an answer, and lists them all."""

    def __init__(self, device, fragment, place):
        self.device, self.regions, self.effects = device, {}, []
        self.due, self.timers, self.jobs, self.worker_error = [], [], Jobs(), None
        self.history = [{"place": place, "fragment": fragment}]
        self.unwritten = []

    def paint(self, region, html):
        self.regions[region] = html

    def report(self, error):
        raise error

    def carry_out(self, effect, fields_json):
        fields = json.loads(fields_json)
        self.effects.append((effect, fields))
        getattr(self, effect, lambda **_: None)(**fields)

    def _answer(self, then, **fields):
        self.due.append([then[0], then[1] | fields])

    def Wait(self, ms, then):
        (self.timers if then[0] in ("retry-writes", "friends.cup.tick") else self.due).append(then)

    def Place(self, place, fragment, push):
        self.history[len(self.history) - (not push) :] = [{"place": place, "fragment": fragment}]

    def GoBack(self, otherwise):
        if len(self.history) > 1:
            self.history.pop()
            self.due.append(["returned", {"place": self.history[-1]["place"]}])
        else:
            self.due.append(["returned", {"place": {"screen": otherwise}}])

    def Remember(self, key, value):
        self.device.remembered[key] = value

    def WriteJournal(self, changes):
        was_safe, self.unwritten = not self.unwritten, self.unwritten + changes
        if not self.device.trouble:
            self.device.noting(*self.unwritten)
            self.unwritten = []
        if was_safe == bool(self.unwritten):
            self.due.append(["journal-written", {"safe": not self.unwritten}])

    def LoadLanguage(self, code):
        self.due.append(["language-loaded", {"code": code, "catalogue": _packed(code)}])

    def Copy(self, text):
        self.due.append(["copied", {"text": text, "done": True}])

    def RunJob(self, job):
        if self.worker_error:
            return self.due.append(["job-failed", {"job": job, "cause": self.worker_error}])
        self.jobs.take(json.dumps({"name": job[0], "number": 0, "job": job}))
        return self.due.append(job[0])

    def AskApart(self, job, then):
        sandbox = Jobs()
        sandbox.take(json.dumps({"name": "ask", "number": 0, "job": job}))
        self._answer(then, text=json.dumps(json.loads(sandbox.step())["event"][1]))

    def ReadFolder(self, then):
        self._answer(then, text=self.device.folder)

    def StopJob(self, name):
        self.jobs.take(json.dumps({"name": name}))

    def WriteGame(self, entry, revision):
        games = self.device.games
        stored = games.get(entry["id"])
        if self.device.trouble:
            self.due.append(["write-failed", {"trouble": self.device.trouble}])
        elif stored and stored.get("revision", 0) != revision:
            self.due.append(["write-clashed", {"stored": stored}])
        else:
            seen = not stored and any(other["deal"] == entry["deal"] for other in games.values())
            games[entry["id"]] = entry | {"revision": (revision or 0) + 1}
            self.due.append(["written", {"revision": (revision or 0) + 1, "dealt_before": seen}])

    def WriteGames(self, entries, deleted, revisions, then):
        games = self.device.games
        ids = [key for key in (*(entry["id"] for entry in entries), *deleted) if key in games]
        changed = any(games[key].get("revision", 0) != revisions.get(key) for key in ids)
        outcome = self.device.trouble or ("changed" if changed else "saved")
        if outcome == "saved":
            games |= {e["id"]: e | {"revision": revisions.get(e["id"], 0) + 1} for e in entries}
            for key in deleted:
                del games[key]
        self._answer(then, outcome=outcome)

    def ReadGame(self, id, then):
        self._answer(then, **self.read(id))

    def read(self, id):
        refused = self.device.trouble == "blocked"
        return {"entry": None if refused else self.device.games.get(id), "refused": refused}

    def _many(self, then, entries):
        blocked = self.device.trouble == "blocked"
        self._answer(then, entries_json=None if blocked else json.dumps(entries))

    def ReadDeal(self, deal, then):
        self._many(then, [e for e in self.device.games.values() if e["deal"] == deal])

    def ReadGames(self, records, then):
        def brief(entry):
            summary = entry.get("summary")
            enough = (
                not isinstance(summary, dict)
                or summary["winner"] is not None
                or "decided" in summary
            )
            return entry | {"record": None} if enough and not records else entry

        self._many(then, list(map(brief, self.device.games.values())))


class Sitting:
    """One tab, driven by the names on its buttons."""

    def __init__(self, fragment=TAVERN, device=None, place=None):
        self.device = device or Device()
        self.tab = Tab(self.device, fragment, place)
        self.loop = Loop(self.tab, lambda: _now(self.device.clock), burst=0)
        remembered = dict(self.device.remembered)
        read = self.tab.read(place["game"] if place else remembered.get("game"))
        opened = ("here/", fragment, place, remembered, *read.values())
        self.do(events.Opened(*opened, journal=self.device.journal))

    state = property(lambda self: self.loop.state)
    table = property(lambda self: self.state.of(Table))
    game = property(lambda self: self.table.game)
    entry = property(lambda self: self.device.games[self.table.save.id])
    phase = property(lambda self: self.loop.shown.marks["phase"])
    screen = property(lambda self: self.loop.shown.marks["screen"])
    html = property(lambda self: "".join(self.tab.regions.values()))
    notice = property(lambda self: self.text("#notice p"))

    def all(self, selector):
        return _parsed(self.html).all(selector)

    def texts(self, selector):
        return [node.text for node in self.all(selector)]

    def text(self, selector):
        return " ".join(self.texts(selector))

    def asked(self, effect, field):
        return [fields[field] for name, fields in self.tab.effects if name == effect]

    def send(self, event):
        """One event, and nothing that waits."""
        self.loop.receive(json.loads(to_json(event)))
        return self

    def step(self):
        due = self.tab.due.pop(0)
        if not isinstance(due, str):
            self.loop.receive(due)
        elif answer := json.loads(self.tab.jobs.step() or "null"):
            assert answer["error"] is None
            self.tab.due.insert(0, due)
            if answer["event"]:
                self.loop.receive(answer["event"])

    def settle(self):
        """Let the page run until it needs a person."""
        while self.tab.due:
            self.step()
        return self

    def do(self, event):
        return self.send(event).settle()

    def use(self, node, **more):
        fields = json.loads(node.attributes.get("data-with", "{}"))
        self.loop.receive([node.attributes["data-on"], fields | more])
        return self

    def button(self, name):
        buttons = map(_button, re.findall("<button.*?</button>", self.html, re.DOTALL))
        return next((node for node in buttons if node.name.startswith(name)), None)

    def tap(self, name):
        assert self.button(name), f"no {name} among {[node.name for node in self.all('button')]}"
        return self.use(self.button(name))

    def press(self, *names):
        for name in names:
            self.tap(name).settle()
        return self

    def field(self, label):
        fields = [(node.name, node) for node in self.all("input") + self.all("select")]
        for node in self.all("label"):
            words = node.all("span")[0].text if node.all("span") else node.text
            fields += [(words, inner) for inner in node.walk() if "data-on" in inner.attributes]
        return next(node for name, node in fields if name.startswith(label))

    def enter(self, label, text=None):
        """Fill in a field, or choose a radio button."""
        node = self.field(label)
        return self.use(node, text=node.attributes["value"] if text is None else text).settle()

    def go(self, screen):
        return self.do(events.Go(screen))

    def speak(self, code):
        """Choose a language, and let nothing else happen meanwhile."""
        self.send(events.ChooseLanguage(code))
        self.loop.receive(self.tab.due.pop())
        return self

    def play(self):
        return self.do(events.Play())

    def reload(self):
        entry = self.tab.history[-1]
        again = Sitting(entry["fragment"], self.device, entry["place"])
        again.tab.history[:0] = self.tab.history[:-1]
        return again

    def follow(self, fragment):
        """A link to the page, opened in this tab."""
        self.tab.history.append({"place": None, "fragment": fragment})
        return self.do(events.Linked(fragment))

    def paste(self, text):
        return self.go("history").enter("Or paste", text).press("Open what I pasted")

    def open_file(self, text):
        data = base64.b64encode(text.encode()).decode()
        return self.go("history").enter("Import a file", data)

    def export(self):
        return self.do(events.Export()).asked("Download", "text")[-1]

    def copied(self, button):
        return self.press(button).asked("Copy", "text")[-1]

    def named(self, selector):
        return " ".join(node.name for node in self.all(selector))

    def dice_to_show(self):
        return [(n.name, n.attributes["aria-pressed"] == "true") for n in self.all(".faces button")]

    def wait(self, *phases):
        assert self.phase in phases

    def reload_with(self, game):
        """Once storage has `game`, or a later position of it."""
        assert saves.continues(saves.read(self.entry).game, game)
        return self.reload()

    def hear(self):
        """What other tabs have added to the journal."""
        return self.do(events.JournalRead(journal.changed(self.device.journal, self.tab.unwritten)))

    def take_phone(self):
        return self.press("I’m ") if self.table.handing_over else self

    def move(self, action):
        return pressing.make(self, action)

    def finish(self, until=lambda sitting: False):
        """Play on as the steady bot would."""
        while self.phase != "over" and not until(self):
            if self.phase == "reveal":
                self.press("Next round")
            elif self.table.callers:
                self.press("Let it go")
            else:
                self.move(bots.named("steady").choose(self.game.view(self.game.turn), None))
        return self
