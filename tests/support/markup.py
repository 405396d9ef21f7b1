"""The app's markup as a tree, to be read as a player would read it."""

import functools
from html.parser import HTMLParser


class Node:
    def __init__(self, tag="", attributes=()):
        self.tag, self.attributes, self.children = tag, dict(attributes), []

    def walk(self):
        return [self, *self._descendants]

    @functools.cached_property
    def _descendants(self):
        found, ahead = [], self.children[::-1]
        while ahead:
            if isinstance(node := ahead.pop(), Node):
                found.append(node)
                ahead += node.children[::-1]
        return found

    def _matching(self, step):
        tag, *classes = step.split(".")
        if tag.startswith("#"):
            return [node for node in self._descendants if node.attributes.get("id") == tag[1:]]
        found = [node for node in self._descendants if tag in ("", node.tag)]
        for name in classes:
            found = [node for node in found if name in node.attributes.get("class", "").split()]
        return found

    def all(self, selector):
        """Descendants, by steps such as "#games li.seat .name"."""
        found = [self]
        for step in selector.split():
            found = [node for top in found for node in top._matching(step)]
        return found

    def _words(self):
        if self.attributes.get("role") == "img":
            return [" ", self.attributes["aria-label"], " "]
        if self.attributes.get("aria-hidden") == "true":
            return []
        inner = [w for c in self.children for w in (c._words() if isinstance(c, Node) else [c])]
        return inner if self.tag in ("span", "b", "bdi") else [" ", *inner, " "]

    @property
    def text(self):
        """What a screen reader would read."""
        return " ".join("".join(self._words()).split())

    @property
    def name(self):
        return self.attributes.get("aria-label") or self.text


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Node()]

    def handle_starttag(self, tag, attrs):
        node = Node(tag, attrs)
        self.open[-1].children.append(node)
        if tag not in ("input", "br"):
            self.open.append(node)

    def handle_endtag(self, tag):
        self.open.pop()

    def handle_data(self, data):
        self.open[-1].children.append(data)


def parse(html):
    parser = _Parser()
    parser.feed(html)
    return parser.open[0]
