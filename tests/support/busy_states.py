"""The fullest screens that house rules make, each reached in memory and put into a real page,
which is far quicker than playing up to it there."""

import functools
import json
import random
from urllib.parse import quote

import by_link
import written_bots
from journals import FIXTURES, old_device
from liars_dice import Bid, Call, Game, Move, Reroll, Rules
from liars_dice.app.career.ladder.events import Climb
from liars_dice.app.career.ladder.rungs import LADDER, STARS, RungPlayed, Starred
from liars_dice.app.coach.review.events import StepTo
from liars_dice.app.core import events as core
from liars_dice.app.learn.lessons import course
from liars_dice.app.learn.lessons import events as lessons
from liars_dice.app.learn.lessons.state import Studying
from liars_dice.app.play.events import Learn
from liars_dice.app.store import game_links, links, saves
from liars_dice.engine.view import action_to_data
from long_names import LONG_NAMES
from sitting import TAVERN, Device, Sitting

EVERYTHING = "rules=bar&bonuses=false&lives=9&dice=6&reroll=true&direction=opener&calza=on"
SLOWLY = core.Set("pace", "slow")
PAINT = """([regions, marks]) => {
  for (const [id, html] of Object.entries(regions)) document.getElementById(id).innerHTML = html;
  Object.assign(document.body.dataset, marks);
  for (const details of document.querySelectorAll("#screen details")) details.open = true;
}"""


def seated_at(game, **remembered):
    """A tab that has resumed `game`."""
    save = saves.Save(game, "id", "", revealing=bool(game.reveals) and not game.this_round.moves)
    device = Device([saves.entry(save)], **remembered)
    return Sitting("pace=instant", device).do(core.Resume("id"))


def _crowd(rules, wanted, people=1):
    """The first position of a table of six, played with small raises, that is as wanted."""
    seats = "&".join(
        f"seat{n}={'person' if n < people else 'steady'}:{quote(name)}"
        for n, name in enumerate(LONG_NAMES)
    )
    for seed in range(500):
        game, rng = (
            links.read(f"{rules}&players=6&{seats}").plan.start(str(seed)),
            random.Random(seed),
        )
        while game.turn is not None and all(game.dice):
            if wanted(game):
                return seated_at(game)
            actions = game.legal_actions()
            pools = [
                [a for a in actions if isinstance(a, kind)] for kind in (Bid, Reroll, Move, Call)
            ]
            pools = [
                pools[0][:5],
                pools[1][:60],
                pools[1][:60],
                pools[2],
                pools[3] * (rng.random() < 0.3),
            ]
            game = game.play(rng.choice(rng.choice([pool for pool in pools if pool] or [actions])))
    raise AssertionError("no such position")


def _bonuses(game):
    if not game.reveals or game.this_round.moves:
        return False
    last = game.reveals[-1]
    worths = [last.this_round.worth(hand, last.bid) for hand in last.hands]
    return 6 in worths and any(len(set(hand)) == 5 for hand in last.hands)


def _several_lose(game):
    return game.reveals and not game.this_round.moves and game.reveals[-1].changes.count(-1) > 3


def _after_a_pass(game):
    return game.reveals and not game.this_round.moves and game.reveals[-1].passer is not None


