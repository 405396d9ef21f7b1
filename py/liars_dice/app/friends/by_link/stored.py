"""The player's copy of each duel, which is in the journal."""

from contextlib import suppress

from liars_dice.app.career.friend_games import LINK_GAMES, PUT_AWAY, LinkGame
from liars_dice.app.core.noting import note
from liars_dice.app.core.state import State, Step
from liars_dice.app.friends.by_link.duel import Refused, table_of
from liars_dice.app.friends.by_link.packing import pack, unpack
from liars_dice.app.friends.by_link.side import Side
from liars_dice.app.store.journal import Journal


def _entries(journal: Journal, game_id: str) -> dict[LinkGame, Side]:
    found = {}
    for entry in LINK_GAMES.read(journal):
        with suppress(Refused):
            if entry.id == game_id and table_of(duel := unpack(entry.public).duel):
                found[entry] = Side(entry.seat, entry.secret, duel)
    return found


def _leads_to(earlier: Side, later: Side) -> bool:
    old, new = earlier.duel, later.duel
    same = earlier.secret == later.secret and (not old.accepted or old.names == new.names)
    return same and old.step < new.step and new.moves[: len(old.moves)] == old.moves


def copies(journal: Journal, game_id: str) -> list[Side]:
    """The furthest first. There are several only if two devices each made a different move."""
    entries = _entries(journal, game_id)
    in_order = sorted(entries, key=lambda entry: (entry.step, entry.at), reverse=True)
    sides = [entries[entry] for entry in in_order]
    return [side for side in sides if not any(_leads_to(side, other) for other in sides)]


def standing(side: Side) -> str:
    if (winner := side.duel.winner) is not None:
        return "won" if winner == side.seat else "lost"
    return "yours" if side.to_move else "theirs"


def keep(state: State, side: Side) -> Step:
    journal, duel, game_id = state.journal, side.duel, side.duel.id.hex()
    at = max(each.after_all(journal, state.now.ms) for each in (LINK_GAMES, PUT_AWAY))
    public, listed = pack(duel, whole=True), (duel.step, side.friend, standing(side))
    outgrown = (old for old, was in _entries(journal, game_id).items() if _leads_to(was, side))
    entry = LinkGame(at, game_id, side.seat, side.secret, public, *listed)
    return note(state, LINK_GAMES.add(entry), *map(LINK_GAMES.drop, outgrown))
