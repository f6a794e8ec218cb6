"""What `innkeep db` answers: a table or JSON, or else one line on why not."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

import typer

from innkeep_bot.cli.options import fail

Fields = dict[str, object]


@contextmanager
def answering(as_json: bool) -> Iterator[Callable[[Fields | list[Fields]], None]]:
    from innkeep_bot.store import StoreError
    from innkeep_rules.kernel import Refused

    try:
        yield lambda found: typer.echo(json.dumps(found) if as_json else _table(found))
    except (Refused, StoreError, OSError) as error:
        fail(str(error))


def moment(seconds: int) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%SZ}"


def _table(found: Fields | list[Fields]) -> str:
    if isinstance(found, dict):
        return "\n".join(f"{name}: {_cell(value)}" for name, value in found.items())
    if not found:
        return "There are none."
    rows = [list(found[0]), *([_cell(value) for value in each.values()] for each in found)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _cell(value: object) -> str:
    """Members wrote some of it, and as JSON it has no control characters for the terminal."""
    if value is None or value == []:
        return "-"
    return value if isinstance(value, str) and value.isprintable() else json.dumps(value)