def at_the_table():
    """Yields (name, tab) for screens that must need no scrolling."""

    def your_turn(rules, wanted, people=1):
        return _crowd(rules, lambda game: game.turn == 0 and wanted(game.this_round), people)

    def all_show(now):
        return all(len(now.shown_by(seat)) > 1 for seat in range(6))

    yield (
        "least opening",
        your_turn("rules=bar", lambda now: not now.bids).finish(lambda s: s.phase == "turn"),
    )
    yield "plain", your_turn("rules=bar", lambda now: len(now.bids) > 5 and now.standing.plain)
    yield "coach", seated_at(_blunder(), coach="on").press("Liar")
    yield "bonuses", _crowd("rules=bar", _bonuses)
    yield "pass", your_turn("rules=cacho", lambda now: now.passer and now.direction < 0)
    yield "doubted pass", _crowd("rules=cacho", _after_a_pass)
    obliging = your_turn("rules=cacho", lambda now: now.sight == "unchosen")
    yield "obliging", obliging.press("Next round")
    yield (
        "open",
        your_turn(
            "rules=cacho", lambda now: now.sight == "open" and now.direction < 0 and now.bids
        ),
    )
    yield (
        "closed",
        your_turn("rules=cacho", lambda now: now.sight == "closed" and len(now.bids) > 1),
    )
    rerolls = your_turn("rules=track", all_show)
    yield "re-rolls", rerolls
    yield "choosing", your_turn("rules=track", lambda now: len(now.bids) == 4).press("Choose dice")
    everything = your_turn(EVERYTHING, all_show, people=2)
    yield "hand-over", everything
    yield "everything", everything.take_phone()
    yield "own re-roll", everything.press("Re-roll")
    climbs = (Sitting("pace=instant").do(Climb()) for _ in range(99))
    yield "greeting", next(sitting for sitting in climbs if sitting.game.bids)
    yield "several losers", _crowd("rules=saloon", _several_lose)
    yield (
        "the call",
        _crowd("dice=6", lambda game: game.turn == 0 and game.bids).do(SLOWLY).tap("Liar"),
    )
    ann, bo = by_link.invited(names=("W" * 24, "Ana María de los Ángel"))
    yield "an acceptance", bo
    yield "a bid to send", ann.opens(bo.link).turn()
    broken = written_bots.RAISES.encode()
    faulty = written_bots.open_file(Sitting(f"{TAVERN}&workshop"), "a.py", broken)
    yield "a bot's fault", faulty.press("Seat it")
    for people in (1, 6):
        moment = _crowd("rules=ld3&interrupts=any", lambda g: g.turn == 3 and g.bids, people)
        yield f"moment for {people}", moment.press(*["Peek", "I’m "] * (people > 1))
    for rules in ("rules=bar", "rules=cacho", "rules=track&interrupts=any"):
        guided = Sitting(f"pace=instant&{rules}").do(Learn())
        while True:
            yield f"guide {guided.text('#note')[:30]}", guided
            if guided.phase == "reveal":
                break
            note = guided.text("#note")
            guided.press(next((n for n in ("Liar", "Let it go") if f"press {n}" in note), "Bid"))


@functools.cache
def _blunder():
    """A table of six, where the player's own hand makes the standing bid true."""

    def backed(game):
        bid = game.this_round.standing
        late = game.turn == 0 and len(game.bids) > 5
        return late and game.this_round.worth(game.hands[0], bid) >= bid.quantity

    return _crowd("dice=6", backed).game


def _lessons():
    def begun(title):
        return Sitting("").send(core.Go("puzzles")).tap(f"Learn: {title}")

    yield "a lesson's idea", begun("Calza")
    yield "a lesson's step", begun("Read the bids").tap("Next")
    yield "a lesson's count", begun("Count").send(lessons.Practise())
    practice = begun("Read the bids").send(lessons.Practise())
    yield "a lesson's practice", practice
    yield "a lesson's miss", practice.tap("Liar")
    for _position in range(3):
        studying = practice.use(practice.all("#onward")[0]).state.of(Studying)
        [answer] = course.answers(studying.lesson, studying.view)
        practice.send(lessons.Answer(action_to_data(answer)))
    yield "a lesson passed", practice


def _coaching():
    review = Sitting(game_links.to_game(_blunder().play(Call.LIAR)))
    yield "why", review.do(StepTo(len(_blunder().moves)))
    yield "try again", review.press("Learn from", "Liar")
    yield "the answer", review.press("Show the answer")
    crowd = _crowd(EVERYTHING, lambda game: game.turn == 0 and len(game.bids) > 4).game
    puzzle = Sitting(f"puzzle={game_links.pack(crowd)}")
    yield "puzzle", puzzle
    yield "puzzle answered", puzzle.press("Liar")
    stored = json.loads((FIXTURES / "v2/profile.json").read_text("utf-8"))["sections"]
    [tally] = stored["games"].values()
    device = old_device(**stored | {"games": dict.fromkeys("abcdefghij", tally)})
    yield from _lessons()
    daily = Sitting("").send(core.Go("puzzles")).tap("Start")
    yield "today's puzzle answered", daily.tap("Bid")
    duel = Game.start(Rules(), seats=[("", "person"), ("", "tuppence")], opener=1, seed="tavern")
    named = Sitting(f"puzzle={game_links.pack(duel.play(Bid(9, 4)))}")
    yield "a character's name", named.press("Liar")
    yield "puzzles", Sitting("", device).send(core.Go("puzzles"))
    asking = Sitting("board=14426.5-5-5-5.1:5x4-2:6x2-3:7x4.wild.0.0.0&rules=classic")
    yield "the board", asking
    yield "the board, a move on", asking.press("Fives")
    yield "the board, at a call", asking.press("Liar")
    yield "the charts", Sitting("").go("sheet")
    yield "the count", Sitting("").go("drills")
    drill = Sitting("").go("drills").press("Start: What to open")
    yield "a drill", drill.use(drill.all(".option")[0])
    yield "your play", Sitting("", device).go("habits")


