"""The page of the `innkeep` command."""

from collections.abc import Iterator
from inspect import cleandoc
from typing import Any

import typer

from innkeep_bot.cli.main import app

from .markdown import document, link, table

_OPENING = """\
`pip install .` in a clone gives the `innkeep` command. Bad input ends it with a status other
than 0 and the cause on standard error. It reads
[the host's settings](settings.md#the-hosts)."""


def verbs() -> dict[str, Any]:
    """Typer's command for each, by its whole name, such as `innkeep db list`."""
    return dict(sorted(_under("innkeep", typer.main.get_command(app))))


def page() -> str:
    known = verbs()
    summaries = ((link(f"`{name}`", name), _summary(verb)) for name, verb in known.items())
    blocks = (block for name, verb in known.items() for block in _explained(name, verb))
    return document("The command line", _OPENING, table(("Command", "Does"), summaries), *blocks)


def _under(name: str, command: Any) -> Iterator[tuple[str, Any]]:
    if not hasattr(command, "commands"):
        yield name, command
        return
    for word, inner in command.commands.items():
        yield from _under(f"{name} {word}", inner)


def _summary(verb: Any) -> str:
    return " ".join(cleandoc(verb.help).split("\n\n")[0].split())


def _explained(name: str, verb: Any) -> Iterator[str]:
    yield f"## `{name}`"
    yield cleandoc(verb.help)
    rows = ((_spelling(each), each.help or "") for each in verb.params)
    yield table(("Takes", "Meaning"), rows)


def _spelling(parameter: Any) -> str:
    value = (parameter.metavar or parameter.name).upper()
    if parameter.param_type_name == "argument":
        value += "..." * (parameter.nargs == -1)
        return f"`{value}`" if parameter.required else f"`[{value}]`"
    if parameter.is_flag:
        return ", ".join(f"`{flag}`" for flag in (*parameter.opts, *parameter.secondary_opts))
    return f"`{parameter.opts[0]} {value}`"
