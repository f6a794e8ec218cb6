import asyncio

from discord import Attachment, Interaction
from discord.app_commands import Range

from innkeep_bot.errands import Errand, Visit, fetched
from innkeep_bot.slash import GroupCog, Name, command
from innkeep_content.importers.triggers import traps_in_file
from innkeep_rules.kernel import Intent, Refused
from innkeep_rules.systems import traps
from innkeep_rules.vocabulary.triggers import LONGEST_COOLDOWN

from .cards import feature
from .form import trigger_form

LARGEST_FILE = 2**20
"""Limit on triggers: a file for /trigger add, in bytes."""

Squares = Range[str, 1, 200]


@feature.cog
class Triggers(GroupCog, group_name="trigger", group_description="GM: traps, hazards and alarms."):
    @command(entry="uploaded trigger")
    async def add(
        self,
        interaction: Interaction,
        file: Attachment | None = None,
        entry: Name = "",
        squares: Squares | None = None,
        hidden: bool | None = None,
        affects: traps.Affects | None = None,
        cooldown: Range[int, 0, LONGEST_COOLDOWN] | None = None,
        once: bool | None = None,
    ) -> None:
        """Set a trigger in this channel. With no file or entry, a form opens.

        The options win over what the file, the entry or the form says.

        Args:
            file: One trigger or a list of them, in JSON
            entry: One that was uploaded with /content
            squares: Such as D4 or B2:C5. With none, it covers the scene
            hidden: False for a hazard that everyone can see
            affects: Who sets it off
            cooldown: Turns until it is ready again
            once: Whether it fires only once
        """
        if not (file or entry):
            settings = (hidden is not False, affects or "everyone", cooldown, bool(once))
            await trigger_form.open(
                interaction, *settings, squares=squares or "", event="ENTER_TILE"
            )
            return
        adding = traps.AddTriggers(
            entry=entry,
            squares=squares,
            hidden=hidden,
            affects=affects,
            cooldown=cooldown,
            once=once,
        )
        intent = AddFromFile(adding=adding, file=file) if file else adding
        await self.desk.play(interaction, intent, private=True)

    @command("list")
    async def list_triggers(self, interaction: Interaction) -> None:
        """Read this channel's triggers, and whether each is ready."""
        await self.desk.play(interaction, traps.ListTriggers(), private=True)

    @command(name="test", trigger="trigger", target="creature")
    async def dry_run(self, interaction: Interaction, trigger: Name, target: Name) -> None:
        """See what a trigger would do to a creature. Nothing changes.

        Args:
            trigger: One from /trigger list
            target: Who sets it off
        """
        await self.desk.play(
            interaction, traps.TryTrigger(name=trigger, target=target), private=True
        )

    @command(trigger="trigger")
    async def remove(self, interaction: Interaction, trigger: Name) -> None:
        """Take a trigger out of this channel.

        Args:
            trigger: One from /trigger list
        """
        await self.desk.play(interaction, traps.RemoveTrigger(name=trigger), private=True)

    @command(trigger="trigger")
    async def reset(
        self, interaction: Interaction, trigger: Name = "", squares: Squares = ""
    ) -> None:
        """Make a trigger ready and hidden again.

        Args:
            trigger: Its label, if not all of them
            squares: Where it is to lie from now on
        """
        intent = traps.ResetTriggers(name=trigger, squares=squares)
        await self.desk.play(interaction, intent, private=True)

    @command(trigger="trigger")
    async def export(self, interaction: Interaction, trigger: Name = "") -> None:
        """Get triggers as a JSON file.

        Args:
            trigger: Its label, if not all of them
        """
        await self.desk.play(interaction, traps.ExportTriggers(name=trigger), private=True)


class AddFromFile(Errand):
    adding: traps.AddTriggers
    file: Attachment

    async def run(self, visit: Visit) -> Intent:
        if self.file.size > LARGEST_FILE:
            raise Refused(f"A file of triggers is at most {LARGEST_FILE >> 20} MiB. Split it up.")
        data = await fetched(self.file)
        written = await asyncio.to_thread(traps_in_file, self.file.filename, data)
        return self.adding.but(traps=tuple(written))
