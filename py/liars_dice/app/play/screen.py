"""The table. While a round is bid, it draws on no dice but those that the viewer may see."""

from liars_dice.app.career.ladder import at_the_table
from liars_dice.app.core.events import Go, Set
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, ngettext, say, sentences
from liars_dice.app.play import controls, dice, guide, result, reveal, seats, talk, words
from liars_dice.app.play import events as e
from liars_dice.app.play.picker import shows_odds
from liars_dice.app.play.state import Table
from liars_dice.app.ui.markup import Html, classes, el, join
from liars_dice.app.ui.moves import trail
from liars_dice.app.ui.names import company_of
from liars_dice.app.ui.pieces import bid_chip, button, icon_button, sends
from liars_dice.app.ui.seats import around
from liars_dice.app.ui.sheet import Phase, Sheet
from liars_dice.engine.phrase import phrase
from liars_dice.engine.view import legal_bids


def title(table: Table) -> Html:
    game = table.game
    # During a reveal the game is already in the next round, which the screen must not give away.
    number = len(game.reveals) if table.revealing else game.round
    in_play = sum(map(len, game.reveals[-1].hands) if table.revealing else game.dice)
    replayed = table.save.marked("replayed") and el("span.tag", _("Replay"))
    heading = (
        el("span", _("Round {number}", number=number), " ", replayed),
        el("small", ngettext("{count} die in play", "{count} dice in play", in_play)),
    )
    return el("h1", heading, id="title", tabindex=-1)


def _bar(state: State, table: Table) -> Html:
    game, quiet = table.game, state.settings.sound == "off"
    hint = state.settings.hints == "on" and icon_button(
        "hint", _("Hint"), e.AskHint(table.tag), id="hint", data_keys="h"
    )
    last = bool(game.reveals) and not table.revealing
    return join(
        icon_button("menu", _("Menu"), Go("menu"), id="menu", data_keys="escape"),
        title(table),
        hint,
        last and icon_button("last", _("Last reveal"), Go("last"), id="last", data_keys="v"),
        icon_button("rules", _("Rules in force"), Go("rules"), id="rules", data_keys="r"),
        icon_button(
            "muted" if quiet else "sound",
            _("Turn sound on") if quiet else _("Mute"),
            Set("sound", "on" if quiet else "off"),
            id="mute",
            data_keys="m",
            data_repeats=True,
        ),
    )


def _focus(state: State, table: Table) -> tuple[str, str] | None:
    """Where the next action is."""
    game = table.game
    if table.turn.mistake:
        return "take-back", table.tag
    if table.handing_over:
        # Not its button, which a key struck twice would press.
        return "status", table.tag
    if table.turn.rerolled is not None:
        return "pass-on", f"{table.tag} {table.turn.peeking}"
    if table.callers:
        return "let-go", f"{table.tag} {table.turn.peeking}"
    if table.persons_turn and game.turn is not None:
        if game.this_round.sight == "unchosen":
            return "oblige", table.tag
        if len(table.people) > 1 and not table.turn.peeking:
            return "peek", table.tag
        return "bid" if legal_bids(game.view(game.turn)) else "liar", table.tag
    if table.turn.stuck:
        return "again", table.tag
    if table.revealing:
        counting, over = table.stage == "counting", table.stage == "over"
        onward = "to-end" if table.watching and table.people else "next"
        target = "skip" if counting else result.first_button(state, table) if over else onward
    elif table.watching or table.stage == "dealing":
        target = "to-end" if table.watching else "table-top"
    else:
        return None
    return target, f"{table.sitting} {game.round}"


