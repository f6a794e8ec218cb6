"""/help, which reads the command tree and so cannot fall behind it."""

from typing import Any

from discord import Interaction, app_commands

from innkeep_bot.errands import Errand, Visit
from innkeep_bot.features.rulesets import usage_of
from innkeep_bot.game import Game
from innkeep_bot.slash import Cog, Leaf, Name, command
from innkeep_bot.talking.glancing import glance
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Press, option
from innkeep_content import rulesets
from innkeep_rules.kernel import READ, SERVER, Intent, State, suggest
from innkeep_rules.rulesets import DEFAULT
from innkeep_rules.rulesets.d20 import D20
from innkeep_rules.systems.library import Library
from innkeep_rules.systems.settings import Options

from .home import feature
from .pages import FRONT, Manual, Page

Tree = app_commands.CommandTree[Any]


def leaves(tree: Tree) -> dict[str, Leaf]:
    found = tree.walk_commands()
    return {each.qualified_name: each for each in found if isinstance(each, app_commands.Command)}


@feature.cog
class Help(Cog):
    @command("help")
    @app_commands.rename(topic="command")
    async def show_help(self, interaction: Interaction[Any], topic: Name = "") -> None:
        """See what Innkeep can do, or how one command works.

        Args:
            topic: Such as cast, or fight add
        """

        async def card() -> Card:
            return _card((await self._manual(interaction)).page(topic))

        await self.desk.show(interaction, card())

    @show_help.autocomplete("topic")
    async def complete(
        self, interaction: Interaction[Any], typed: str
    ) -> list[app_commands.Choice[str]]:
        found = suggest(typed, (await self._manual(interaction)).commands)
        return [app_commands.Choice(name=name, value=name) for name in found]

    async def _manual(self, interaction: Interaction[Any]) -> Manual:
        game = self.desk.game
        return _manual(game, interaction.client.tree, await glance(game, interaction))


@feature.control("help", private=True, in_place=True)
def turn_to(press: Press, _which: str) -> Intent:
    return ReadHelp(tree=press.tree, title=press.values[0] if press.values else "")


class ReadHelp(Errand):
    policy = READ

    tree: Tree
    title: str

    async def run(self, visit: Visit) -> Card:
        return _card(_manual(visit.game, self.tree, visit.server.state).page(self.title))


def _manual(game: Game, tree: Tree, state: State | None) -> Manual:
    """A server whose save will not load has a new server's."""
    ruleset = (state and rulesets().get(state.get(Library, SERVER).ruleset)) or DEFAULT
    off = state.get(Options, SERVER).off if state else ()
    usages = {
        leaf: usage
        for leaf in leaves(tree).values()
        if game.registry.module_of(leaf.callback) not in off
        and (usage := usage_of(leaf, ruleset, game.gallery))
    }
    return Manual(usages, d20=isinstance(ruleset, D20))


def _card(page: Page) -> Card:
    card = Card()
    card.show(page.title, page.lines)
    if page.onward:
        titles = (option(title, title) for title in page.onward)
        card.offer(turn_to.menu("Read about…", titles, "onward"))
    card.offer(turn_to.button("All commands", "front") if page.title != FRONT else None)
    return card
