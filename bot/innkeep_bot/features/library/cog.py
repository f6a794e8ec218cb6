from discord import Attachment, Interaction, app_commands

from innkeep_bot.slash import GroupCog, Name, command
from innkeep_content.templates import Format

from .cards import feature
from .editing import OpenEntry
from .errands import CheckUpload, ExportPack, GetTemplate, ListPacks, RemovePack, RollBack


@feature.cog
class Content(
    GroupCog,
    group_name="content",
    group_description="GM: upload and edit this server's own content.",
):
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

        A server remembers as many removed entries as one pack can hold. Past that, the oldest keep
        their names and lose their rules.

        Args:
            pack: Its name
        """
        await self.desk.play(interaction, RemovePack(name=pack), private=True)

    @command(pack="pack")
    async def export(self, interaction: Interaction, pack: Name) -> None:
        """GM: get a pack's file.

        It is the file that was uploaded, except that a spreadsheet's cells are written as text and
        never as formulas.

        Args:
            pack: Its name
        """
        await self.desk.play(interaction, ExportPack(name=pack), private=True)

    @command(kind="domain")
    @app_commands.rename(form="format")
    async def template(self, interaction: Interaction, kind: Name, form: Format = "csv") -> None:
        """GM: get a file to fill in and upload.

        Args:
            kind: Such as monsters, items, spells or tables
            form: CSV and xlsx open in a spreadsheet
        """
        await self.desk.play(interaction, GetTemplate(kind=kind, form=form), private=True)

    @command(monster="monster", item="item", spell="any spell")
    async def edit(
        self, interaction: Interaction, monster: Name = "", item: Name = "", spell: Name = ""
    ) -> None:
        """GM: change a monster, item or spell in a form, or make a new one from it.

        Args:
            monster: The monster to start from
            item: Or the item
            spell: Or the spell
        """
        errand = OpenEntry(typed={"monster": monster, "item": item, "spell": spell})
        await self.desk.play(interaction, errand, private=True)

    @command()
    async def rollback(self, interaction: Interaction) -> None:
        """GM: take back the last upload, removal or paste."""
        await self.desk.play(interaction, RollBack(), private=True)
