"""The cup. While it is down, the screen draws on no die but those that were put on show.

A second tap lands on whatever has taken the first one's place. So Throw and Lift lie side by side,
the faces take Lift's place, and the round is settled in the row above. What shows dice or gives
them up is also `data-guarded`, for web/js/second-tap.js, and is never handed the focus.
"""

from liars_dice.app.coach.odds import panels
from liars_dice.app.coach.odds.real_table import MOST_DICE, MOST_SEATS, shows_dice
from liars_dice.app.coach.odds.requests import OpenBoard, fragment_of
from liars_dice.app.core.events import Go
from liars_dice.app.core.state import State
from liars_dice.app.friends.cup import events as e
from liars_dice.app.friends.cup import words
from liars_dice.app.friends.cup.briefing import briefing
from liars_dice.app.friends.cup.options import invitation, options
from liars_dice.app.friends.cup.state import PUBLIC, Posture, Seat, seat_in
from liars_dice.app.friends.cup.stored import Palifico
from liars_dice.app.friends.keeper import words as keeper_words
from liars_dice.app.locales import _, ngettext, say
from liars_dice.app.ui.markup import Child, Html, classes, el, join
from liars_dice.app.ui.pieces import art, button, card, die, problem, row, switch, unseen
from liars_dice.app.ui.ruleset_words import PRESETS
from liars_dice.app.ui.sheet import Felt, Sheet, page
from liars_dice.app.ui.words import series
from liars_dice.engine.bids import FACES, Hand, backs_a_pass, count_in, matches

RATTLE_SECONDS = 0.8


def _marks(seat: Seat) -> list[Html]:
    """What the others have a right to know."""
    cup = seat.cup
    marks = [el("b.alarm", words.thrown_again(seat))] if cup.throws > 1 else []
    if seat.blind and cup.looked:
        marks.append(el("b.alarm", _("Dice seen")))
    elif seat.blind and cup.lifted:
        marks.append(el("b.flag", _("Lifted")))
    if cup.game > 1:
        marks.append(el("b.flag", _("Game {number}", number=cup.game)))
    if seat.wants("cup-odds") or seat.odds_seen:
        marks.append(el("b.flag", _("Odds on")))
    if cup.rerolls:
        marks.append(el("b.flag", ngettext("{count} re-roll", "{count} re-rolls", cup.rerolls)))
    if cup.palifico != "none":
        marks.append(el("b.flag", _("Palifico: aces are not wild")))
    return marks


