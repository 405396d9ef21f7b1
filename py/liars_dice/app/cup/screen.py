"""The cup. While it is down, the screen draws on no die but those that were put on show."""

from liars_dice.app.core.state import State
from liars_dice.app.cup import events as e
from liars_dice.app.cup import words
from liars_dice.app.cup.options import invitation, options
from liars_dice.app.cup.state import PUBLIC, Posture, Seat, seat_in
from liars_dice.app.locales import _, ngettext, say
from liars_dice.app.store.cups import Palifico
from liars_dice.app.store.real_table import shows_dice
from liars_dice.app.ui import reckoner
from liars_dice.app.ui.markup import Child, Html, classes, el, join
from liars_dice.app.ui.pieces import art, button, die, problem, row, switch, unseen
from liars_dice.app.ui.ruleset_words import PRESETS
from liars_dice.app.ui.sheet import Felt, Sheet, page
from liars_dice.app.ui.words import series
from liars_dice.engine.bids import FACES, Hand, backs_a_pass, count_in, matches

RATTLE_SECONDS = 0.8


def _marks(seat: Seat) -> list[Html]:
    """What the others have a right to know."""
    cup = seat.cup
    marks = [el("b.alarm", words.thrown_again(seat))] if cup.throws > 1 else []
    if seat.saw_too_much:
        marks.append(el("b.alarm", _("Dice seen")))
    if cup.game > 1:
        marks.append(el("b.flag", _("Game {number}", number=cup.game)))
    if seat.wants("cup-odds") or cup.odds_seen:
        marks.append(el("b.flag", _("Odds on")))
    if cup.rerolls:
        marks.append(el("b.flag", ngettext("{count} re-roll", "{count} re-rolls", cup.rerolls)))
    if cup.palifico != "none":
        marks.append(el("b.flag", _("Palifico: aces are not wild")))
    return marks


def _heading(seat: Seat) -> Html:
    minutes, seconds = divmod(seat.holding.seconds, 60)
    since = f"{minutes}:{seconds:02}" if seat.cup.hand else "0:00"
    return el(
        "div.vouching",
        el("h2", _("Round {number}", number=seat.cup.round), id="cup-round"),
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


def _empty(seat: Seat) -> tuple[Child, Child]:
    hint = _("Shake the phone, or press Throw.") if seat.wants("cup-shake") else None
    if seat.cup.round == 1 and not hint:
        hint = _("This phone is your cup. Invite the others, and bid aloud.")
    if seat.out:
        action = button("primary", _("New game"), e.StartOver(), id="onward")
    else:
        action = button("primary", _("Throw"), e.Throw(seat.cup.throws), id="onward", data_keys="t")
    undo = seat.holding.before is not None and button("on-felt", _("Undo"), e.Undo(), data_keys="u")
    # The phone cannot know how many players are left.
    waivable = seat.rules.palifico_limited and seat.cup.palifico != "none"
    if waivable:
        hint = _("If only two players are left, press No palifico.")
    waive = waivable and button("on-felt", _("No palifico"), e.SetPalifico("none"))
    extras = undo, not seat.out and _palifico(seat), waive
    return el("div.under.empty", art("cup", "down"), el("p.how", hint)), (row(extras), row(action))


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
    may_reroll = seat.rules.reroll and len(cup.hand) - cup.shown > 1
    extras = (
        seat.wants("cup-odds") and seat.sees_own and button("on-felt", _("Odds"), e.Turn("odds")),
        may_reroll and button("on-felt", _("Show and re-roll"), e.Turn("choosing")),
        _palifico(seat),
        button("on-felt.quiet", _("Throw again"), e.Throw(cup.throws)),
    )
    lift = button(
        "primary", _("Lift"), e.Turn("lifted"), id="onward", data_keys="l", data_reveals=True
    )
    return stage, (row(extras), row(lift))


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
    throw = button("primary", _("Re-roll"), e.Reroll(), id="onward")
    return el("div.under", how, el("div.choosing", dice), problem(seat.holding.problem)), row(
        back, throw
    )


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
    return (more, back and button("on-felt", _("I won one back"), e.EndRound(1))), row(
        button("loss", _("I lost"), e.EndRound(-1), id="lost"),
        button("primary", _("Next round"), e.EndRound(0), id="onward", data_keys="n"),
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
    cover = button("on-felt.quiet", _("Cover"), e.Turn("down"))
    return el("div.under", _counted(seat)), (counting, row(plain, rarer, cover), usual)


def _odds(seat: Seat) -> Child:
    table = seat.table
    if table.rules.plain_ones == "never":
        table = table._replace(wild=seat.this_round.wild)
    table = table._replace(hand=seat.cup.hand, dice=(len(seat.cup.hand), *table.dice[1:]))
    setting = el(
        "section.card.entry",
        reckoner.counters(table, first=1),
        table.rules.plain_ones != "never" and reckoner.wild_switch(table),
        shows_dice(table.rules) and reckoner.shown_dice(table),
        aria_label=_("The others’ dice"),
    )
    rest = reckoner.exactly_switch(table), row(reckoner.seat_buttons(table))
    more = el("section.card.options", rest, aria_label=_("Options"))
    return el("div.reckoner.odds-first", setting, reckoner.heat_table(table), more)


def _mat(seat: Seat) -> Html:
    posture = seat.holding.posture
    if posture == "lifted":
        stage, actions = _lifted(seat)
    elif posture == "choosing":
        stage, actions = _choosing(seat)
    else:
        stage, actions = _covered(seat) if seat.cup.hand else _empty(seat)
    return el(
        "section.mat", _heading(seat), el("div.stage", stage), el("div.actions", actions), id="cup"
    )


def _bar_buttons() -> Child:
    places: dict[Posture, str] = {"inviting": _("Invite"), "options": _("Rules")}
    return [button("plain", text, e.Turn(posture)) for posture, text in places.items()]


def draw(state: State) -> Sheet:
    seat = seat_in(state)
    assert seat is not None
    holding, cup = seat.holding, seat.cup
    title, posture = say(PRESETS[seat.table.plan.preset].title), holding.posture
    if posture == "options" or posture == "inviting":
        content = options(state, seat) if posture == "options" else invitation(state, seat)
        sheet = page(state, _("Play with friends"), content)
        sheet = sheet._replace(focus=("title", posture), place={"posture": posture})
    elif posture == "odds":
        heading = el("section.mat.brief", _heading(seat))
        sheet = page(state, _("Your odds"), heading, _odds(seat))
        sheet = sheet._replace(focus=("title", posture), place={"posture": posture})
    else:
        sheet = page(state, title)
        target = "cover" if cup.hand and posture in ("down", "peeked") else "onward"
        focus = target, f"{cup.round} {cup.throws} {cup.rerolls} {target} {posture == 'lifted'}"
        bar = join(sheet.bar, _bar_buttons())
        sheet = sheet._replace(body=_mat(seat), bar=bar, focus=focus)
    # The throw is only heard, so the canvas is told how many dice there are, and not which.
    unseen_dice = (1,) * (len(cup.hand) - cup.shown)
    key, audible = f"cup {cup.thrown_at}", state.settings.sound == "on"
    felt = Felt(key, unseen_dice, RATTLE_SECONDS, audible) if holding.rattling else None
    return sheet._replace(felt=felt, private=posture not in PUBLIC, dark=True, awake=True)
