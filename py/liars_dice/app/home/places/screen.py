"""Each place is a few large doors."""

from liars_dice.app.core.events import Go, Play
from liars_dice.app.core.messages import Event
from liars_dice.app.core.state import State
from liars_dice.app.friends.by_link.pieces import paste_box
from liars_dice.app.locales import _, ngettext
from liars_dice.app.play.events import Learn, PassAndPlay
from liars_dice.app.play.setup.events import TypeSeed
from liars_dice.app.ui.markup import Child, Html, el, join
from liars_dice.app.ui.pieces import art, button, card, die, field, row, text_input
from liars_dice.app.ui.ruleset_words import ruleset_title
from liars_dice.app.ui.seats import face
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from liars_dice.engine.setup import MAX_SEED


def _door(picture: Child, title: str, about: str, event: Event) -> Html:
    words = el("span", el("b", title), " ", el("small", about))
    return button("door", join(el("span.picture", picture), words), event)


def _learn(state: State) -> Sheet:
    doors = (
        _door(
            (art("cup", "down"), die(5)),
            _("Learn in one round"),
            _("Play a round with a guide at your side."),
            Learn(),
        ),
        _door(
            (die(5), el("b", "+⅓")),
            _("The count"),
            _("A method that fits in your head, and quick drills in it."),
            Go("drills"),
        ),
        _door(
            face("greta", "thinking"),
            _("Puzzles and lessons"),
            _("Find the best move, and learn why it is best."),
            Go("puzzles"),
        ),
        _door(
            (die(4), die(4), die(1)),
            _("Ask the coach"),
            _("The odds at a real table, and the best move in any position."),
            Go("odds"),
        ),
        _door(
            art("icon", "rules"), _("How to play"), _("The rules, tips and answers."), Go("help")
        ),
    )
    return page(state, _("Learn"), el("div.doors", doors))


def _pass_and_play(state: State) -> Html:
    sizes = (
        button(
            "on-felt",
            str(people),
            PassAndPlay(people),
            aria_label=ngettext("{count} person", "{count} people", people),
        )
        for people in range(MIN_PLAYERS, MAX_PLAYERS + 1)
    )
    return el(
        "section.felt.gathering",
        el("p.faces-round", (art("portrait", seat) for seat in range(4))),
        el("h2", _("Pass and play")),
        el("p", _("Share this device. How many players?")),
        row(sizes),
        el("small", ruleset_title(state.plan)),
    )


def _friends(state: State) -> Sheet:
    doors = (
        _door(
            (art("portrait", 0), art("portrait", 1)),
            _("Play by link"),
            _("A duel with a friend anywhere, in any chat."),
            Go("friend"),
        ),
        _door(
            [art("cup", "down")] * 2,
            _("A cup on every phone"),
            _("For a real table with no dice. You bid aloud."),
            Go("cup"),
        ),
        _door(
            face("rusty", "thinking"),
            _("Keep score"),
            _("Track the dice of up to twelve players, and who opens."),
            Go("keeper"),
        ),
        _door(
            (art("portrait", 4), art("portrait", "mochi")),
            _("Set up a table"),
            _("Choose the rules, name your friends and add characters."),
            Go("setup"),
        ),
    )
    paste = paste_box(state, _("Paste a link here"))
    return page(state, _("Friends"), el("div.doors", doors), _pass_and_play(state), paste)


def _more(state: State) -> Sheet:
    doors = (
        _door(
            art("icon", "sound"), _("Settings"), _("Language, pace, sound and help."), Go("menu")
        ),
        _door(
            (die(2), die(6), die(3)),
            _("Are the dice fair?"),
            _("Test the dice and the odds for yourself."),
            Go("lab"),
        ),
        _door(
            face("corvina", "thinking"),
            _("Your own bot"),
            _("Write one in Python, and seat it at the table."),
            Go("workshop"),
        ),
    )
    seed = text_input(
        state.plan.seed, TypeSeed(), maxlength=MAX_SEED, placeholder=_("A fresh deal")
    )
    deal = field(_("Seed: the same words always deal the same dice"), seed)
    return page(
        state,
        _("More"),
        el("div.doors", doors),
        card(_("Choose the deal"), el("div.row.ends", deal, button("", _("Play"), Play()))),
        row(
            button("plain", _("Keyboard"), Go("keys")),
            button("plain", _("Credits and sources"), Go("credits")),
        ),
    )


def draw(state: State) -> Sheet:
    return {"learn": _learn, "friends": _friends}.get(state.screen, _more)(state)
