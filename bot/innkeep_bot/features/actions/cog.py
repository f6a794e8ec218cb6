from typing import Literal

from discord import Interaction
from discord.app_commands import Range

from innkeep_bot.slash import Cog, Name, Targets, command, names
from innkeep_rules.systems.powers import Act

from .menus import feature

Edge = Literal["advantage", "disadvantage"]


def _tags(edge: Edge | None, **flags: bool) -> list[str]:
    return [tag for tag, given in flags.items() if given] + ([edge] if edge else [])


@feature.cog
class Actions(Cog):
    @command(weapon="attack")
    async def attack(
        self,
        interaction: Interaction,
        targets: Targets,
        weapon: Name = "",
        edge: Edge | None = None,
        end_turn: bool = False,
        knock_out: bool = False,
        distance: Range[int, 0, 5000] | None = None,
        actor: Name = "",
        override: bool = False,
    ) -> None:
        """Attack with a weapon or cantrip.

        Args:
            targets: Who to attack
            weapon: What with. Your best attack if you leave it out
            edge: Advantage or disadvantage that the game cannot see for itself
            end_turn: End your turn afterwards
            knock_out: Leave them unconscious at 1 HP, if a melee hit would drop them
            distance: In feet, if it is not 5 (engaged) or 30 (apart)
        """
        intent = Act(
            power=weapon,
            targets=names(targets),
            tags=_tags(edge, nonlethal=knock_out),
            end_turn=end_turn,
            distance=distance,
            actor=actor,
            override=override,
        )
        await self.desk.play(interaction, intent)

    @command(spell="spell", choice="choice")
    async def cast(
        self,
        interaction: Interaction,
        spell: Name,
        targets: Targets = "",
        level: Range[int, 1, 9] | None = None,
        choice: Name = "",
        ritual: bool = False,
        ready: bool = False,
        edge: Edge | None = None,
        end_turn: bool = False,
        preview: bool | None = None,
        actor: Name = "",
        override: bool = False,
    ) -> None:
        """Cast a spell.

        Args:
            spell: One that you have ready, such as Fireball
            targets: Names with commas between them, party, enemies, or a square such as D4
            level: The slot to spend. The lowest that will do if you leave it out
            choice: What the spell lets you pick, such as an ability or a form
            ritual: Take ten minutes longer and spend no slot
            ready: Hold it, to release as a reaction with /use
            edge: Advantage or disadvantage on its attack roll
            end_turn: End your turn afterwards
        """
        intent = Act(
            kind="spell",
            power=spell,
            targets=names(targets),
            level=level,
            choice=choice,
            tags=_tags(edge, ritual=ritual, ready=ready),
            end_turn=end_turn,
            preview=preview,
            actor=actor,
            override=override,
        )
        await self.desk.play(interaction, intent, private=bool(preview))

    @command(power="power", choice="choice")
    async def use(
        self,
        interaction: Interaction,
        power: Name,
        targets: Targets = "",
        choice: Name = "",
        level: Range[int, 1, 9] | None = None,
        ready: bool = False,
        end_turn: bool = False,
        preview: bool | None = None,
        actor: Name = "",
        override: bool = False,
    ) -> None:
        """Use a feature, an item or an action such as Dodge.

        Args:
            power: Such as Second Wind, Potion of Healing or Dash
            targets: Names with commas between them, party, enemies, or a square such as D4
            choice: What it lets you pick, such as Prone or Push
            level: For an item that casts a spell, the level to cast it at
            ready: Hold it, to release as a reaction with /use
            end_turn: End your turn afterwards
        """
        intent = Act(
            kind="power",
            power=power,
            targets=names(targets),
            choice=choice,
            level=level,
            tags=_tags(None, ready=ready),
            end_turn=end_turn,
            preview=preview,
            actor=actor,
            override=override,
        )
        await self.desk.play(interaction, intent, private=bool(preview))
