"""Slash commands, as the manual writes them."""

import re

from tests.manual import examples

OPTION = re.compile(r"(?:^|\s+)([a-z][a-z_0-9]*):")


def typed_in(page, *languages):
    """Each command of its examples. An indented line goes on from the one before."""
    blocks = (re.sub(r"\n +", " ", each.text) for each in examples(page, *languages))
    return [line for block in blocks for line in block.splitlines() if line.startswith("/")]


def parts_of(typed):
    """The words before its first option, and its options' values by name."""
    words, *rest = OPTION.split(typed)
    return words.removeprefix("/").split(), dict(zip(rest[::2], rest[1::2], strict=True))