def _centre(state: State, table: Table) -> Html:
    game = table.game
    if table.skipping:
        return el("div.centre", el("p.big", _("Playing on to the end…")))
    conditions = sentences(words.conditions(table))
    flag = conditions and el("p.flag", conditions, id="conditions")
    if not game.bids:
        heading = el("p.big", _("Round {number}", number=game.round), id=f"round-{game.round}")
        return el("div.centre", heading, el("p", words.opener(table)), flag)
    seat, bid = game.bids[-1]
    odds = None
    if shows_odds(state, table) and table.viewer is not None and table.stage == "bidding":
        odds = words.odds_line(game.view(table.viewer), bid)
    company, passer = company_of(table.save), game.this_round.passer
    if passer is None:
        bidder = company[seat].told(phrase("You bid"), phrase("{name} bids"))
    else:
        bidder = company[passer].told(phrase("You pass on"), phrase("{name} passes on"))
    return el(
        "div.centre",
        el("p.by", bidder),
        el("p.standing", bid_chip(bid, table.game.rules), id=f"standing-{len(game.bids)}"),
        el("p.odds", odds, id="standing-odds"),
        flag,
        role="group",
        aria_label=_("The bid to beat"),
    )


def _note(state: State, table: Table) -> Html:
    """A refusal covers a hint for the moment, but never a lesson, which cannot be asked for."""
    turn, lesson = table.turn, guide.lesson_shown(table, state.settings.priced)
    if turn.refusal:
        return join(el("b", say(turn.refusal)), lesson and (" ", say(lesson)))
    if turn.held and not turn.mistake:
        return join(_("Asking the coach…"))
    if turn.asking:
        return join(_("Asking the expert…"))
    if turn.hint and table.viewer is not None:
        return join(words.hint(table, turn.hint))
    if lesson:
        return join(say(lesson))
    if table.revealing or table.watching:
        return Html()
    return join(at_the_table.goal(state, table.save) or words.out_of_character(state, table))


def _body(state: State, table: Table, panel: Html) -> Html:
    game, note, remark = table.game, _note(state, table), talk.remark(state, table)
    (_south, nearest), *others = around(len(game.seats), seats.nearest(table))
    if table.revealing:
        middle, hand = reveal.centre(table), el("div.hand-space", reveal.tray(table, nearest))
    else:
        moves = () if table.skipping else game.this_round.moves
        middle = join(_centre(state, table), trail(company_of(table.save), moves, game.rules))
        hand = dice.own_hand(table, nearest)
    far = (seats.seat_at(table, seat, at, remark) for at, seat in others)
    surface = join(
        el("ul.seats", far, aria_label=_("Seats")),
        middle,
        el("div.mine", el("ul", seats.seat_at(table, nearest, "s", remark)), hand, id="mine"),
    )
    skip = None if table.actor is not None or table.turn.stuck else e.Skip(table.tag)
    felt = el(
        classes("section.felt", noted=note, revealing=table.revealing),
        surface,
        note and el("p.note", note, id="note"),
        el("canvas", id="felt", aria_hidden=True),
        id="table-top",
        tabindex=-1,
        aria_label=_("The table"),
        **(sends(skip) if skip else {}),
    )
    skip_key = skip is not None and button("", "", skip, data_keys="s", hidden=True, id="skip-key")
    stage = "skipping" if table.skipping and table.stage != "over" else table.stage
    return el("div.table", felt, panel, skip_key, id="table", data_stage=stage)


def _phase(table: Table) -> Phase:
    if table.turn.held and not table.turn.mistake:
        return "waiting"
    if table.actor is not None:
        return "turn"
    return "reveal" if table.stage == "verdict" else "over" if table.stage == "over" else "waiting"


def sheet(state: State, table: Table, bar: Html, panel: Html) -> Sheet:
    phase = _phase(table)
    return Sheet(
        _body(state, table, panel),
        bar,
        focus=_focus(state, table),
        phase=phase,
        felt=dice.felt(state, table),
        private=table.turn.peeking,
        awake=phase == "waiting" and not table.turn.stuck,
        layout="table",
    )


def draw(state: State) -> Sheet:
    table = state.of(Table)
    assert table is not None
    if state.screen == "last":
        return reveal.last(state, table)
    return sheet(state, table, _bar(state, table), controls.panel(state, table))
