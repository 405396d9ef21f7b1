"""Table talk. It comes before any bid or after the count, so it can give no die away."""

from liars_dice import bots
from liars_dice.app.career import memory
from liars_dice.app.career.ladder import rungs
from liars_dice.app.career.memory_words import NOTICED
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, say
from liars_dice.app.play import guide
from liars_dice.app.play.state import Table
from liars_dice.app.ui.names import company_of
from liars_dice.app.ui.voices import VOICES, Voice
from liars_dice.engine.bids import Call
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import Phrase
from liars_dice.engine.reveal import Reveal

Line = tuple[int, Phrase]
Voices = dict[int, Voice]


def _fitting(voices: Voices, reveal: Reveal) -> list[Line]:
    """What the bidder and the caller might say."""
    said = []
    if reveal.call is Call.LIAR and reveal.passer is None:
        if voice := voices.get(reveal.bidder):
            said.append((reveal.bidder, voice.caught if reveal.caller_was_right else voice.held))
        if voice := voices.get(reveal.caller):
            said.append((reveal.caller, voice.right if reveal.caller_was_right else voice.wrong))
    return said


def _of_the_reveal(voices: Voices, game: Game) -> Line | None:
    """Nobody says the same thing twice in a game."""
    heard: list[Line] = []
    fresh = None
    for number, reveal in enumerate(game.reveals):
        unsaid = [line for line in _fitting(voices, reveal) if line not in heard]
        if fresh := unsaid[number % len(unsaid)] if unsaid else None:
            heard.append(fresh)
    return fresh


def _last_word(voices: Voices, game: Game) -> Line | None:
    if game.winner is not None and game.winner in voices:
        return game.winner, voices[game.winner].won
    leaving = (seat for seat in voices if game.reveals[-1].changes[seat] and not game.left[seat])
    return next(((seat, voices[seat].out) for seat in leaving), None)


def _greeting(voices: Voices, table: Table) -> Line | None:
    """It stands until the player has made a move."""
    game, rung = table.game, rungs.rung_of(table.save)
    if rung is None or game.reveals or any(seat == 0 for seat, _move in game.this_round.moves):
        return None
    host = len(game.seats) - 1
    return (host, voices[host].greeting) if game.seats[host].kind in VOICES else None


def _remembered(state: State, table: Table) -> tuple[int, str] | None:
    kinds = (bots.CHARACTERS.get(seat.kind) for seat in table.game.seats)
    seats = [seat for seat, kind in enumerate(kinds) if kind and kind.remembers]
    if not seats or not (noticed := memory.noticed(memory.habits_for(state.journal, table.save))):
        return None
    habit = noticed[sum(map(ord, table.save.id)) % len(noticed)].habit
    return seats[-1], _("I remember you. {habit}", habit=NOTICED[habit])


def remark(state: State, table: Table) -> tuple[int, str] | None:
    """Who is speaking, and what they say."""
    if state.settings.talk == "off" or table.stage == "counting" or guide.lesson_shown(table):
        return None
    game, company = table.game, enumerate(company_of(table.save))
    voices = {seat: VOICES[who.portrait] for seat, who in company if who.portrait in VOICES}
    line = _last_word(voices, game) if table.revealing else _greeting(voices, table)
    if table.revealing and line is None:
        if len(game.reveals) == 1 and (memory_of_you := _remembered(state, table)):
            return memory_of_you
        line = _of_the_reveal(voices, game)
    return line and (line[0], say(line[1]))
