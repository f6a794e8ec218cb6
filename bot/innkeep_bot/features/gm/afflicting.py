"""The /gm commands that wound, heal and lay effects."""

from typing import Literal

from discord import Interaction, app_commands
from discord.app_commands import Range

from innkeep_bot.slash import GroupCog, Name, Targets, command, names
from innkeep_rules.systems import effects, vitals, zones


class Afflicting(GroupCog):
    @command(kind="damage")
    @app_commands.rename(kind="type")
    async def damage(
        self,
        interaction: Interaction,
        targets: Targets,
        amount: Name,
        kind: Name = "",
        critical: bool = False,
    ) -> None:
        """Deal damage. Resistances and Concentration are seen to.

        Args:
            amount: A number or dice, such as 7, 2d6+3 or 1d8[fire] + 1d6[cold]
            kind: Such as fire
            critical: Double the dice
        """
        intent = vitals.GiveDamage(
            targets=names(targets), amount=amount, type=kind, critical=critical
        )
        await self.desk.play(interaction, intent)

    @command()
    async def heal(
        self,
        interaction: Interaction,
        targets: Targets,
        amount: Name,
        temporary: bool = False,
        revive: bool = False,
    ) -> None:
        """Restore Hit Points.

        Args:
            amount: A number or dice
            temporary: Grant temporary Hit Points instead
            revive: Bring back the dead
        """
        intent = vitals.GiveHealing(
            targets=names(targets), amount=amount, temporary=temporary, revive=revive
        )
        await self.desk.play(interaction, intent)

    @command(effect="effect", source="creature")
    async def effect(
        self,
        interaction: Interaction,
        targets: Targets,
        effect: Range[str, 1, 60],
        duration: Name | None = None,
        level: Range[int, 1, 20] | None = None,
        remove: bool = False,
        save: Name = "",
        source: Name = "",
        kind: Literal["boon", "curse"] | None = None,
        modifiers: Range[str, 1, 300] = "",
        note: Range[str, 1, 300] = "",
    ) -> None:
        """Apply or remove a condition, or a boon or curse of your own.

        Args:
            effect: A condition such as Poisoned, or a name of your own
            duration: 10s or 1h of real time, 3 rounds, until long rest, until end of its next turn
            level: For Exhaustion: the new level or, with remove, how many to take off
            remove: End it instead
            save: A save that ends it, rolled after each turn, such as con 13
            source: Who causes it, for Charmed, Frightened and Grappled
            kind: Make it your own boon or curse
            modifiers: What your own does, such as ac +2, advantage on stealth, resist fire
            note: What your own does that numbers cannot say
        """
        intent = effects.GiveEffect(
            targets=names(targets),
            effect=effect,
            duration=duration,
            level=level,
            remove=remove,
            save=save,
            source=source,
            kind=kind,
            modifiers=modifiers,
            note=note,
        )
        await self.desk.play(interaction, intent)

    @command(effect="effect", kind="damage")
    @app_commands.rename(kind="type")
    async def aura(
        self,
        interaction: Interaction,
        targets: Targets,
        name: Range[str, 1, 50],
        feet: Range[int, 5, 300],
        affects: Literal["others", "allies", "enemies", "all"] = "others",
        effect: Name = "",
        modifiers: Range[str, 1, 300] = "",
        damage: Name = "",
        kind: Name = "",
        save: Name = "",
        difficult: bool = False,
        duration: Name = "",
    ) -> None:
        """Give a creature an aura that follows it. /gm effect with remove ends it.

        Args:
            name: What to call it
            feet: How far it reaches
            affects: Who feels it
            effect: A condition that they have while inside
            modifiers: What else it does to them, such as ac +1, resist fire
            damage: Dealt once a turn, on coming in or starting a turn there, such as 2d6
            kind: Of the damage
            save: For half of the damage, such as con 13
            difficult: Whether it is Difficult Terrain for them
            duration: 3 rounds, 10m of real time, until long rest
        """
        intent = zones.MakeAura(
            targets=names(targets),
            name=name,
            feet=feet,
            affects=affects,
            effect=effect,
            modifiers=modifiers,
            damage=damage,
            type=kind,
            save=save,
            difficult=difficult,
            duration=duration,
        )
        await self.desk.play(interaction, intent)

    @command()
    async def fall(
        self, interaction: Interaction, targets: Targets, feet: Range[int, 10, 100_000]
    ) -> None:
        """Deal falling damage, and leave them Prone.

        Args:
            feet: How far they fall
        """
        await self.desk.play(interaction, vitals.Fall(targets=names(targets), feet=feet))
