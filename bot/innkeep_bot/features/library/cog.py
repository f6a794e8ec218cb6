from discord import Attachment, Interaction

from innkeep_bot.ui.options import GroupCog, Name, command

from .cards import feature
from .errands import CheckUpload, ExportPack, ListPacks, RemovePack, RollBack


@feature.cog
class Content(GroupCog, group_name="content", group_description="This server's own content"):
    @command()
    async def upload(self, interaction: Interaction, file: Attachment, name: Name = "") -> None:
        """GM: check a pack of spells, monsters, roll tables or other content, and then apply it.

        Args:
            file: TOML, JSON, CSV, an .xlsx spreadsheet or a zip of them
            name: The pack's name, if not the file's. It replaces a pack of the same name
        """
        await self.desk.play(interaction, CheckUpload(file=file, name=name), private=True)

    @command(name="list")
    async def list_packs(self, interaction: Interaction) -> None:
        """GM: see this server's packs."""
        await self.desk.play(interaction, ListPacks(), private=True)

    @command(pack="pack")
    async def remove(self, interaction: Interaction, pack: Name) -> None:
        """GM: take a pack away. Characters keep what they have from it.

        Args:
            pack: Its name
        """
        await self.desk.play(interaction, RemovePack(name=pack), private=True)

    @command(pack="pack")
    async def export(self, interaction: Interaction, pack: Name) -> None:
        """GM: get a pack's file.

        Args:
            pack: Its name
        """
        await self.desk.play(interaction, ExportPack(name=pack), private=True)

    @command()
    async def rollback(self, interaction: Interaction) -> None:
        """GM: take back the last upload, removal or paste."""
        await self.desk.play(interaction, RollBack(), private=True)
