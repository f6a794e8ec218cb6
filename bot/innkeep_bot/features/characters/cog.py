from typing import Literal

from discord import Attachment, Interaction, app_commands
from discord.app_commands import Range

from innkeep_bot.ui.options import Cog, GroupCog, Name, Text, command, names
from innkeep_bot.ui.sending import UNDELIVERED, Responder
from innkeep_rules.systems import advancement, characters, rolling
from innkeep_rules.systems.powers import SetOrder

from .cards import feature

Level = Range[int, 1, advancement.TOP_LEVEL]

_ORDERS = {"if it changes the outcome": "decisive"}
_LEVELS_BY = {"milestone with a GM's leave": "leave", "XP": "xp"}


@feature.cog
class Sheets(Cog):
    @command(character="creature")
    async def sheet(self, interaction: Interaction, character: Name = "") -> None:
        """See a character's numbers, and everything that affects them.

        Args:
            character: Whose. Your own if you leave it out
        """
        await self.desk.play(interaction, characters.ShowSheet(name=character), private=True)


@feature.cog
class Characters(GroupCog, group_name="char", group_description="Make and manage your characters."):
    @command(character_class="pregen")
    @app_commands.rename(character_class="class")
    async def pregen(
        self, interaction: Interaction, character_class: Name, name: Name, level: Level = 1
    ) -> None:
        """Take a ready-made character.

        Args:
            character_class: Any class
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

        Args:
            name: What to call them
            level: 1 if you leave it out
        """
        intent = advancement.BeginCharacter(name=name, level=level)
        await self.desk.play(interaction, intent, private=True)

    @command(character_class="class")
    @app_commands.rename(character_class="class")
    async def levelup(
        self,
        interaction: Interaction,
        levels: Range[int, 1, 19] | None = None,
        character_class: Name = "",
        hp: Literal["average", "roll", "maximum", "manual"] | None = None,
        choose_for_me: bool = False,
        actor: Name = "",
    ) -> None:
        """Gain a level or several, or go on with the choices that you began.

        Args:
            levels: How many to gain. 1 if you leave it out
            character_class: The class to gain them in. A new one makes you multiclass
            hp: How to settle Hit Points. Manual asks what you rolled yourself
            choose_for_me: Take every suggestion, and finish at once
        """
        kind = advancement.LevelUpAtOnce if choose_for_me else advancement.LevelUp
        intent = kind(levels=levels, character_class=character_class, hp=hp, actor=actor)
        await self.desk.play(interaction, intent, private=not choose_for_me)

    @command()
    async def rules(
        self,
        interaction: Interaction,
        levels: Literal["milestone", "milestone with a GM's leave", "XP"] | None = None,
        hp: Name = "",
    ) -> None:
        """See how levels are gained on this server or, as a GM, set it.

        Args:
            levels: What earns a level
            hp: Those allowed of average, roll, maximum, manual. The first is the default
        """
        if levels or hp:
            by = _LEVELS_BY.get(levels or "", levels)
            intent = advancement.SetPace(levels_by=by, hp_methods=names(hp))
            await self.desk.play(interaction, intent)
        else:
            await self.desk.play(interaction, advancement.ShowPace(), private=True)

    @command()
    async def edit(
        self,
        interaction: Interaction,
        reason: Range[str, 1, 300],
        name: Name = "",
        scores: Name = "",
        max_hp: Range[int, 1, 9999] | None = None,
        add: Text = "",
        remove: Text = "",
        actor: Name = "",
    ) -> None:
        """Change a character by hand, and tell the table why.

        Args:
            reason: Why, for the table and the journal
            name: A new name
            scores: Such as str 18, con 14
            max_hp: The maximum that the sheet should show
            add: Skills, spells, features or weapons to master, with commas between them
            remove: Skills, spells, features or masteries, with commas between them
        """
        intent = advancement.EditCharacter(
            reason=reason,
            name=name,
            scores=scores,
            max_hp=max_hp,
            add=names(add),
            remove=names(remove),
            actor=actor,
        )
        await self.desk.play(interaction, intent)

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

    @command(reaction="reaction")
    async def tactics(
        self,
        interaction: Interaction,
        reaction: Name = "",
        order: Literal["always", "ask", "never", "if it changes the outcome"] | None = None,
    ) -> None:
        """See or set your standing orders for reactions.

        Args:
            reaction: Which one
            order: When to use it
        """
        intent = SetOrder(power=reaction, order=_ORDERS.get(order or "", order))
        await self.desk.play(interaction, intent, private=True)

    @command(prepare="preparable", drop="prepared")
    async def spells(
        self, interaction: Interaction, prepare: Text = "", drop: Text = "", actor: Name = ""
    ) -> None:
        """See or change your prepared spells.

        Args:
            prepare: Spells to prepare, with commas between them
            drop: Spells to set aside, which makes room
        """
        if prepare or drop:
            intent = advancement.Prepare(prepare=names(prepare), drop=names(drop), actor=actor)
            await self.desk.play(interaction, intent)
        else:
            await self.desk.play(interaction, advancement.ShowSpells(actor=actor), private=True)

    @command(macro="macro")
    @app_commands.rename(macro="name")
    async def macro(
        self,
        interaction: Interaction,
        macro: Name = "",
        dice: Name = "",
        remove: bool = False,
        actor: Name = "",
    ) -> None:
        """Keep a roll under a name for /roll, or list those that you have.

        Args:
            macro: One word, such as smite
            dice: Such as 2d8+3
            remove: Forget this one
        """
        intent = rolling.SetMacro(name=macro, dice=dice, remove=remove, actor=actor)
        await self.desk.play(interaction, intent, private=True)

    @command()
    async def export(self, interaction: Interaction, actor: Name = "") -> None:
        """Get your character as a file."""
        await self.desk.play(interaction, advancement.Export(actor=actor), private=True)

    @command("import")
    async def import_character(
        self, interaction: Interaction, file: Attachment, name: Name = ""
    ) -> None:
        """Bring in a character from a file.

        Args:
            file: One that /char export made
            name: What to call them, if not the name in the file
        """
        if file.size > advancement.LARGEST_FILE:
            await Responder(interaction).refuse("That file is too large to be a character.")
            return
        try:
            text = (await file.read()).decode("utf-8-sig", errors="replace")
        except UNDELIVERED:
            await Responder(interaction).refuse("Discord did not hand over that file. Try again.")
        else:
            await self.desk.play(interaction, advancement.Import(text=text, name=name))

    @command("list")
    async def list_characters(self, interaction: Interaction) -> None:
        """See your characters on this server."""
        await self.desk.play(interaction, characters.ListCharacters(), private=True)

    @command(character="own")
    async def switch(self, interaction: Interaction, character: Name) -> None:
        """Play another of your characters.

        Args:
            character: Which one
        """
        intent = characters.ListCharacters(switch_to=character)
        await self.desk.play(interaction, intent, private=True)

    @command(character="own")
    async def delete(self, interaction: Interaction, character: Name) -> None:
        """Delete one of your characters.

        Args:
            character: Its whole name
        """
        await self.desk.play(interaction, characters.DeleteCharacter(name=character))
