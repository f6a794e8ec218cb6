"""The /fight commands that keep and weigh encounters."""

from discord import Interaction, app_commands
from discord.app_commands import Range

from innkeep_bot.features.encounters import RateInFull
from innkeep_bot.slash import GroupCog, command
from innkeep_rules.systems import encounters

EncounterName = Range[str, 1, encounters.LONGEST_NAME]


class Preparing(GroupCog):
    @command(encounter="encounter")
    async def rate(self, interaction: Interaction, encounter: EncounterName = "") -> None:
        """GM: get the XP budget, then play the fight out for its odds. Nothing changes.

        It plays the characters who have joined the fight or, if none has or the encounter is a
        saved one, all who sit here. The party wins when every monster is dead, knocked out or fled.

        Args:
            encounter: A saved one, against the party here. If left out, the fight that is on
        """
        await self.desk.play(interaction, RateInFull(encounter=encounter), private=True)

    @command()
    async def save(
        self, interaction: Interaction, name: EncounterName, replace: bool = False
    ) -> None:
        """GM: save the monsters here, with their squares and map, as an encounter.

        Args:
            name: What to call it. Players never see this
            replace: Write over a saved encounter of that name
        """
        intent = encounters.SaveEncounter(name=name, replace=replace)
        await self.desk.play(interaction, intent, private=True)

    @command(encounter="encounter")
    @app_commands.rename(with_map="map")
    async def load(
        self, interaction: Interaction, encounter: EncounterName, with_map: bool = True
    ) -> None:
        """GM: start a saved encounter here, or add it to the fight.

        Its map is laid unless it is there already. Once a fight has begun, another map is refused,
        and `map:False` brings in only the monsters.

        Args:
            encounter: One from /fight list
            with_map: False leaves its map out
        """
        intent = encounters.LoadEncounter(name=encounter, with_map=with_map)
        await self.desk.play(interaction, intent, private=True)

    @command("list")
    async def list_encounters(self, interaction: Interaction) -> None:
        """GM: see this server's saved encounters."""
        await self.desk.play(interaction, encounters.ListEncounters(), private=True)

    @command(encounter="encounter")
    async def forget(self, interaction: Interaction, encounter: EncounterName) -> None:
        """GM: delete a saved encounter.

        Args:
            encounter: One from /fight list
        """
        await self.desk.play(interaction, encounters.RemoveEncounter(name=encounter), private=True)
