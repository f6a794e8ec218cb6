"""What the verbs share. The rules are imported late, so that `innkeep --help` starts quickly."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, NoReturn

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Rules = Annotated[str, typer.Option("--ruleset", help="Such as 2024, 2014 or generic.")]
USUAL = "innkeep:d20-2024"


def fail(reason: str) -> NoReturn:
    typer.echo(reason, err=True)
    raise typer.Exit(1)


@contextmanager
def explaining() -> Iterator[None]:
    """A refusal, a file that cannot be opened or a broken plug-in ends the verb in words."""
    from innkeep_content.installed import PluginError
    from innkeep_rules.kernel import Refused

    try:
        yield
    except (Refused, PluginError) as error:
        fail(str(error))
    except OSError as error:
        fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
