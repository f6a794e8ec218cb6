"""What slash commands share: their base class, common options and autocomplete."""

import inspect
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from innkeep_bot.desk import Desk
from innkeep_content.installed import installed
from innkeep_rules.kernel import TOPICS, Suggest
from innkeep_rules.registry import REGISTRY

F = TypeVar("F", bound=Callable[..., Coroutine[Any, Any, None]])

Leaf = app_commands.Command[Any, ..., Any]
"""A slash command that is not a group of others."""

Name = app_commands.Range[str, 1, 100]
Text = app_commands.Range[str, 1, 1000]
Targets = app_commands.Range[str, 1, 4000]

MOST_IN_A_CHOICE = 100

_COMMON: dict[str, tuple[str, str | None]] = {
    "targets": ("Names with commas between them, party or enemies", "targets"),
    "actor": ("Another of your characters or, for a GM, anyone", "creature"),
    "preview": ("On a map: look at it privately first", None),
    "override": ("GM: do it although a rule says no. This is logged", None),
}


class Cog(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk


class GroupCog(commands.GroupCog):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk


def command(
    name: str | None = None, *, within: app_commands.Group | None = None, **topics: str
) -> Callable[[F], Leaf]:
    """A slash command, described by its docstring, whose options complete from these topics."""

    def decorate(callback: F) -> Leaf:
        common = {k: v for k, v in _COMMON.items() if k in inspect.signature(callback).parameters}
        undocumented = {
            k: v[0] for k, v in common.items() if f" {k}: " not in (callback.__doc__ or "")
        }
        completed = {option: topic for option, (_, topic) in common.items() if topic} | topics
        app_commands.describe(**undocumented)(callback)
        app_commands.autocomplete(**{k: _completer(topic) for k, topic in completed.items()})(
            callback
        )
        return (within or app_commands).command(name=name or callback.__name__)(callback)

    return decorate


def details_of(leaf: Leaf) -> list[str]:
    """The paragraphs of its docstring that Discord has no room for."""
    prose = (inspect.getdoc(leaf.callback) or "").partition("\n\nArgs:")[0]
    return [" ".join(paragraph.split()) for paragraph in prose.split("\n\n")[1:]]


def names(typed: str) -> list[str]:
    return [name.strip() for name in typed.split(",") if name.strip()]


def _completer(
    topic: str,
) -> Callable[[discord.Interaction[Any], str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
    if topic not in REGISTRY[TOPICS] and topic not in installed().registry[TOPICS]:
        raise LookupError(f"No system supplies the topic {topic}")

    async def complete(
        interaction: discord.Interaction[Any], typed: str
    ) -> list[app_commands.Choice[str]]:
        filled = interaction.namespace
        power = filled.spell or filled.power or ""
        intent = Suggest(topic=topic, typed=typed, actor=filled.actor or "", power=power)
        found = await interaction.client.desk.suggest(interaction, intent)
        return [app_commands.Choice(name=n, value=n) for n in found if len(n) <= MOST_IN_A_CHOICE]

    return complete
