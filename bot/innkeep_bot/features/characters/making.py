"""The /char commands that make a character."""

from discord import Attachment, Interaction, app_commands
from discord.app_commands import Range

from innkeep_bot.features.advancement import ReadCharacter
from innkeep_bot.slash import GroupCog, Name, Text, command
from innkeep_rules.systems import advancement, characters

Level = Range[int, 1, advancement.TOP_LEVEL]


class Making(GroupCog):
    @command(character_class="pregen")
    @app_commands.rename(character_class="class")
    async def pregen(
        self, interaction: Interaction, character_class: Name, name: Name, level: Level = 1
    ) -> None:
        """Take a ready-made character.

        Args:
            character_class: Such as Fighter or Wizard
            name: What to call them
            level: 1 if you leave it out
        """
        intent = advancement.MakeReady(character_class=character_class, name=name, level=level)
        await self.desk.play(interaction, intent)

    @command()
    async def create(
        self, interaction: Interaction, name: Name = "", level: Level | None = None
    ) -> None:
        """Build a character step by step, or go on with the one that you began.

        A character that is built above level 1 has average Hit Points.

        Args:
            name: What to call them
            level: 1 if you leave it out
        """
        intent = advancement.BeginCharacter(name=name, level=level)
        await self.desk.play(interaction, intent, private=True)

    @command()
    @app_commands.rename(classes="class")
    async def quick(
        self,
        interaction: Interaction,
        name: Name,
        classes: Name,
        hp: Range[int, 1, 9999],
        scores: Name,
        ac: Range[int, 1, 40] | None = None,
        speed: Range[int, 0, 500] = 30,
        saves: Text = "",
        skills: Text = "",
        expertise: Text = "",
        spells: Text = "",
        slots: Name = "",
        features: Text = "",
        attacks: Text = "",
        counters: Text = "",
        gear: Text = "",
        masteries: Text = "",
    ) -> None:
        """Bring a character that was built elsewhere, by its final numbers.

        With `ac`, leave out the shield and features that it already counts. A given `ac` or `slots`
        does not change with levels. /use spends one from a counter, which comes back on a `short`
        or `long` rest, `never`, or after a time.

        Args:
            name: What to call them
            classes: With levels, such as Fighter 4 / Wizard 1
            hp: Maximum Hit Points
            scores: Str, Dex, Con, Int, Wis and Cha, such as 16 14 13 10 12 8
            ac: Leave it out to have it worked out from gear and features
            speed: In feet
            saves: Proficient saves, if not those of the first class
            skills: Proficient skills, with commas between them
            expertise: Skills with Expertise
            spells: Prepared spells and cantrips
            slots: From level 1 up, such as 4/3/2, if not what the classes give
            features: Such as Rage, Extra Attack
            attacks: Your own, such as Claws +5 1d6+3 slashing, Old Bow +7 1d8+4 piercing 150/600
            counters: Such as Focus 5/short, Luck 3/long, Horn 1/10m
            gear: Such as Chain Mail, Longbow, 20 Arrows
            masteries: Weapons whose mastery you can use
        """
        intent = characters.MakeQuick(
            name=name,
            classes=classes,
            hp=hp,
            scores=scores,
            ac=ac,
            speed=speed,
            saves=saves,
            skills=skills,
            expertise=expertise,
            spells=spells,
            slots=slots,
            features=features,
            attacks=attacks,
            counters=counters,
            gear=gear,
            masteries=masteries,
        )
        await self.desk.play(interaction, intent)

    @command("import")
    async def import_character(
        self, interaction: Interaction, file: Attachment, name: Name = ""
    ) -> None:
        """Bring in a character from a file.

        Args:
            file: JSON from Foundry, D&D Beyond or /char export
            name: What to call them, if not the name in the file
        """
        await self.desk.play(interaction, ReadCharacter(file=file, name=name))
