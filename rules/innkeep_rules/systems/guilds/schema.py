"""Guilds, as content."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import Field

from innkeep_rules.kernel import Catalogue, Domain, Model, System
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems.advancement import SPECIES, TOP_LEVEL
from innkeep_rules.systems.magic import SPELLS
from innkeep_rules.vocabulary import Entry, Id, Power, Some, unknown

system = System(__package__, module="World", serves=is_dnd)

Resource = Literal["mana", "endurance"]
RESOURCES: tuple[Resource, ...] = get_args(Resource)
USUAL_BASE = 20
XP_STEP = 50

Base = Annotated[int, Field(ge=0, le=10_000)]
Gain = Annotated[float, Field(ge=0, le=100)]


class Growth(Model):
    """What each guild level after the first adds. Fractions add up."""

    hp_per_level: Gain = 0
    """To the Hit Point maximum."""
    mana_per_level: Gain = 0
    """To mana."""
    endurance_per_level: Gain = 0
    """To endurance."""
    attack_per_level: Gain = 0
    """To attack rolls, and to their damage."""
    defense_per_level: Gain = 0
    """To AC."""


class Guild(Entry):
    """Something that a character joins, and that grows with the XP of the world."""

    max_level: int = Field(default=20, ge=1, le=100)
    """Its highest level."""
    min_player_level: int = Field(default=1, ge=1, le=TOP_LEVEL)
    """The character level that it asks for."""
    race_restricted: Some[Id] = ()
    """The races that cannot join."""
    resource: Resource | None = None
    """The pool that it lives by, whose base is 20 if none is written."""
    base_mana: Base | None = None
    """Its mana at level 1."""
    base_endurance: Base | None = None
    """Its endurance at level 1."""
    growth: Growth = Growth()
    """What its levels add."""
    spells: Some[Id] = Field(default=(), max_length=25)
    """What it teaches, each from the spell's own guild level."""

    def base(self, resource: Resource) -> int:
        written = self.base_mana if resource == "mana" else self.base_endurance
        usual = USUAL_BASE if resource == self.resource else 0
        return usual if written is None else written

    def gain(self, resource: Resource) -> float:
        growth = self.growth
        return growth.mana_per_level if resource == "mana" else growth.endurance_per_level

    def level_at(self, xp: int) -> int:
        return next(level for level in range(self.max_level, 0, -1) if xp_for(level) <= xp)

    def spellbook(self, catalogue: Catalogue) -> dict[str, Power]:
        return {key: catalogue[SPELLS][key] for key in self.spells if key in catalogue[SPELLS]}


def xp_for(level: int) -> int:
    """Each level takes one step more than the last."""
    return XP_STEP * level * (level - 1) // 2


def _faults(guild: Guild, catalogue: Catalogue) -> Iterator[str]:
    yield from unknown("spells", "spell", guild.spells, catalogue[SPELLS])
    yield from unknown("race_restricted", "race", guild.race_restricted, catalogue[SPECIES])
    for key, spell in guild.spellbook(catalogue).items():
        if spell and spell.guild_level > guild.max_level:
            yield f"max_level: its spell {key} needs level {spell.guild_level}"


GUILDS = system.reads(Domain("guilds", Guild, _faults))
