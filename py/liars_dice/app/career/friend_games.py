"""The journal's sections for games by link and for challenges. `friends` plays them."""

from typing import NamedTuple

from liars_dice.app.store.journal import Journal, Section, worked_out_from
from liars_dice.app.store.saves import Save, people


class LinkGame(NamedTuple):
    """A game by link at one step. The last fields let it be listed without being replayed."""

    at: int
    id: str
    seat: int
    secret: str
    public: str
    """As a link has it, but with every move."""
    step: int
    friend: str
    standing: str
    """`yours` or `theirs` for whose turn it is, and then `won` or `lost`."""

    @property
    def over(self) -> bool:
        return self.standing in ("won", "lost")


class PutAway(NamedTuple):
    at: int
    id: str


class Challenge(NamedTuple):
    at: int
    seed: str
    name: str
    place: int
    game: str
    """The sender's, packed as in a link."""


LINK_GAMES = Section("by-link", LinkGame, lambda entry: entry.seat in (0, 1))
PUT_AWAY = Section("by-link-put-away", PutAway)
CHALLENGES = Section("challenges", Challenge)


@worked_out_from(LINK_GAMES)
def latest(journal: Journal) -> dict[str, LinkGame]:
    """Each game at its furthest, by id."""
    in_order = sorted(LINK_GAMES.read(journal), key=lambda entry: (entry.step, entry.at))
    return {entry.id: entry for entry in in_order}


def listed(journal: Journal) -> list[LinkGame]:
    """The player's turns first, and then the newest. A new link brings back one put away."""
    away = {entry.id: entry.at for entry in PUT_AWAY.read(journal)}
    games = (game for game in latest(journal).values() if game.at > away.get(game.id, -1))
    return sorted(games, key=lambda game: (game.over, game.standing != "yours", -game.at))


def score(journal: Journal, friend: str) -> tuple[int, int]:
    """Games won and lost. A friend is known by their name."""
    games = (g for g in latest(journal).values() if g.friend.casefold() == friend.casefold())
    ends = [game.standing for game in games]
    return ends.count("won"), ends.count("lost")


def challenge_for(journal: Journal, seed: str) -> Challenge | None:
    return next((each for each in reversed(CHALLENGES.read(journal)) if each.seed == seed), None)


def answered_by(journal: Journal, save: Save) -> Challenge | None:
    """The challenge whose deal this is."""
    return challenge_for(journal, save.game.seed) if len(people(save.game)) == 1 else None
