"""The /gm commands of the World module."""

from discord import Interaction, Member
from discord.app_commands import Group, Range

from innkeep_bot.slash import GroupCog, Name, Text, command, names
from innkeep_rules.systems import seasons, world


class Overseeing(GroupCog):
    tools = Group(name="world", description="Watch over the world.")

    @command("teleport", within=tools, targets="creature", room="room")
    async def teleport(self, interaction: Interaction, targets: Text, room: Name) -> None:
        """Move characters to a room.

        Args:
            targets: Names with commas between them, or party
            room: Its name or id
        """
        intent = world.Teleport(targets=names(targets), room=room)
        await self.desk.play(interaction, intent, private=True)

    @command("spawn", within=tools, npc="npc", room="room")
    async def spawn(
        self, interaction: Interaction, npc: Name, room: Name, count: Range[int, 1, 20] = 1
    ) -> None:
        """Put an NPC, or a hostile monster, in a room.

        Args:
            npc: An NPC or a monster
            room: Its name or id
            count: How many
        """
        intent = world.SpawnNpcs(npc=npc, room=room, count=count)
        await self.desk.play(interaction, intent, private=True)

    @command("reset", within=tools, room="room")
    async def reset_room(self, interaction: Interaction, room: Name) -> None:
        """Restore a room's own NPCs, objects and triggers. Whatever was dropped there is lost.

        Args:
            room: Its name or id
        """
        await self.desk.play(interaction, world.ResetRoom(room=room), private=True)

    @command("who", within=tools)
    async def who_is_where(self, interaction: Interaction) -> None:
        """See who is where."""
        await self.desk.play(interaction, world.TakeCensus(), private=True)

    @command("announce", within=tools)
    async def announce(self, interaction: Interaction, text: Range[str, 1, 500]) -> None:
        """Tell everyone in the world something.

        Args:
            text: What they are told
        """
        await self.desk.play(interaction, world.Announce(text=text), private=True)

    @command("bar", within=tools)
    async def bar(self, interaction: Interaction, member: Member) -> None:
        """Keep a player out of the world, or let them back.

        Args:
            member: Whom
        """
        await self.desk.play(interaction, world.Bar(user=member.id), private=True)

    @command("hold", within=tools)
    async def hold(self, interaction: Interaction) -> None:
        """Keep this channel's party out of the world, or let it go."""
        await self.desk.play(interaction, world.Bar())

    @command("settings", within=tools)
    async def customs(
        self,
        interaction: Interaction,
        *,
        idle_after: Name | None = None,
        spare_idle: bool | None = None,
        daily_xp: Range[int, 0, 10_000_000] | None = None,
        daily_gold: Range[int, 0, 10_000_000] | None = None,
        daily_items: Range[int, 0, 10_000_000] | None = None,
        per_character: bool | None = None,
        stop_at_1_hp: bool | None = None,
    ) -> None:
        """See or change the world's settings.

        Args:
            idle_after: How long after its last tap a character is idle, such as 3m
            spare_idle: Whether nothing attacks an idle character, and it leaves any fight
            daily_xp: The most XP that a member earns in a day
            daily_gold: The most gold that a member earns in a day
            daily_items: The most items that NPCs leave for a member in a day
            per_character: Whether each of a member's characters has its own caps and energy
            stop_at_1_hp: Whether poison and the like stop short of a defeat, outside a fight
        """
        intent = world.SetCustoms(
            idle_after=idle_after,
            spare_idle=spare_idle,
            daily_xp=daily_xp,
            daily_gold=daily_gold,
            daily_items=daily_items,
            per_character=per_character,
            stop_at_1_hp=stop_at_1_hp,
        )
        await self.desk.play(interaction, intent, private=True)

    @command("calendar", within=tools)
    async def calendar(
        self,
        interaction: Interaction,
        *,
        weather: seasons.Weather | None = None,
        festival: Range[str, 1, 60] = "",
        lasts: Name = "",
        tick_seconds: Range[int, 1, 3600] | None = None,
        sleep_minutes: Range[int, 0, 10_080] | None = None,
        seed: int | None = None,
    ) -> None:
        """See or change the calendar and its weather.

        Args:
            weather: Today's, in place of what the seed gave
            festival: The name of one that freezes the calendar from now
            lasts: How long the festival lasts, such as 15m
            tick_seconds: The real seconds that ten minutes take
            sleep_minutes: The least real time between two nights that sleep brings
            seed: The number that each day's weather follows from
        """
        intent = seasons.SetCalendar(
            weather=weather,
            festival=festival,
            lasts=lasts,
            tick_seconds=tick_seconds,
            sleep_minutes=sleep_minutes,
            seed=seed,
        )
        await self.desk.play(interaction, intent, private=True)
