"""Which package draws each screen, and answers each shared event. The shared folders look here."""

from typing import Literal

ScreenName = Literal[
    "home",
    "learn",
    "friends",
    "more",
    "menu",
    "keys",
    "table",
    "last",
    "setup",
    "ladder",
    "characters",
    "habits",
    "history",
    "workshop",
    "puzzles",
    "puzzle",
    "lesson",
    "drills",
    "drill",
    "cup",
    "keeper",
    "friend",
    "duel",
    "duel-notes",
    "compare",
    "review",
    "odds",
    "sheet",
    "help",
    "rules",
    "lab",
    "credits",
]

DRAWN_IN: dict[ScreenName, str] = {
    "home": "home",
    "learn": "home.places",
    "friends": "home.places",
    "more": "home.places",
    "menu": "home.menu",
    "keys": "home.menu",
    "table": "play",
    "last": "play",
    "setup": "play.setup",
    "ladder": "career.ladder",
    "characters": "career.ladder",
    "habits": "career.habits",
    "history": "career.history",
    "workshop": "workshop",
    "puzzles": "learn.puzzles",
    "puzzle": "learn.puzzles",
    "lesson": "learn.lessons",
    "drills": "learn.drills",
    "drill": "learn.drills",
    "cup": "friends.cup",
    "keeper": "friends.keeper",
    "friend": "friends.by_link",
    "duel": "friends.by_link",
    "duel-notes": "friends.by_link",
    "compare": "friends.challenge",
    "review": "coach.review",
    "odds": "coach.board",
    "sheet": "coach.board",
    "help": "help",
    "rules": "help",
    "lab": "lab",
    "credits": "lab",
}

PLACE_OF: dict[ScreenName, str] = {
    "home": "play",
    "learn": "learn",
    "puzzles": "learn",
    "drills": "learn",
    "help": "learn",
    "friends": "friends",
    "friend": "friends",
    "ladder": "you",
    "characters": "you",
    "habits": "you",
    "history": "you",
    "more": "more",
    "menu": "more",
    "keys": "more",
}
"""The screens that show the bar of places in index.html, and which of its places each is in."""

ANSWERED_IN = {
    **dict.fromkeys(("opened", "linked", "link-pasted"), "home"),
    **dict.fromkeys(("play", "deal", "sit-down", "play-on", "resume"), "play"),
    **dict.fromkeys(("refiled", "games-imported", "help-taken", "odds-shown"), "play"),
    "export": "career.history",
}
"""For the events of `core/events.py` that a room answers. Any other event is answered by the
package that declares it."""

SCREEN_KEYS: tuple[ScreenName, ...] = (
    "learn",
    "friends",
    "friend",
    "more",
    "history",
    "puzzles",
    "ladder",
)
"""A link that has one of these for a key opens the screen of that name."""
DOORS: tuple[str, ...] = ("puzzle", "cup", "workshop", "challenge", "board", *SCREEN_KEYS)
"""The keys of a link that lead into a room, and say nothing of the table. `home` follows them."""
