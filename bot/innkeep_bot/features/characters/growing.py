"""The /char commands that change what a character is."""

from typing import Literal

from discord import Interaction, app_commands
from discord.app_commands import Range

from innkeep_bot.slash import GroupCog, Name, Text, command, names
from innkeep_rules.systems import advancement

_LEVELS_BY = {"milestone with a GM's leave": "leave", "XP": "xp"}


class Growing(GroupCog):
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

        A new class needs a 13 in its primary ability, and in those of the present classes. Current
        Hit Points rise with the maximum, and spent slots and uses stay spent. What an imported
        class or subclass brings, if the server lacks it, comes only by importing again.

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

    @command(add="addable", remove="removable")
    async def edit(
        self,
        interaction: Interaction,
        reason: Range[str, 1, 300],
        name: Name = "",
        scores: Name = "",
        max_hp: Range[int, 1, 9999] | None = None,
        numbers: Text = "",
        add: Text = "",
        remove: Text = "",
        actor: Name = "",
    ) -> None:
        """Change a character by hand, and tell the table why.

        Scores are as they are before features and items. Where a name could be two things, add its
        kind, as in `Darkvision (spell)`. An added spell is always ready, and an added feature comes
        without the builder's choices. Corrected slots and uses no longer grow with levels.

        Args:
            reason: Why, for the table and the journal
            name: A new name
            scores: Such as str 18, con 14
            max_hp: The maximum that the sheet should show
            numbers: Any others that it should show, such as AC 17, Wis save +5, Longsword +7
            add: Skills, spells, features or weapons to master, with commas between them
            remove: Skills, spells, features or masteries, with commas between them
        """
        intent = advancement.EditCharacter(
            reason=reason,
            name=name,
            scores=scores,
            max_hp=max_hp,
            numbers=numbers,
            add=names(add),
            remove=names(remove),
            actor=actor,
        )
        await self.desk.play(interaction, intent)

    @command(prepare="preparable", drop="prepared", copy="copyable")
    async def spells(
        self,
        interaction: Interaction,
        prepare: Text = "",
        drop: Text = "",
        copy: Text = "",
        actor: Name = "",
    ) -> None:
        """See or change your cantrips, prepared spells and spellbook.

        The spellbook of a Wizard from /char quick starts with the prepared spells, and copying is
        free until it holds as many as the Wizard's level gives.

        Args:
            prepare: Spells to prepare, with commas between them
            drop: Spells to set aside, which makes room
            copy: Spells that you found, to copy into a spellbook for gold and time
        """
        if prepare or drop or copy:
            intent = advancement.Prepare(
                prepare=names(prepare), drop=names(drop), transcribe=names(copy), actor=actor
            )
            await self.desk.play(interaction, intent)
        else:
            await self.desk.play(interaction, advancement.ShowSpells(actor=actor), private=True)
