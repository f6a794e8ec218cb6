"""The views behind /guild."""

from collections.abc import Iterable

from innkeep_rules.kernel import SERVER, TOPICS, Event, Refused, Suggest, Turn, Value
from innkeep_rules.systems import scenes
from innkeep_rules.systems.advancement import Species
from innkeep_rules.systems.creatures import Creature, Player, player_key
from innkeep_rules.vocabulary import Power

from . import joining, tables
from .races import race_of
from .schema import GUILDS, Guild, system
from .state import Allowance, Allowances, Membership, Progress, places_of
from .traits import Gauge, gauges

MOST_LISTED = 25


class GuildLine(Value):
    id: str
    guild: Guild
    progress: Progress | None = None
    """For a member."""
    earning: bool = False
    barred: str | None = None
    """Why the character cannot join."""


class Member(Value):
    creature: Creature
    race: Species
    gauges: tuple[Gauge, ...]
    unspent: int
    dormant: bool
    """Whether it has guilds that do not count where it is."""
    permitted: bool | None
    """None where it needs no leave to sit at a table."""


class GuildsShown(Event):
    journalled = False

    member: Member | None
    lines: tuple[GuildLine, ...]
    more: int
    allowances: tuple[Allowance, ...]
    for_a_gm: bool


class GuildShown(Event):
    journalled = False

    creature: Creature | None
    line: GuildLine
    spells: tuple[Power, ...]


def character(turn: Turn, typed: str) -> Creature:
    """A GM's button may carry the id of a character who is not at this table."""
    if typed and turn.caller.gm and (meant := turn.get(Creature, typed)).is_character:
        return meant
    if not (me := scenes.own_character(turn, typed)).is_character:
        raise Refused(f"{me.name} is not a player's character. Name one who is.")
    return me


def reader(turn: Turn, typed: str) -> Creature | None:
    """Someone who has no character can still read about guilds."""
    has_one = typed or turn.get(Player, player_key(turn.caller.user)).active
    return character(turn, typed) if has_one else None


def guild_keys(turn: Turn, me: Creature | None) -> list[str]:
    """Its own come first. One whose content was removed is still there for those who know it."""
    guilds, own = turn.catalogue[GUILDS], turn.get(Membership, me.id) if me else Membership.blank
    keys = dict.fromkeys((*own.joined, *sorted(guilds), *own.xp))
    return [key for key in keys if key in guilds]


def guild_names(turn: Turn, me: Creature | None) -> dict[str, str]:
    return {turn.catalogue[GUILDS][key].name: key for key in guild_keys(turn, me)}


def show_all(turn: Turn, me: Creature | None) -> None:
    keys = guild_keys(turn, me)
    turn.emit(
        GuildsShown(
            member=_member(turn, me) if me else None,
            lines=tuple(_line(turn, me, key) for key in keys[:MOST_LISTED]),
            more=len(keys[MOST_LISTED:]),
            allowances=turn.get(Allowances, SERVER).allowed,
            for_a_gm=turn.caller.gm,
        )
    )


def show_one(turn: Turn, me: Creature | None, key: str) -> None:
    line = _line(turn, me, key)
    spells = line.guild.spellbook(turn.catalogue).values()
    turn.emit(
        GuildShown(
            creature=me, line=line, spells=tuple(sorted(spells, key=lambda s: s.guild_level))
        )
    )


@system.plugs(TOPICS, "guild")
def _guild_topic(turn: Turn, ask: Suggest) -> Iterable[str]:
    return guild_names(turn, reader(turn, ask.actor))


def _line(turn: Turn, me: Creature | None, key: str) -> GuildLine:
    line = GuildLine(id=key, guild=turn.catalogue[GUILDS][key])
    if not me:
        return line
    if place := places_of(turn, me.id).get(key):
        chosen = key == turn.get(Membership, me.id).earning
        return line.but(progress=place.progress(), earning=chosen)
    return line.but(barred=joining.why_not(turn, me, key))


def _member(turn: Turn, me: Creature) -> Member:
    membership = turn.get(Membership, me.id)
    return Member(
        creature=me,
        race=race_of(turn, me.id),
        gauges=tuple(gauges(turn, me.id)),
        unspent=membership.unspent,
        dormant=bool(membership.joined) and not membership.in_force,
        permitted=membership.permitted if tables.takes_leave(turn, me.id) else None,
    )
