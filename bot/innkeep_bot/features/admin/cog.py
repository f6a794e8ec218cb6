from discord import Attachment, Interaction, User, app_commands

from innkeep_bot.slash import GroupCog, command

from .auditing import Audit
from .cards import feature
from .forgetting import AskToErase
from .handing import BackUp, ExportAll, ExportOwn
from .restoring import ListBackups, TakeUpload


@feature.cog
@app_commands.default_permissions(manage_guild=True)
class Admin(GroupCog, name="admin", description="Back up, restore and look after this server"):
    @command()
    async def backup(self, interaction: Interaction) -> None:
        """Back up this server's game, and get a file that can be restored."""
        await self.desk.play(interaction, BackUp(), private=True)

    @command()
    async def restore(self, interaction: Interaction, file: Attachment | None = None) -> None:
        """Look at a backup, and then put the game back as it was.

        Args:
            file: From /admin backup. Without one, pick from those that the host keeps
        """
        intent = TakeUpload(file=file) if file else ListBackups()
        await self.desk.play(interaction, intent, private=True)

    @command()
    async def export(self, interaction: Interaction) -> None:
        """Get this server's whole game as JSON, to read or to use elsewhere.

        It cannot be restored. It has a file of JSON lines for each of records, journal, ledger and
        accounts, and a folder of uploads. Like a backup, it leaves out the seed of real-time
        effects, so their dice cannot be foreseen.
        """
        await self.desk.play(interaction, ExportAll(), private=True)

    @command()
    async def audit(self, interaction: Interaction, member: User | None = None) -> None:
        """See who used a GM's or a manager's powers.

        Args:
            member: See all that they did instead
        """
        await self.desk.play(interaction, Audit(member=member.id if member else 0), private=True)

    @command()
    async def forget(self, interaction: Interaction, member: User) -> None:
        """Erase what Innkeep holds about a member. It asks first.

        Args:
            member: For one who has left, paste their user ID
        """
        await self.desk.play(interaction, AskToErase(user=member.id), private=True)


@feature.cog
class Privacy(GroupCog, name="privacy", description="Your own data on this server"):
    @command()
    async def export(self, interaction: Interaction) -> None:
        """Get a copy of what Innkeep holds about you on this server."""
        await self.desk.play(interaction, ExportOwn(), private=True)

    @command()
    async def erase(self, interaction: Interaction) -> None:
        """Erase your characters and all else that Innkeep holds about you here. It asks first."""
        await self.desk.play(interaction, AskToErase(user=interaction.user.id), private=True)
