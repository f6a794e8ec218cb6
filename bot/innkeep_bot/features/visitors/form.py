import asyncio

from discord import Interaction
from discord.app_commands import Range

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Feature
from innkeep_bot.ui.forms import Field, Submission
from innkeep_bot.ui.options import Cog, command
from innkeep_bot.ui.text import escape
from innkeep_content.importers.monsters import monster_from
from innkeep_rules.systems.visitors import AddVisitors, LeftToTheGm

feature = Feature()


@feature.cog
class Visitors(Cog):
    @command()
    async def paste(self, interaction: Interaction, count: Range[int, 1, 100] = 1) -> None:
        """GM: add a monster to the fight by pasting its stat block.

        Args:
            count: How many
        """
        await stat_block.open(interaction, count)


@feature.form(
    "paste",
    "Paste a stat block",
    Field("text", "2024 or 2014, with its name first", paragraph=True),
    private=True,
)
async def stat_block(form: Submission, count: str) -> AddVisitors:
    catalogue = form.desk.game.rules.catalogue
    block, unread = await asyncio.to_thread(monster_from, form.values["text"], catalogue)
    return AddVisitors(block=block, count=int(count), unread=unread)


@feature.draws
@feature.explains
def left_to_the_gm(card: Card, event: LeftToTheGm) -> None:
    card.echoed = True
    card.say("These parts are yours to play:" if event.parts else "All of its stat block runs.")
    card.lines += [f"- **{escape(name)}**: {escape(text)}" for name, text in event.parts]
