"""The pages of slash commands, one for each topic of /help."""

from collections.abc import Iterable, Iterator
from inspect import getdoc
from pathlib import Path
from statistics import mode
from tempfile import TemporaryDirectory

from discord import AppCommandOptionType as Kind
from discord.app_commands import Parameter

from innkeep_bot.client import Innkeep
from innkeep_bot.features.play.guide import leaves
from innkeep_bot.features.play.topics import OTHERS, TOPICS
from innkeep_bot.slash import Leaf

from .markdown import anchor, between, document, link, one_of, table

Row = tuple[str, str, str]

_OPENING = """\
Every slash command, sorted as `/help` sorts them in Discord. The `/gm` and `/trigger` commands,
and those that start with "GM:", are for [GMs](../../gms/README.md). A Generic server has
[fewer](../../gms/generic.md#what-generic-does)."""
_EACH_PAGE = "Part of [the slash commands](README.md). Options in bold are needed."
_SHARED = ("actor", "override", "preview")
"""Options that are explained once, unless a command has its own words for one."""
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


def pages(known: dict[str, Leaf]) -> dict[str, str]:
    """By the names of their files. A command with several topics goes under the first."""
    topic_of = {top: topic for topic, tops in reversed(TOPICS.items()) for top in tops}
    topics: dict[str, dict[str, list[Leaf]]] = {topic: {} for topic in (*TOPICS, OTHERS)}
    for name, leaf in known.items():
        top = name.split()[0]
        topics[topic_of.get(top, OTHERS)].setdefault(top, []).append(leaf)
    options = [each for leaf in known.values() for each in leaf.parameters]
    shared = [mode(_row(each) for each in options if each.name == name) for name in _SHARED]
    written, index = {}, []
    for topic, tops in topics.items():
        file = f"{anchor(topic)}.md"
        blocks = (block for top, group in tops.items() for block in _group(top, group, shared))
        written[file] = document(topic, _EACH_PAGE, _links(tops), *blocks)
        index.append((f"[{topic}]({file})", _links(tops, file)))
    written["README.md"] = document(
        "Slash commands",
        _OPENING,
        table(("Topic", "Commands"), index),
        "## Shared options",
        _options(shared),
    )
    return written


def _links(tops: Iterable[str], file: str = "") -> str:
    return " · ".join(link(f"`/{top}`", top, file) for top in tops)


def _group(top: str, group: list[Leaf], shared: list[Row]) -> Iterator[str]:
    yield f"## `/{top}`"
    for leaf in group:
        yield f"### `/{leaf.qualified_name}`" if leaf.parent else ""
        yield leaf.description
        yield _options([row for row in map(_row, leaf.parameters) if row not in shared])
        if usual := [each.name for each in leaf.parameters if _row(each) in shared]:
            yield f"It {link('also takes', 'Shared options', 'README.md')} {one_of(usual, 'and')}."
        yield from _details(leaf)


def _details(leaf: Leaf) -> list[str]:
    """The paragraphs of its docstring that Discord has no room for."""
    return (getdoc(leaf.callback) or "").partition("\n\nArgs:")[0].split("\n\n")[1:]


def _options(rows: list[Row]) -> str:
    return table(("Option", "Takes", "Meaning"), rows)


def _row(option: Parameter) -> Row:
    name = f"`{option.display_name}`"
    return f"**{name}**" if option.required else name, _takes(option), option.description


def _takes(option: Parameter) -> str:
    if option.choices:
        return one_of(choice.name for choice in option.choices)
    return _KINDS.get(option.type) or "A number" + between(option.min_value, option.max_value)
