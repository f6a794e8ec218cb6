"""The pages of /help: from the topics to a topic, a group and one command."""

from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from discord import app_commands

from innkeep_bot.slash import Leaf, details_of
from innkeep_bot.ui.features import Usage
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import tip
from innkeep_rules.kernel import choose

from .topics import AVRAES, FROM_AVRAE, OTHERS, TOPICS

FRONT = "Innkeep"
CREDIT = (
    "Rules from the System Reference Documents 5.2.1 and 5.1 by Wizards of the Coast LLC, under "
    "[CC BY 4.0](https://creativecommons.org/licenses/by/4.0/legalcode)."
)


class Page(NamedTuple):
    title: str
    lines: list[str]
    onward: tuple[str, ...] = ()
    """The titles of the pages that it leads to."""


class Manual:
    """Of the commands that a server has."""

    def __init__(self, usages: Mapping[Leaf, Usage], *, d20: bool) -> None:
        self._d20 = d20
        self._usages = usages
        self.commands: dict[str, Leaf | app_commands.Group] = {}
        for leaf in usages:
            groups = filter(None, (leaf.root_parent, leaf.parent))
            self.commands |= {group.qualified_name: group for group in groups}
            self.commands[leaf.qualified_name] = leaf
        sorted_away = set(chain(*TOPICS.values()))
        others = [name for name in self._under("") if name not in sorted_away]
        self._topics = {
            topic: offered
            for topic, names in {**TOPICS, OTHERS: others}.items()
            if (offered := [name for name in names if name in self.commands])
        }

    def page(self, typed: str) -> Page:
        if typed in self._topics:
            return self._index(typed, self._topics[typed])
        if self._d20 and typed.casefold() in (FROM_AVRAE.casefold(), "avrae"):
            return self._from_avrae()
        if not (name := typed.strip().removeprefix("/")):
            return self._front()
        found = choose(name, self.commands, "command")
        if isinstance(found, app_commands.Group):
            return self._index(f"/{found.qualified_name}", self._under(found.qualified_name))
        return self._options(found)

    def _front(self) -> Page:
        lines = ["New here? `/play` always shows what you can do next."] * ("play" in self.commands)
        for topic, names in self._topics.items():
            lines += ["", f"**{topic}**", " ".join(f"`/{name}`" for name in names)]
        lines += [tip(CREDIT)] * self._d20
        return Page(FRONT, lines, (*self._topics, *[FROM_AVRAE] * self._d20))

    def _index(self, title: str, names: list[str]) -> Page:
        lines = [f"- `/{name}` {self._description(name)}" for name in names]
        return Page(title, lines, tuple(f"/{name}" for name in names))

    def _options(self, leaf: Leaf) -> Page:
        usage = self._usages[leaf]
        options = [
            f"- `{option.display_name}`{' (needed)' * option.required}: "
            + escape(usage.options[option.display_name] or option.description)
            for option in leaf.parameters
            if option.display_name in usage.options
        ]
        details = map(tip, details_of(leaf)) if self._d20 else ()
        return Page(f"/{leaf.qualified_name}", [usage.description, *options, *details])

    def _from_avrae(self) -> Page:
        lines = [f"- `{theirs}` is `/{ours}`" for theirs, ours in AVRAES.items()]
        lines += [tip("Dice are written the same way, and most turns need only a button.")]
        return Page(FROM_AVRAE, lines, tuple(f"/{ours}" for ours in AVRAES.values()))

    def _under(self, group: str) -> list[str]:
        return sorted(name for name in self.commands if name.rpartition(" ")[0] == group)

    def _description(self, name: str) -> str:
        found = self.commands[name]
        return (found if isinstance(found, app_commands.Group) else self._usages[found]).description
