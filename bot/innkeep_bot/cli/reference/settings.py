"""The page of what GMs and hosts can set, with the defaults."""

from pydantic import SecretStr

from innkeep_bot.hosting.settings import Settings
from innkeep_content.describing import field_descriptions

from .figures import figures, spelt
from .markdown import document, table

_SERVER = "A GM changes these for one server. Each command shows them if it is given no options."
_HOST = """\
A host gives these in the environment, or in `.env` in the working directory. A bad one ends the
process with one line and exit code 1."""


def variables() -> dict[str, str]:
    """The name of each of the host's settings, and of its field."""
    return {
        str(field.validation_alias or f"INNKEEP_{name.upper()}"): name
        for name, field in Settings.model_fields.items()
    }


def page() -> str:
    settings = sorted(figures("Set with"), key=lambda each: each.subject.split()[0], reverse=True)
    server = ((f"`{each.subject}`", each.value, each.meaning) for each in settings)
    meanings = field_descriptions(Settings)
    host = (
        (f"`{variable}`", _default(name), meanings[name].removesuffix("."))
        for variable, name in sorted(variables().items())
    )
    return document(
        "Settings",
        "## A server's",
        _SERVER,
        table(("Set with", "Default", "Meaning"), server),
        "## The host's",
        _HOST,
        table(("Setting", "Default", "Meaning"), host),
    )


def _default(name: str) -> str:
    value = Settings.model_fields[name].default
    return "" if value is None or isinstance(value, SecretStr) else spelt(value)
