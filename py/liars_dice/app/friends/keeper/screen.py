"""The table at a glance, with a button at each name for whoever lost."""

from liars_dice.app.coach.odds import panels
from liars_dice.app.coach.odds.real_table import MOST_SEATS, read_plan
from liars_dice.app.core.events import Go
from liars_dice.app.core.state import State
from liars_dice.app.friends.keeper import events as e
from liars_dice.app.friends.keeper import words
from liars_dice.app.friends.keeper.evening import Evening, Standing, recalled, standing
from liars_dice.app.friends.keeper.outcomes import LOST_ONE, Outcome, outcomes
from liars_dice.app.friends.keeper.state import Keeping
from liars_dice.app.locales import _
from liars_dice.app.ui.cheer import cheer
from liars_dice.app.ui.markup import Child, Html, classes, el
from liars_dice.app.ui.names import Who
from liars_dice.app.ui.pieces import button, card, field, grid, icon_button, row, switch, text_input
from liars_dice.app.ui.seats import name_plate
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.engine.setup import MAX_NAME


def _present(now: Standing) -> list[int]:
    return [seat for seat in range(len(now.left)) if seat not in now.gone]


def _how_many() -> Html:
    sizes = (button("square", size, e.Join(size)) for size in range(2, MOST_SEATS + 1))
    return card(_("How many are playing, counting you?"), row(sizes))


def _naming(state: State, evening: Evening, now: Standing) -> Child:
    players = words.players(evening)
    fields = (
        el(
            "li",
            text_input(
                evening.names[seat],
                e.TypeName(seat),
                placeholder=players[seat].label,
                maxlength=MAX_NAME,
                aria_label=_("Name for seat {number}", number=seat + 1),
            ),
            icon_button("close", _("{name} has left", name=players[seat].name), e.Leave(seat)),
            id=f"player-{seat}",
        )
        for seat in _present(now)
    )
    rules = panels.ruleset(read_plan(now.spelled), state.plan, e.ChooseRules())
    return (
        card(
            _("The players, clockwise"),
            el("ol.naming", fields),
            row(
                len(_present(now)) < MOST_SEATS and button("", _("Add a player"), e.Join(1)),
                button("plain", _("Undo"), e.Undo()),
            ),
            field(_("Rules: a change begins a new game"), rules),
            switch(_("Only count the rounds lost"), now.tally, e.SwitchTally()),
        ),
        el("div.dock", button("primary", _("Done"), e.EditPlayers(False))),
    )


def _entering(now: Standing, who: Who, seat: int, outcome: Outcome, label: str) -> Html:
    name = _("{name}: {outcome}", name=who.name, outcome=words.outcome(now, outcome))
    event = e.Enter(seat, outcome.call.value, outcome.surplus)
    return button("loss" * (label == "−1"), label, event, aria_label=name)


def _player(now: Standing, keeping: Keeping, who: Who, seat: int) -> Html:
    actions: Child = None
    more: Child = None
    if now.left[seat] and len(now.playing) > 1:
        others, chosen = outcomes(now, seat)[1:], keeping.seat == seat
        if keeping.outcome:
            label = _("It was {name}", name=who.name)
            actions = not chosen and button("primary", "✓", e.Other(seat), aria_label=label)
        else:
            label, event = _("More for {name}", name=who.name), e.Choose(None if chosen else seat)
            opening = bool(others) and button(
                "square", "…", event, aria_label=label, aria_expanded=chosen
            )
            actions = opening, _entering(now, who, seat, LOST_ONE, "−1")
            more = chosen and row(
                _entering(now, who, seat, o, words.outcome(now, o)) for o in others
            )
    plate = name_plate(who, now.left[seat], bool(now.rules.lives))
    selector = classes("li", opens=seat == now.opener, out=not now.left[seat])
    return el(selector, plate, actions, more, id=f"player-{seat}")


def _heading(evening: Evening, now: Standing, keeping: Keeping) -> Html:
    said = el("p.question", words.next_up(evening, now), id="next-up")
    if now.winner is not None:
        return el(
            "div.kept-heading", cheer("crown", said), button("primary", _("New game"), e.NewGame())
        )
    if keeping.outcome:
        asked = _("Who won that call?") if keeping.outcome.surplus else _("Who called it?")
        said = el("p.question", asked, id="next-up")
    flag = now.palifico and el("p.flag", _("Palifico: aces are not wild"))
    return el("div.kept-heading", el("h2", words.in_play(now), id="in-play"), said, flag)


def _tally(evening: Evening, now: Standing) -> Html:
    players = words.players(evening)
    figures = (
        (seat, now.winners.count(seat), now.losers.count(seat)) for seat in range(len(now.left))
    )
    ranked = sorted(figures, key=lambda each: (-each[1], each[2]))
    rows = (
        (players[seat].name, won, lost)
        for seat, won, lost in ranked
        if won or lost or seat not in now.gone
    )
    return card(
        _("This evening"),
        grid((_("Player"), _("Games won"), _("Rounds lost")), rows),
        row(button("plain", _("Begin a new evening"), e.NewEvening())),
        id="evening",
    )


def _table(evening: Evening, now: Standing, keeping: Keeping) -> Child:
    players = words.players(evening)
    back = (
        button("", _("Cancel"), e.Choose(None))
        if keeping.outcome
        else button("", _("Undo"), e.Undo())
    )
    return (
        _heading(evening, now, keeping),
        el("ul.kept", (_player(now, keeping, players[n], n) for n in _present(now)), id="kept"),
        row(
            button("plain", _("Players and rules"), e.EditPlayers(True)),
            now.winner is None and button("plain", _("New game"), e.NewGame()),
        ),
        _tally(evening, now),
        el("div.dock.halves", back, button("", _("My cup"), Go("cup"))),
    )


def draw(state: State) -> Sheet:
    evening, keeping = recalled(state.remembered), state.of(Keeping) or Keeping()
    now = standing(evening)
    content: Child
    if not now.left:
        content, view = _how_many(), "size"
    elif keeping.naming or len(_present(now)) < 2:
        content, view = _naming(state, evening, now), "names"
    else:
        content, view = _table(evening, now, keeping), "table"
    sheet = page(state, _("Keep score"), content)
    return sheet._replace(focus=("title", view), dark=True, awake=True)
