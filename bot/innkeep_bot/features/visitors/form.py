import asyncio
from importlib import import_module

from discord import Interaction
from discord.app_commands import Range
from pydantic_core import to_json

from innkeep_bot.errands import Errand, Visit
from innkeep_bot.features.library.changing import propose_file
from innkeep_bot.slash import Cog, command
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Feature
from innkeep_bot.ui.forms import Field, Submission
from innkeep_bot.ui.text import escape
from innkeep_rules.kernel import Intent
from innkeep_rules.systems.visitors import AddVisitors, LeftToTheGm

feature = Feature()


@feature.cog
class Visitors(Cog):
    @command()
    async def paste(self, interaction: Interaction, count: Range[int, 0, 100] = 1) -> None:
        """GM: save a monster by pasting its stat block, and add it to the fight.

        A monster whose name is taken is saved as `Ogre (pasted)`.

        Args:
            count: How many join the fight. With 0 it is only saved
        """
        await stat_block.open(interaction, count)


@feature.form(
    "paste",
    "Paste a stat block",
    Field(
        "text", "Stat block", "All of it, from its name down. 2024 or 2014 wording", paragraph=True
    ),
    private=True,
)
async def stat_block(form: Submission, count: str) -> Intent:
    return Paste(text=form.values["text"], count=int(count))


class Paste(Errand):
    """Each monster is a pack of its own, which an undo of its arrival leaves in place."""

    text: str
    count: int

    async def run(self, visit: Visit) -> Intent | Card:
        monsters = await asyncio.to_thread(import_module, "innkeep_content.importers.monsters")
        pasted = await asyncio.to_thread(monsters.monster_from, self.text, visit.stock.layer)
        data = to_json({"monsters": {pasted.id: pasted.table}}, indent=2)
        pack, proposal = await propose_file(visit, pasted.pack, ".json", data)
        if pack not in visit.stock.library.packs:
            await visit.submit(await proposal.intent("applied", pack.name))
        left = LeftToTheGm(saved_as=pasted.table["name"], parts=tuple(pasted.unread))
        if self.count:
            return AddVisitors(block=pasted.block, count=self.count, left=left)
        return Card(_told(left))


@feature.draws
@feature.explains
def left_to_the_gm(card: Card, event: LeftToTheGm) -> None:
    card.echoed = True
    card.lines += _told(event)


def _told(left: LeftToTheGm) -> list[str]:
    return [
        f"📜 Saved as **{escape(left.saved_as)}**, for `/fight add` and `/lookup`.",
        "The bot runs all of it but these parts, which are yours to play:"
        if left.parts
        else "The bot runs all of it.",
        *(f"- **{escape(name)}**: {escape(text)}" for name, text in left.parts),
    ]
