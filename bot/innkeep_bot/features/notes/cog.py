from typing import Any

from discord import Interaction
from discord.app_commands import Choice, Range

from innkeep_bot.slash import GroupCog, Name, command
from innkeep_rules.kernel import Intent, Suggest
from innkeep_rules.systems import notes

from .cards import feature
from .finding import FindNotes, WithNote, heading

LONGEST_SEARCH = 60
"""It rides in the ids of the buttons that turn the page."""
SUGGESTED = 25


@feature.cog
class Notes(GroupCog, group_name="journal", group_description="Keep the campaign's notes."):
    @command(character="linkable")
    async def add(
        self,
        interaction: Interaction,
        character: Name = "",
        condition: Name = "",
        secret: bool = False,
    ) -> None:
        """Write a note, in a form.

        Args:
            character: Whom it is about
            condition: Which of their conditions it is about
            secret: GM: keep it from the players
        """
        start = notes.Typed(character=character, condition=condition, secret=secret)
        await self.desk.play(interaction, notes.DraftNote(start=start), private=True)

    @command("list", character="linkable")
    async def list_notes(
        self, interaction: Interaction, character: Name = "", which: notes.Which = "open"
    ) -> None:
        """See the notes, newest first.

        Args:
            character: Only those about this character
            which: The open ones, unless you say otherwise
        """
        errand = FindNotes(query=notes.Query(which=which), character=character)
        await self.desk.play(interaction, errand, private=True)

    @command(character="linkable")
    async def search(
        self, interaction: Interaction, words: Range[str, 1, LONGEST_SEARCH], character: Name = ""
    ) -> None:
        """Find notes, open or closed.

        Case and accents are ignored, and quotes, `*` and `OR` are plain text. Matches in a title
        come first. Text without spaces, such as Chinese, is found only from the start of each run.

        Args:
            words: Words that it has, or their beginnings
            character: Only those about this character
        """
        errand = FindNotes(query=notes.Query(words=words), character=character)
        await self.desk.play(interaction, errand, private=True)

    @command()
    async def read(self, interaction: Interaction, note: Name, public: bool = False) -> None:
        """Read a note.

        Args:
            note: Its number or title
            public: Show it to the channel
        """
        await self._play(interaction, note, notes.ReadNote(aloud=public), private=not public)

    @command()
    async def edit(self, interaction: Interaction, note: Name) -> None:
        """Change a note of yours, in a form.

        Args:
            note: Its number or title
        """
        await self._play(interaction, note, notes.DraftNote())

    @command()
    async def close(self, interaction: Interaction, note: Name) -> None:
        """Mark a note as settled. It leaves sheets and recaps, and can still be found.

        Args:
            note: Its number or title
        """
        await self._play(interaction, note, notes.CloseNote())

    @command()
    async def delete(self, interaction: Interaction, note: Name) -> None:
        """Delete a note for good, once you confirm it.

        Args:
            note: Its number or title
        """
        await self._play(interaction, note, notes.DeleteNote())

    @read.autocomplete("note")
    @edit.autocomplete("note")
    @close.autocomplete("note")
    @delete.autocomplete("note")
    async def complete_note(self, interaction: Interaction[Any], typed: str) -> list[Choice[str]]:
        errand = FindNotes(query=notes.Query(words=typed[:LONGEST_SEARCH]), size=SUGGESTED)
        return [
            Choice(name=heading(view.note), value=f"#{view.note.label}")
            for listed in await self.desk.read(interaction, errand)
            if isinstance(listed, notes.NotesListed)
            for view in listed.notes
        ]

    @add.autocomplete("condition")
    async def complete_condition(
        self, interaction: Interaction[Any], typed: str
    ) -> list[Choice[str]]:
        ask = Suggest(topic="borne", typed=typed, actor=interaction.namespace.character or "")
        return [Choice(name=name, value=name) for name in await self.desk.suggest(interaction, ask)]

    async def _play(
        self, interaction: Interaction, note: str, intent: Intent, *, private: bool = True
    ) -> None:
        await self.desk.play(interaction, WithNote(typed=note, intent=intent), private=private)
