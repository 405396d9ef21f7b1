"""What mail, chat and word processors do to text. Each mangler takes a str and gives one."""

import re
import textwrap
from functools import partial, reduce

from hypothesis import strategies as st


def wrapped(text, columns=72):
    """As a mail program does: at spaces and hyphens, and inside a word that is too long."""
    return "\n".join(textwrap.fill(line, columns) for line in text.split("\n"))


def folded(text, columns=80):
    """As a terminal does: at the edge, wherever that falls."""
    lines = text.split("\n")
    return "\n".join(
        line[n : n + columns] for line in lines for n in range(0, len(line) or 1, columns)
    )


def quoted(text, mark="> "):
    return "\n".join(mark + line for line in text.split("\n"))


def fenced(text, language=""):
    return f"```{language}\n{text.rstrip()}\n```\n"


def enclosed(text, marks='""'):
    half = len(marks) // 2
    return marks[:half] + text.rstrip() + marks[half:]


def greeted(text):
    return f"Hi Bo,\n\nHere's the game we played. Look at the end!\n\n{text}"


def introduced(text):
    return f"You have to see what happened in this one, it was so close: {text}"


def signed(text):
    return f"{text.rstrip()}\n\nSee you Friday,\nAnn\n-- \nSent from my phone\n"


def with_full_stop(text):
    return text.rstrip() + "."


def double_spaced(text):
    return text.replace("\n", "\n\n")


def with_windows_endings(text):
    return text.replace("\n", "\r\n")


def with_no_break_spaces(text):
    return text.replace(" ", "\u00a0")


def with_single_spaces(text):
    return re.sub(" +", " ", text)


def capitalised(text):
    return "\n".join(line[:1].upper() + line[1:] for line in text.split("\n"))


def typeset(text):
    """Curly quotes, long dashes and an ellipsis."""
    text = re.sub(r'(?<!\S)"', "“", text).replace('"', "”").replace("'", "’")
    return text.replace("--", "—").replace(" - ", " – ").replace("...", "…")


# In the order that they happen: as it is typed, as it is set in a message, and as it is carried.
TYPING = [capitalised, typeset, with_single_spaces]
SETTING = [
    with_full_stop,
    enclosed,
    partial(enclosed, marks="“”"),
    partial(enclosed, marks="()"),
    partial(enclosed, marks="``````"),
    fenced,
    partial(fenced, language="text"),
    introduced,
    greeted,
    signed,
]
CARRYING = [
    wrapped,
    partial(wrapped, columns=60),
    partial(wrapped, columns=78),
    folded,
    quoted,
    partial(quoted, mark=">> "),
    partial(quoted, mark="    "),
    double_spaced,
]
LAST = [with_no_break_spaces, with_windows_endings]
ALL = [*TYPING, *SETTING, *CARRYING, *LAST]


def journeys(typing=TYPING, setting=SETTING, carrying=CARRYING, last=LAST):
    """A strategy for lists of manglers, to give to `mangled`."""
    stages = (
        st.lists(st.sampled_from(stage), max_size=3) if stage else st.just([])
        for stage in (typing, setting, carrying, last)
    )
    return st.tuples(*stages).map(lambda lists: [step for steps in lists for step in steps])


def mangled(text, journey):
    return reduce(lambda so_far, mangler: mangler(so_far), journey, text)
