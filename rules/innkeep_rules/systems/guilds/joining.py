"""Who may join a guild, and what joining and leaving change."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import characters
from innkeep_rules.systems.advancement import Career
from innkeep_rules.systems.creatures import CLASSES, Build, Creature

from . import tables
from .levels import advance
from .races import race_of
from .schema import GUILDS, system
from .state import GuildJoined, GuildLeft, Membership, places_of

MOST_GUILDS = 10
"""Limit on the world: guilds of one character."""


def why_not(turn: Turn, me: Creature, key: str) -> str | None:
    guild, level = turn.catalogue[GUILDS][key], turn.get(Build, me.id).block.level
    if barred := _barred_by_race(turn, me, key):
        return barred
    if level < guild.min_player_level:
        needed = guild.min_player_level
        return f"{guild.name} takes characters of level {needed} and up, and {me.name} is {level}."
    if len(places_of(turn, me.id)) >= MOST_GUILDS:
        return f"{me.name} is in {MOST_GUILDS} guilds, which is the limit. Leave one first."
    return None


def enrol(turn: Turn, me: Creature, key: str) -> None:
    """A first guild is the one that earns, and it takes the XP that was put by."""
    old = turn.get(Membership, me.id)
    chosen = old.earning if old.earning in places_of(turn, me.id) else key
    joined = old.but(joined=(*old.joined, key), xp={key: 0} | old.xp, earning=chosen, unspent=0)
    tables.keep(turn, me.id, joined)
    turn.emit(GuildJoined(creature=me, name=turn.catalogue[GUILDS][key].name))
    if old.unspent:
        advance(turn, me.id, old.unspent)


def withdraw(turn: Turn, me: Creature, key: str) -> None:
    old = turn.get(Membership, me.id)
    others = [each for each in places_of(turn, me.id) if each != key]
    chosen = old.earning if old.earning in others else next(iter(others), "")
    joined = tuple(each for each in old.joined if each != key)
    tables.keep(turn, me.id, old.but(joined=joined, earning=chosen))
    turn.emit(GuildLeft(creature=me, name=turn.catalogue[GUILDS][key].name))


@system.hears
def enrol_by_class(turn: Turn, event: characters.CharacterMade) -> None:
    """A class vouches for its own at any level, but not for a race that is barred."""
    me = event.character.creature
    first = turn.catalogue[CLASSES].get(next(iter(turn.get(Build, me.id).block.classes), ""))
    key = first.guild if first else None
    if key and key in turn.catalogue[GUILDS] and not _barred_by_race(turn, me, key):
        enrol(turn, me, key)


def _barred_by_race(turn: Turn, me: Creature, key: str) -> str | None:
    guild, race = turn.catalogue[GUILDS][key], race_of(turn, me.id)
    unwelcome = turn.get(Career, me.id).species in guild.race_restricted
    if unwelcome or key in race.guild_compatibility.restricted:
        return f"{guild.name} is closed to {me.name}'s race, {race.name}."
    return None
