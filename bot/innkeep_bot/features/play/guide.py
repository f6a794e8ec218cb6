"""/help, which reads the command tree and so cannot fall behind it."""

from typing import Any

from discord import Interaction, app_commands

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.options import Cog, Name, command
from innkeep_bot.ui.sending import Responder
from innkeep_bot.ui.text import escape
from innkeep_rules.kernel import Refused, choose, suggest

from .home import feature

Leaf = app_commands.Command[Any, ..., Any]

CREDIT = (
    "Rules from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under "
    "[CC BY 4.0](https://creativecommons.org/licenses/by/4.0/legalcode)."
)


def leaves(tree: app_commands.CommandTree[Any]) -> dict[str, Leaf]:
    found = tree.walk_commands()
    return {each.qualified_name: each for each in found if isinstance(each, app_commands.Command)}


@feature.cog
class Help(Cog):
    @command("help")
    @app_commands.rename(topic="command")
    async def show_help(self, interaction: Interaction[Any], topic: Name = "") -> None:
        """List the commands, or explain one.

        Args:
            topic: Which one
        """
        responder, known = Responder(interaction, private=True), await self._offered(interaction)
        wanted = topic.strip().removeprefix("/").casefold()
        grouped = [
            leaf
            for leaf in known.values()
            if not wanted or (leaf.parent and leaf.parent.name == wanted)
        ]
        try:
            card = _overview(grouped) if grouped else _details(choose(wanted, known, "command"))
        except Refused as refusal:
            await responder.refuse(str(refusal))
        else:
            await responder.send(card)

    @show_help.autocomplete("topic")
    async def complete(
        self, interaction: Interaction[Any], typed: str
    ) -> list[app_commands.Choice[str]]:
        found = suggest(typed, await self._offered(interaction))
        return [app_commands.Choice(name=name, value=name) for name in found]

    async def _offered(self, interaction: Interaction[Any]) -> dict[str, Leaf]:
        game = self.desk.game
        off = (await game.options(game.servers[interaction.guild_id or 0])).off
        known = leaves(interaction.client.tree).items()
        return {k: leaf for k, leaf in known if game.registry.module_of(leaf.callback) not in off}


def _overview(commands: list[Leaf]) -> Card:
    """Of several groups it gives only the names, or they would not fit one message."""
    groups: dict[str, list[Leaf]] = {}
    for leaf in commands:
        groups.setdefault(f"/{leaf.parent.name}" if leaf.parent else "Commands", []).append(leaf)
    card, heading = Card(), "Commands" if len(groups) > 1 else next(iter(groups))
    described = groups.pop(heading, [])
    card.show(heading, [f"`/{leaf.qualified_name}` {leaf.description}" for leaf in described])
    if groups:
        names = (" ".join(f"`/{leaf.qualified_name}`" for leaf in each) for each in groups.values())
        card.show("Groups", ["`/help command:fight` explains a group's commands.", *names])
    card.panels[-1].lines.extend(["", CREDIT])
    return card


def _details(leaf: Leaf) -> Card:
    options = [
        f"- `{option.display_name}`{' (needed)' * option.required}: {escape(option.description)}"
        for option in leaf.parameters
    ]
    card = Card()
    card.show(f"/{leaf.qualified_name}", [leaf.description, *options])
    return card
