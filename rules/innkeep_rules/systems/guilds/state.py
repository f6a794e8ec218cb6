from typing import Literal, NamedTuple

from innkeep_rules.kernel import Event, Record, Turn, Value
from innkeep_rules.systems.creatures import Creature

from .schema import GUILDS, Guild, xp_for

Allowance = Literal["class-xp", "powers-at-tables", "species-at-tables"]


class Allowances(Record):
    """What a server lets the world bring to its tables."""

    noun = "settings"

    allowed: tuple[Allowance, ...] = ()
    """Set with /guild: what the world may bring to tables, in a GM's menu."""


class Membership(Record):
    noun = "guilds"

    joined: tuple[str, ...] = ()
    xp: dict[str, int] = {}
    """By guild. It is kept for one that has been left, or whose content is gone."""
    earning: str = ""
    unspent: int = 0
    """XP that was earned with no guild to take it."""
    in_force: bool = False
    """Whether its guilds count where it sits. Traits can follow only one slice, so it is stored."""
    foreign: bool = False
    """Whether its species needed leave when it was made. A later pack cannot unseat the others."""
    permitted: bool = False
    """Whether a GM has given that leave."""


class Progress(Value):
    name: str
    level: int
    xp: int
    next_at: int | None
    """The XP for the next level, if there is one."""


class Place(NamedTuple):
    """A character's in one guild."""

    key: str
    guild: Guild
    xp: int

    @property
    def level(self) -> int:
        return self.guild.level_at(self.xp)

    def grown(self, per_level: float) -> int:
        return int(round(per_level * (self.level - 1), 6))

    def progress(self) -> Progress:
        next_at = xp_for(self.level + 1) if self.level < self.guild.max_level else None
        return Progress(name=self.guild.name, level=self.level, xp=self.xp, next_at=next_at)


class GuildJoined(Event):
    creature: Creature
    name: str


class GuildLeft(Event):
    creature: Creature
    name: str


class GuildXpGained(Event):
    creature: Creature
    amount: int
    progress: Progress | None
    """None where it is put by for a first guild."""
    risen: bool = False
    learned: tuple[str, ...] = ()


class LeaveWanted(Event):
    creature: Creature
    race: str


def places_of(turn: Turn, creature: str) -> dict[str, Place]:
    membership, guilds = turn.get(Membership, creature), turn.catalogue[GUILDS]
    known = (key for key in membership.joined if key in guilds)
    return {key: Place(key, guilds[key], membership.xp.get(key, 0)) for key in known}