def _with_friends():
    ann, bo = by_link.invited(dice="2", names=("W" * 24, "Bo"))
    yield "an invitation", by_link.friend("").opens(ann.link)
    for ended in by_link.played_out(ann, bo, by_link.liar):
        yield f"a duel's end at seat {ended.side.seat}", ended
        if ended.all("#link"):
            yield "a game kept elsewhere", by_link.friend("").opens(ended.link)
    yield "about a duel", ended.press("About this game")
    yield "games by link", ended.go("friend").press("Invite").go("friend")
    yield "a friend's turn", ended.go("home")
    sent = Sitting(f"{TAVERN}&dice=2", Device(name="W" * 24)).play().finish()
    challenged = Sitting(sent.copied("Copy link to this deal").partition("#")[2])
    yield "a challenge", challenged
    yield "side by side", challenged.play().press("Liar").finish().press("Compare")
    guest = Sitting("cup=1&rules=cacho")
    yield "briefing", guest
    yield "naming", guest.press("Keep score", "8").enter("Name for seat 2", LONG_NAMES[0])
    yield "keeper", guest.press("Done", "Player 3: Lost 1", "More for Player 4")
    yield "the keeper's cup", guest.press("My cup", "Throw")


def pages():
    """Yields (name, tab) for screens that scroll."""
    past = (FIXTURES / "ladder/profile.json").read_text("utf-8")
    yield "return visit", Sitting("", Device(profile=past))
    for place in ("learn", "friends", "more"):
        yield place, Sitting("").go(place)
    yield "quiz", Sitting("").go("setup").press("Not sure", "Four", "One die", "Yes")
    yield "rung over", Sitting("pace=instant").do(Climb()).finish()
    climber = LADDER.add(RungPlayed(1, "mochi", True)), STARS.add(Starred(2, "rusty"))
    yield "the ladder's stars", Sitting("", Device().noting(*climber)).go("ladder")
    yield from _with_friends()
    yield "set-up", Sitting("rules=cacho").go("setup")
    for preset in ("bar", "track"):
        yield (
            f"odds {preset}",
            Sitting("").go("odds").enter("Rules", preset).enter("Or type", "11444"),
        )
    game = _crowd("rules=track", lambda game: game.reveals).finish()
    yield "review", game.press("Review")
    yield from _coaching()
    yield "last", _crowd("rules=bar", _bonuses).go("last")
    yield "rules", _crowd("rules=cacho", lambda game: True).go("rules")
    workshop = Sitting("dice=1&workshop").tap("Run the duels")
    while not workshop.tab.regions["screen"].count("Review a loss"):
        workshop.step()
    yield "workshop", workshop
    broken = written_bots.bot(f"raise ValueError('{'W' * 200}')").encode()
    workshop = written_bots.open_file(Sitting("workshop"), "W" * 60, broken).press("Run the duels")
    yield "workshop with a fault", workshop
    yield "earlier code", workshop.press("Start from the example")


def _drawn(sitting):
    return [dict(sitting.tab.regions), sitting.loop.shown.marks]


@functools.cache
def _in_english_and_spanish():
    return list({each[0]: each for each in screens_in(("en", "es"))}.values())


def screens(code="en"):
    """(name, the argument for PAINT, whether it must need no scrolling) for each."""
    return [(name, drawn[code], fits) for name, drawn, fits in _in_english_and_spanish()]


def screens_in(codes, more_pages=()):
    """Yields (name, the argument for PAINT in each language, whether it must need no scrolling).
    Each is reached in English, so the language changes in the middle of whatever is going on."""
    for group, fits in ((at_the_table(), True), (pages(), False), (more_pages, False)):
        for name, tab in group:
            drawn = {code: _drawn(tab.speak(code)) for code in codes}
            tab.speak("en")
            yield name, drawn, fits


def one_game():
    """The argument for PAINT at each stage of one table at which its panel changes."""
    sitting = Sitting("seed=tavern&rules=track&calza=on&interrupts=any&pace=instant").play()
    yield _drawn(sitting)
    yield _drawn(sitting.tap("Let it go"))
    yield _drawn(sitting.settle().finish(lambda tab: tab.table.persons_turn))
    yield _drawn(sitting.press("Choose dice"))
