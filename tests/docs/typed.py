"""Slash commands, as the manual writes them."""

import re

from tests.manual import tokens

OPTION = re.compile(r"(?:^|\s+)([a-z][a-z_0-9]*):")
GIVEN = re.compile(r"<!-- (gm|player|other): (/.*?) -->")


def script(page):
    """Each command with who types it, in order. An indented line goes on from the one before."""
    reader = "player" if page.startswith("docs/players") else "gm"
    found = []
    for token in tokens(page):
        if token.type == "html_block":
            found += GIVEN.findall(token.content)
        elif token.type == "fence" and token.info == "discord":
            found += [(reader, line) for line in re.sub(r"\n +", " ", token.content).splitlines()]
    return found


def parts_of(typed):
    """The words before its first option, and its options' values by name."""
    words, *rest = OPTION.split(typed)
    return words.removeprefix("/").split(), dict(zip(rest[::2], rest[1::2], strict=True))
