"""Fits what users type into Discord's Markdown and its length limits."""

import re
from functools import lru_cache

_MARKUP = re.compile(r"[\\*_~`|<\[\]]")
# Headings, quotes, lists and small print are markup only at the start of a line.
_LINE_START = re.compile(r"^[ \t]*(?:(?=[#>]|-#|[-+]\s)|\d+(?=\.\s))", re.MULTILINE)


@lru_cache(maxsize=4096)
def escape(text: str) -> str:
    """The text as Markdown that shows it as typed. `@` is left to `allowed_mentions`."""
    text = _MARKUP.sub(lambda mark: "\\" + mark[0], text)
    return _LINE_START.sub(lambda start: start[0] + "\\", text)


def clip(text: str, limit: int) -> str:
    """At most `limit` characters, ending in an ellipsis if some were cut."""
    if len(text) <= limit:
        return text
    if limit < 1:
        return ""
    kept = text[: limit - 1]
    if (len(kept) - len(kept.rstrip("\\"))) % 2:  # the cut fell inside an escape
        kept = kept[:-1]
    return kept + "…"
