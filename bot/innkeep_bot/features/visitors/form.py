import asyncio
from typing import TYPE_CHECKING

from discord import Interaction, TextStyle, ui
from discord.app_commands import Range

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Feature
from innkeep_bot.ui.options import Cog, command
from innkeep_bot.ui.sending import Responder
from innkeep_bot.ui.text import escape
from innkeep_content.importers.monsters import monster_from
from innkeep_rules.kernel import Refused
from innkeep_rules.systems.visitors import AddVisitors, LeftToTheGm

if TYPE_CHECKING:
    from innkeep_bot.desk import Desk

feature = Feature()

OPEN_FOR = 3600
MOST_IN_A_FORM = 4000


@feature.cog
class Visitors(Cog):
    @command()
    async def paste(self, interaction: Interaction, count: Range[int, 1, 100] = 1) -> None:
        """GM: add a monster to the fight by pasting its stat block.

        Args:
            count: How many
        """
        await interaction.response.send_modal(StatBlockForm(self.desk, count))


class StatBlockForm(ui.Modal):
    def __init__(self, desk: "Desk", count: int) -> None:
        super().__init__(title="Paste a stat block", timeout=OPEN_FOR)
        self._desk, self._count = desk, count
        self._text: ui.TextInput[StatBlockForm] = ui.TextInput(
            custom_id="text", style=TextStyle.paragraph, max_length=MOST_IN_A_FORM
        )
        self.add_item(ui.Label(text="2024 or 2014, with its name first", component=self._text))

    async def on_submit(self, interaction: Interaction) -> None:
        catalogue = self._desk.game.rules.catalogue
        try:
            block, unread = await asyncio.to_thread(monster_from, self._text.value, catalogue)
        except Refused as refusal:
            await Responder(interaction).refuse(str(refusal))
        else:
            intent = AddVisitors(block=block, count=self._count, unread=unread)
            await self._desk.play(interaction, intent, private=True)


@feature.draws
@feature.explains
def left_to_the_gm(card: Card, event: LeftToTheGm) -> None:
    card.echoed = True
    card.say("These parts are yours to play:" if event.parts else "All of its stat block runs.")
    card.lines += [f"- **{escape(name)}**: {escape(text)}" for name, text in event.parts]