def _heading(seat: Seat) -> Html:
    minutes, seconds = divmod(max(seat.now_ms - seat.cup.thrown_at, 0) // 1000, 60)
    since = f"{minutes}:{seconds:02}" if seat.cup.hand else "0:00"
    return el(
        "div.vouching",
        el("h2", _("Round {number}", number=seat.cup.round), id="cup-round", tabindex=-1),
        el("p", el("b", since, id="since"), unseen(_("since the throw")), role="timer"),
        el("p.marks", el("span", words.standing(seat), id="standing"), _marks(seat), id="marks"),
    )


def _dice(selector: str, dice: Hand, label: str) -> Html:
    return el(f"div.{selector}", map(die, sorted(dice)), role="img", aria_label=label)


def _palifico(seat: Seat) -> Child:
    rules, now = seat.rules, seat.cup.palifico
    if not 0 < rules.palifico < rules.dice or seat.wants("cup-tally"):
        return None
    kinds: dict[Palifico, str] = {"own": _("Palifico")}
    if rules.palifico_sight == "chosen":
        kinds = {"open": _("Open palifico"), "closed": _("Closed palifico")}
    return [
        button(
            "on-felt",
            text,
            e.SetPalifico("none" if now == kind else kind),
            aria_pressed=now == kind,
        )
        for kind, text in kinds.items()
    ]


def _throw_and_lift(throw: Html, *, liftable: bool = False) -> Html:
    lift = button(
        "primary" if liftable else "on-felt.quiet",
        _("Lift"),
        e.Turn("lifted"),
        aria_disabled=not liftable,
        id="lift",
        data_keys="l",
        data_guarded=True,
    )
    return row(throw, lift)


def _empty(seat: Seat) -> tuple[Child, Child]:
    cup, before = seat.cup, seat.before
    extras: list[Child] = []
    if before:
        back = _("Back to the last game") if cup.round == 1 else _("Undo")
        extras.append(
            button("on-felt", back, e.Undo(), id="undo", data_keys="u", data_guarded=True)
        )
    if cup.round > 1:
        style = "primary" if seat.out else "on-felt.quiet"
        extras.append(button(style, _("New game"), e.StartOver(), id="again", data_guarded=True))
    waivable = seat.rules.palifico_limited and cup.palifico != "none"
    waive = waivable and button("on-felt", _("No palifico"), e.SetPalifico("none"))
    choices = el("div.between-rounds", row(extras), not seat.out and row(_palifico(seat), waive))
    stage = el(
        "div.under.empty", choices, art("cup", "down"), el("p.how", words.before_the_throw(seat))
    )
    throw = button("primary", _("Throw"), e.Throw(), id="throw", data_keys="t")
    return stage, not seat.out and _throw_and_lift(throw)


def _cover(seat: Seat) -> Html:
    cup, peeked = seat.cup, seat.holding.posture == "peeked"
    to_others = cup.palifico == "open"
    if to_others:
        label = _("Face it away, and hold to show the others")
    else:
        label = _("Hold to peek") if seat.sees_own else words.blind(seat)
    # What is shown to the others is not read out to its owner.
    dice = peeked and el("span.dice", map(die, sorted(cup.hand)), aria_hidden=True)
    return button(
        classes("under", peeked=peeked, large=to_others, rattling=seat.holding.rattling),
        join(art("cup", "down"), dice, el("span.how", label)),
        e.Peek(),
        id="cover",
        data_hold=True,
        data_guarded=True,
    )


def _covered(seat: Seat) -> tuple[Child, Child]:
    cup, peeked = seat.cup, seat.holding.posture == "peeked"
    shown = cup.hand[: cup.shown]
    faces = series(sorted(shown))
    # A screen reader cannot hold a button down.
    aloud = seat.sees_own and button(
        "unseen", _("Hide my dice") if peeked else _("Read my dice"), e.Peek(not peeked), id="aloud"
    )
    stage = (
        _cover(seat),
        aloud,
        peeked and seat.sees_own and el("p.unseen", words.hand(seat), id="hand-words"),
        bool(shown) and _dice("on-view", shown, _("On show: {faces}", faces=faces)),
    )
    looks: dict[Posture, str] = {}
    if seat.wants("cup-odds") and seat.sees_own:
        looks["odds"] = _("Odds")
    if seat.rules.reroll and len(cup.hand) - cup.shown > 1:
        looks["choosing"] = _("Show and re-roll")
    extras = (
        button("on-felt", text, e.Turn(posture), id=f"to-{posture}", data_guarded=True)
        for posture, text in looks.items()
    )
    again = button("on-felt.quiet", _("Throw again"), e.Turn("asking"))
    return stage, (row(extras, _palifico(seat)), _throw_and_lift(again, liftable=True))


def _asking(seat: Seat) -> tuple[Child, Child]:
    question = _("Give up these dice for new ones? Your screen will show that you threw again.")
    stage = el("div.under.empty", art("cup", "down"), el("p", question, id="question", tabindex=-1))
    throw = button("loss", _("Yes, throw new dice"), e.Throw(), id="rethrow", data_guarded=True)
    keep = button("primary", _("Keep them"), e.Turn("down"))
    return stage, (row(throw), _throw_and_lift(keep))


def _choosing(seat: Seat) -> tuple[Child, Child]:
    cup = seat.cup
    places = sorted(range(cup.shown, len(cup.hand)), key=lambda place: cup.hand[place])
    dice = [
        button(
            "square",
            die(cup.hand[place]),
            e.ChooseDie(place),
            aria_label=_("Show a {face}", face=cup.hand[place]),
            aria_pressed=place in seat.holding.chosen,
            data_repeats=True,
        )
        for place in places
    ]
    how = el("p", _("Shield the screen, and choose the dice to put on show."))
    back = button("on-felt", _("Cancel"), e.Turn("down"))
    throw = button("primary", _("Re-roll"), e.Reroll())
    stage = el("div.under", how, el("div.choosing", dice), problem(seat.holding.problem))
    return stage, (row(back), _throw_and_lift(throw))


def _why(seat: Seat, face: int) -> str:
    hand = seat.cup.hand
    plainly = count_in(hand, face, seat.this_round.wild_for(words.bid_on(seat, face)))
    if (worth := words.worth(seat, face)) == plainly:
        return ""
    return (
        _("All five count, which earns a bonus.")
        if worth
        else _("Five different faces count as nothing.")
    )


def _counted(seat: Seat) -> Child:
    face, hand = seat.holding.face, seat.cup.hand
    wild = bool(face) and seat.this_round.wild_for(words.bid_on(seat, face))
    counts = [
        bool(face and words.worth(seat, face)) and matches(n, face, wild) for n in sorted(hand)
    ]
    dice = (
        el(classes("span.shown", match=hit, miss=bool(face) and not hit), die(value))
        for value, hit in zip(sorted(hand), counts, strict=True)
    )
    passing = ""
    if seat.rules.passing and not face:
        passing = _("Good for a pass.") if backs_a_pass(hand) else _("Not good for a pass.")
    found = face and (el("b", words.worth(seat, face), id="count"), el("i", "×"), die(face))
    return (
        el("div.lifted", dice, role="img", aria_label=words.hand(seat), id="lifted"),
        el("p.worth", found or None, el("small", _why(seat, face) if face else passing)),
    )


def _outcomes(seat: Seat) -> tuple[Child, Html]:
    """Those that only some rules have, and the usual two."""
    rules, tally = seat.rules, seat.wants("cup-tally")
    penalty = rules.calza_penalty if rules.calza != "off" else 1
    most = 1 if tally else min(seat.left if rules.loss == "difference" else penalty, seat.left)
    regains = rules.calza != "off" and rules.calza_prize == "regain" and not tally
    more = [
        button("loss", f"−{lost}", e.EndRound(-lost), aria_label=_("I lost {number}", number=lost))
        for lost in range(2, most + 1)
    ]
    back = regains and seat.left < (rules.lives or rules.dice)
    return (more, back and button("on-felt", _("I won one back"), e.EndRound(1))), el(
        "div.row.settling",
        button("loss", _("I lost"), e.EndRound(-1), id="lost", data_guarded=True),
        button(
            "primary", _("Next round"), e.EndRound(0), id="next", data_keys="n", data_guarded=True
        ),
    )


def _lifted(seat: Seat) -> tuple[Child, Child]:
    faces = (
        button(
            "face",
            join(
                die(face),
                el("b", words.worth(seat, face), aria_hidden=True),
                unseen(words.face(seat, face)),
            ),
            e.CountFace(face),
            aria_pressed=face == seat.holding.face,
            data_keys=face,
            data_repeats=True,
        )
        for face in FACES
    )
    declared = seat.rules.plain_ones != "never" and seat.this_round.wild
    plain = declared and switch(_("Plain bid (斋)"), seat.holding.plain, e.SwitchPlain())
    counting = el("div.faces", faces, role="group", aria_label=_("Count a face"))
    rarer, usual = _outcomes(seat)
    cover = button("on-felt.quiet", _("Cover"), e.Cover())
    others = seat.cup.others or (seat.rules.dice,) * 3
    lifted = seat.table._replace(dice=(len(seat.cup.hand), *others))
    asking = OpenBoard(fragment_of(lifted))
    board = button("on-felt.quiet", _("Ask the coach"), asking)
    return el("div.under", _counted(seat), board), (row(plain, rarer, cover), usual, counting)


def _players(seat: Seat) -> Html:
    """The odds wait for this, since any guess would make them wrong."""
    sizes = range(2, min(MOST_SEATS, MOST_DICE // seat.rules.dice) + 1)
    buttons = (button("square", size, e.CountPlayers(size)) for size in sizes)
    return card(_("How many are playing, counting you?"), row(buttons))


def _odds(seat: Seat) -> Child:
    table = seat.table
    setting = el(
        "section.card.entry",
        el("p.aside", _("The others’ dice: keep these up to date.")),
        panels.counters(table, e.Adjust, first=1),
        seat.rules.plain_ones != "never" and panels.wild_switch(table, e.Adjust),
        shows_dice(seat.rules) and panels.shown_dice(table, e.Adjust),
        aria_label=_("The others’ dice"),
    )
    rest = panels.exactly_switch(table, e.Adjust), row(panels.seat_buttons(table, e.Adjust))
    more = el("section.card.options", rest, aria_label=_("Options"))
    return el("div.reckoner", setting, panels.heat_table(table), more)


def _mat(state: State, seat: Seat) -> Html:
    posture = seat.holding.posture
    if posture == "lifted":
        stage, actions = _lifted(seat)
    elif posture == "choosing":
        stage, actions = _choosing(seat)
    elif posture == "asking":
        stage, actions = _asking(seat)
    else:
        stage, actions = _covered(seat) if seat.cup.hand else _empty(seat)
    # Whoever keeps the table can see it, and reach it, from their cup.
    kept = keeper_words.at_a_glance(state)
    keeper = bool(kept) and button("plain", kept, Go("keeper"), id="kept")
    parts = el("div.stage", stage), el("div.actions", actions)
    return el("section.mat", _heading(seat), keeper, parts, id="cup")


def _bar_buttons() -> Child:
    places: dict[Posture, str] = {"inviting": _("Invite"), "rules": _("Rules")}
    return [button("plain", text, e.Turn(posture)) for posture, text in places.items()]


def draw(state: State) -> Sheet:
    seat = seat_in(state)
    holding, cup = seat.holding, seat.cup
    title, posture = say(PRESETS[seat.plan.preset].title), holding.posture
    pages = {"rules": briefing, "options": options, "inviting": invitation}
    if posture in pages:
        sheet = page(state, _("Play with friends"), pages[posture](state, seat))
        sheet = sheet._replace(focus=("title", posture), place={"posture": posture})
    elif posture == "odds":
        heading = el("section.mat.brief", _heading(seat))
        sheet = page(state, _("Your odds"), heading, _odds(seat) if cup.others else _players(seat))
        focus = "title", f"{posture} {bool(cup.others)}"
        sheet = sheet._replace(focus=focus, place={"posture": posture})
    else:
        sheet = page(state, title)
        target = "cup-round" if cup.hand or seat.out else "throw"
        step = "down" if posture == "peeked" else posture
        focus = "question" if posture == "asking" else target, f"{cup.used_at} {step}"
        bar = join(sheet.bar, _bar_buttons())
        sheet = sheet._replace(body=_mat(state, seat), bar=bar, focus=focus)
    # The throw is only heard, so the canvas is told how many dice there are, and not which.
    unseen_dice = (1,) * (len(cup.hand) - cup.shown)
    key, audible = f"cup {cup.thrown_at}", state.settings.sound == "on"
    felt = Felt(key, unseen_dice, RATTLE_SECONDS, audible) if holding.rattling else None
    return sheet._replace(felt=felt, private=posture not in PUBLIC, dark=True, awake=True)
