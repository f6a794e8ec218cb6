"""The page of slash commands."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from discord import AppCommandOptionType as Kind
from discord.app_commands import Parameter

from innkeep_bot.client import Innkeep
from innkeep_bot.features.play.guide import leaves
from innkeep_bot.ui.options import Leaf

from .markdown import between, document, link, one_of, table

_OPENING = """\
Every slash command, as a D&D server has it. `/help` shows the same in Discord. The `/gm` and
`/trigger` commands, and those that start with "GM:", are for [GMs](../gms/README.md). A Generic
server has [fewer](../gms/generic.md#what-generic-does). Options in bold are needed."""
_KINDS = {
    Kind.string: "Text",
    Kind.boolean: "`True` or `False`",
    Kind.user: "A member",
    Kind.role: "A role",
    Kind.channel: "A channel",
    Kind.attachment: "A file",
}


async def commands() -> dict[str, Leaf]:
    """By their whole names, from a client that never connects."""
    with TemporaryDirectory() as folder:
        bot = Innkeep(Path(folder))
        await bot.add_features()
        return dict(sorted(leaves(bot.tree).items()))


def page(known: dict[str, Leaf]) -> str:
    groups = {top: list(names) for top, names in groupby(known, lambda name: name.split()[0])}
    index = " · ".join(link(f"`/{top}`", f"/{top}") for top in groups)
    blocks = []
    for top, names in groups.items():
        blocks.append(f"## `/{top}`")
        for name in names:
            blocks += [f"### `/{name}`" if name != top else "", *_explained(known[name])]
    return document("Slash commands", _OPENING, index, *blocks)


def _explained(leaf: Leaf) -> Iterator[str]:
    yield leaf.description
    rows = ((_name(each), _takes(each), each.description) for each in leaf.parameters)
    yield table(("Option", "Takes", "Meaning"), rows)


def _name(option: Parameter) -> str:
    return f"**`{option.display_name}`**" if option.required else f"`{option.display_name}`"


def _takes(option: Parameter) -> str:
    if option.choices:
        return one_of(choice.name for choice in option.choices)
    if option.autocomplete:
        return "Text, with suggestions"
    return _KINDS.get(option.type) or "A number" + between(option.min_value, option.max_value)
