"""The little Markdown that the pages need."""

import re
from collections.abc import Iterable, Sequence


def document(title: str, *blocks: str) -> str:
    notice = "<!-- `make docs` writes this page from the code. Do not edit it by hand. -->"
    return "\n\n".join(block for block in (f"# {title}", notice, *blocks) if block) + "\n"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Nothing, if there are no rows."""
    lines = [_row(row) for row in rows]
    return "\n".join([_row(headings), "|---" * len(headings) + "|", *lines]) if lines else ""


def anchor(heading: str) -> str:
    """The one that GitHub gives it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def link(words: str, heading: str, file: str = "") -> str:
    return f"[{words}]({file}#{anchor(heading)})"


def one_of(values: Iterable[object], joint: str = "or") -> str:
    *others, last = (f"`{value}`" for value in values)
    return f"{', '.join(others)} {joint} {last}" if others else last


def between(least: float | None, most: float | None) -> str:
    """Words to follow the name of a kind of number."""
    if most is None:
        return "" if least is None else f" from {least:,}"
    return f" up to {most:,}" if least is None else f" from {least:,} to {most:,}"


def _row(cells: Sequence[str]) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"
