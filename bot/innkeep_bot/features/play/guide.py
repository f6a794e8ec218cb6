"""/help, which reads the command tree and so cannot fall behind it."""

from typing import Any, NamedTuple

from discord import Interaction, app_commands

from innkeep_bot.features.rulesets import ruleset_here, usage_of
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Usage
from innkeep_bot.ui.options import Cog, Name, command
from innkeep_bot.ui.sending import Responder
from innkeep_bot.ui.text import escape
from innkeep_rules.kernel import Refused, choose, suggest
from innkeep_rules.rulesets import DEFAULT, AnyRuleset
from innkeep_rules.rulesets.d20 import D20

from .home import feature

Leaf = app_commands.Command[Any, ..., Any]

CREDIT = (
    "Rules from the System Reference Documents 5.2.1 and 5.1 by Wizards of the Coast LLC, under "
    "[CC BY 4.0](https://creativecommons.org/licenses/by/4.0/legalcode)."
)


class Page(NamedTuple):
    leaf: Leaf
    usage: Usage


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
        responder = Responder(interaction, private=True)
        ruleset = await ruleset_here(self.desk.game, interaction) or DEFAULT
        known = await self._offered(interaction, ruleset)
        wanted = topic.strip().removeprefix("/").casefold()
        grouped = [
            page
            for page in known.values()
            if not wanted or (page.leaf.parent and page.leaf.parent.name == wanted)
        ]
        try:
            card = (
                _overview(grouped, ruleset)
                if grouped
                else _details(*choose(wanted, known, "command"))
            )
        except Refused as refusal:
            await responder.refuse(str(refusal))
        else:
            await responder.send(card)

    @show_help.autocomplete("topic")
    async def complete(
        self, interaction: Interaction[Any], typed: str
    ) -> list[app_commands.Choice[str]]:
        ruleset = await ruleset_here(self.desk.game, interaction) or DEFAULT
        found = suggest(typed, await self._offered(interaction, ruleset))
        return [app_commands.Choice(name=name, value=name) for name in found]

    async def _offered(self, interaction: Interaction[Any], ruleset: AnyRuleset) -> dict[str, Page]:
        game = self.desk.game
        off = (await game.options(game.servers[interaction.guild_id or 0])).off
        return {
            name: Page(leaf, usage)
            for name, leaf in leaves(interaction.client.tree).items()
            if game.registry.module_of(leaf.callback) not in off
            and (usage := usage_of(leaf, ruleset, game.gallery))
        }


def _overview(pages: list[Page], ruleset: AnyRuleset) -> Card:
    """Of several groups it gives only the names, or they would not fit one message."""
    groups: dict[str, dict[str, str]] = {}
    for leaf, usage in pages:
        group = groups.setdefault(f"/{leaf.parent.name}" if leaf.parent else "Commands", {})
        group[f"`/{leaf.qualified_name}`"] = usage.description
    card, heading = Card(), "Commands" if len(groups) > 1 else next(iter(groups))
    card.show(heading, [" ".join(line) for line in groups.pop(heading, {}).items()])
    if groups:
        names = (" ".join(each) for each in groups.values())
        card.show("Groups", ["`/help command:fight` explains a group's commands.", *names])
    if isinstance(ruleset, D20):
        card.panels[-1].lines.extend(["", CREDIT])
    return card


def _details(leaf: Leaf, usage: Usage) -> Card:
    options = [
        f"- `{option.display_name}`{' (needed)' * option.required}: "
        + escape(usage.options[option.display_name] or option.description)
        for option in leaf.parameters
        if option.display_name in usage.options
    ]
    card = Card()
    card.show(f"/{leaf.qualified_name}", [usage.description, *options])
    return card
