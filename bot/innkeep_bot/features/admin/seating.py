"""Finding, for each table of an uploaded save, a channel of this server."""

from collections.abc import Collection, Mapping, Sequence

import discord

from innkeep_rules.kernel import Refused

MOST_ASKED_FOR = 200
MOST_DENIALS = 5
"""Discord bans an address that draws too many of them."""


async def places_for(
    guild: discord.Guild,
    tables: Sequence[int],
    names: Mapping[int, str],
    played_in: Collection[int],
    here: int,
) -> dict[int, int]:
    """Its own channel, else one of the same name. If none has either, the latest comes `here`."""
    known = {each for each in tables if each in played_in or guild.get_channel_or_thread(each)}
    known |= await _archived(guild, [each for each in tables if each not in known])
    places = {each: each for each in known}
    free = {
        each.name: each.id
        for kind in (guild.threads, guild.voice_channels, guild.text_channels)
        for each in kind
        if each.id not in known
    }
    for table in tables:
        if table not in known and (namesake := free.pop(names.get(table, ""), None)):
            places[table] = namesake
    own = (*played_in, *(each.id for each in (*guild.channels, *guild.threads)))
    # Those too that only its history names.
    return {each: each for each in own} | (places or dict.fromkeys(tables[:1], here))


async def _archived(guild: discord.Guild, unknown: Sequence[int]) -> set[int]:
    """Discord does not list a thread that has gone quiet, but gives it when asked."""
    found, denials = set(), 0
    for each in unknown[:MOST_ASKED_FOR]:
        try:
            found.add((await guild.fetch_channel(each)).id)
        except discord.InvalidData:  # It is another server's.
            continue
        except discord.HTTPException as error:
            if error.status >= 500:
                raise Refused("Discord could not say which channels exist. Try again.") from error
            if (denials := denials + (error.status != 404)) == MOST_DENIALS:
                break
    return found
