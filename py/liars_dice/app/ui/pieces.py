"""The small parts that every screen is made of."""

from collections.abc import Iterable, Mapping
from functools import cache

from liars_dice.app.core.messages import Entered, Event, to_json
from liars_dice.app.locales import cached, say
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.words import bid_words
from liars_dice.engine.bids import Bid
from liars_dice.engine.phrase import Phrase
from liars_dice.engine.rules import Rules

Attribute = str | float | bool | None


@cache
def art(kind: str, name: str | int) -> Html:
    """A drawing from the sprite sheet: art("die", 4), art("portrait", 2), art("icon", "menu")."""
    return el(f"svg.{kind}", el("use", href=f"#{kind}-{name}"), aria_hidden=True)


def die(face: int) -> Html:
    return art("die", face)


def unseen(text: str) -> Html:
    """For screen readers alone."""
    return el("span.unseen", text)


@cached
def bid_chip(bid: Bid, rules: Rules) -> Html:
    quantity = el("b", bid.quantity), el("i", "×")
    mark = bid.plain and art("mark", "plain")
    return el(
        "span.bid", quantity, die(bid.face), mark, role="img", aria_label=bid_words(bid, rules)
    )


def sends(event: Event) -> dict[str, Attribute]:
    """The attributes that make an element send `event`. web/js/input.js reads them."""
    fields = vars(event)
    return {"data_on": event.wire_name, "data_with": to_json(fields) if fields else None}


def button(selector: str, label: Child, event: Event, **more: Attribute) -> Html:
    return el(f"button.{selector}".rstrip("."), label, type="button", **sends(event), **more)


def icon_button(icon: str, label: str, event: Event, **more: Attribute) -> Html:
    return button("plain.square", art("icon", icon), event, aria_label=label, title=label, **more)


def select(options: Mapping[str, str], chosen: str, event: Entered, **more: Attribute) -> Html:
    items = (el("option", text, value=key, selected=key == chosen) for key, text in options.items())
    return el("select", items, **sends(event), **more)


def text_input(text: str, event: Entered | None, **more: Attribute) -> Html:
    """With no event, it can only be read."""
    use = sends(event) if event else {"readonly": True}
    return el(
        "input", type="text", value=text, autocomplete="off", spellcheck="false", **use, **more
    )


def field(label: str, control: Html) -> Html:
    return el("label.field", el("span", label), control)


def radio(label: Child, option: str, chosen: str, event: Entered) -> Html:
    group = " ".join([event.wire_name, *map(str, vars(event).values())])
    dot = el(
        "input", type="radio", name=group, value=option, checked=option == chosen, **sends(event)
    )
    return el("label", dot, el("span", label))


def segments(legend: str, options: Mapping[str, str], chosen: str, event: Entered) -> Html:
    choices = (radio(text, key, chosen, event) for key, text in options.items())
    return el("fieldset", el("legend", legend), el("div.segments", choices))


def switch(label: str, checked: bool, event: Entered) -> Html:
    box = el("input", type="checkbox", role="switch", checked=checked, **sends(event))
    return el("label.switch", el("span", label), box)


def card(heading: str, *children: Child, **more: Attribute) -> Html:
    return el("section.card", el("h2", heading), *children, **more)


def row(*children: Child) -> Html:
    return el("div.row", *children)


def problem(why: Phrase | None) -> Html:
    return el("p.problem", why and say(why), role="alert")


def progress(label: str, done: float) -> Html:
    return el("progress", value=f"{done:.3f}", aria_label=label)


def figures(items: Iterable[tuple[str, str]]) -> Html:
    """Headline numbers, each with its caption."""
    return el("dl.figures", (el("div", el("dt", name), el("dd", text)) for name, text in items))


def grid(headings: Iterable[Child], rows: Iterable[Iterable[Child]]) -> Html:
    """A table whose first column names each row."""
    head = el("tr", (el("th", heading, scope="col") for heading in headings))
    body = (
        el("tr", el("th", first, scope="row"), (el("td", cell) for cell in rest))
        for first, *rest in rows
    )
    return el("table", el("thead", head), el("tbody", body))
