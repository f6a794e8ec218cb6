"""The fixed words of the vocabulary."""

from functools import lru_cache
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import BeforeValidator, Field

from innkeep_rules.rulesets.d20 import ABILITIES, Ability

T = TypeVar("T")


class _Hashable(dict[Any, Any]):
    def __hash__(self) -> int:  # type: ignore[override]
        return 0


NOTHING: Any = _Hashable()
"""An empty table as a default. Pydantic would deep-copy a plain one for every model."""


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else (value,)


def _named(table: Any) -> Any:
    if not isinstance(table, dict):
        return table
    return {
        key: {"name": title(key), **entry} if isinstance(entry, dict) else entry
        for key, entry in table.items()
    }


@lru_cache(maxsize=1024)
def title(key: str) -> str:
    """The name that an entry has unless it gives one."""
    small = {"of", "the", "and"}
    words = key.replace("_", "-").split("-")
    return " ".join(word if word in small else word.capitalize() for word in words)


Id = Annotated[str, Field(min_length=1, max_length=48)]
Name = Annotated[str, Field(max_length=60)]
Some = Annotated[tuple[T, ...], BeforeValidator(_listed)]
"""A list, or one item written without brackets."""
Table = Annotated[dict[Id, T], BeforeValidator(_named)]
"""Entries by id, each named after its id unless it has a `name`."""

DamageType = Literal[
    "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison",
    "psychic", "radiant", "slashing", "thunder",
]  # fmt: skip
Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
CreatureType = Literal[
    "aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant",
    "humanoid", "monstrosity", "ooze", "plant", "undead",
]  # fmt: skip
School = Literal[
    "abjuration", "conjuration", "divination", "enchantment", "evocation", "illusion", "necromancy",
    "transmutation",
]  # fmt: skip
Heading = Literal[
    "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest",
]  # fmt: skip
Sense = Literal["blindsight", "darkvision", "truesight", "see_invisible", "see_in_darkness"]
Activation = Literal["action", "attack", "bonus", "reaction", "legendary", "free"]
Order = Literal["always", "ask", "never", "decisive"]
Grant = Literal[
    "advantage", "disadvantage", "fail", "critical", "evasion", "resistance", "vulnerability",
    "immunity", "blocked", "allowed", "maximum",
]  # fmt: skip
Moment = Literal[
    "applied", "ended", "tick", "turn_start", "turn_end", "rest", "revived",
    "attacking", "being_attacked", "hit", "being_hit", "attacked", "failing", "forcing_save",
    "checked", "dealt", "dropping", "dropped", "damaged", "casting", "foe_casting", "targeted",
    "foe_leaving", "enter", "leave", "step", "death", "interaction", "chain",
    "initiative", "aimed_at", "being_damaged", "being_slain", "ally_failing", "foe_succeeding",
    "time_passing", "saved", "healed", "cast", "foe_moved",
]  # fmt: skip

DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)
SIZES: tuple[Size, ...] = get_args(Size)
SKILLS: dict[str, Ability] = {
    "acrobatics": "dex",
    "animal-handling": "wis",
    "arcana": "int",
    "athletics": "str",
    "deception": "cha",
    "history": "int",
    "insight": "wis",
    "intimidation": "cha",
    "investigation": "int",
    "medicine": "wis",
    "nature": "int",
    "perception": "wis",
    "performance": "cha",
    "persuasion": "cha",
    "religion": "int",
    "sleight-of-hand": "dex",
    "stealth": "dex",
    "survival": "wis",
}

STATS = frozenset({
    *ABILITIES.values(), *SKILLS, *DAMAGE_TYPES,
    *(f"{ability}_{test}" for ability in ABILITIES for test in ("save", "check")),
    "proficiency", "ac", "speed", "max_hp", "initiative", "d20", "attack", "save", "check",
    "death_save", "attacked", "damage", "all_damage", "dc", "attacks", "actions", "reactions",
    "extra_action", "bonus_action", "action_and_bonus", "offhand_modifier", "spells", "harm",
    "approach", "provoking", "death", "targeting", "check_die", "natural_20", "critical_hits",
    "difficult_terrain", "flight",
    "size", "healing", "healing_given", "damage_roll", "damage_die",
    "damage_rerolls", "low_damage_dice", "damage_type", "range", "duration", "targets",
    "attacked_with_advantage",
    "rests", "glancing", "weapon_dice", "standing", "swimming", "shifting", "handling", "zones",
    "teleporting", "temporary_hp", "dragging", *get_args(Sense),
})  # fmt: skip
"""What a modifier can change. An effect's id is a stat too, for immunity to it."""

UNROLLED = frozenset({
    *ABILITIES.values(), *DAMAGE_TYPES,
    "proficiency", "ac", "speed", "max_hp", "dc", "attacks", "all_damage", "size", "healing_given",
    "damage_rerolls", "low_damage_dice", *get_args(Sense), "range", "duration", "targets",
})  # fmt: skip
"""The stats that are read as plain numbers, with no roll for dice to join."""

TAGS = frozenset({
    *ABILITIES, *SKILLS, *DAMAGE_TYPES,
    "attack", "save", "check", "death", "initiative", "melee", "ranged", "weapon", "unarmed",
    "spell", "magic", "verbal", "somatic", "advantage", "disadvantage", "hit", "miss", "critical",
    "opportunity", "offhand", "second", "nonlethal", "tick", "short", "long", "finesse", "light",
    "heavy", "loading", "reach", "thrown", "two-handed", "bow", "near", "flanked", "source",
    "source_ally", "this", "chosen", "own_turn", "held", "pair", "cleave", "graze", "nick", "push",
    "sap", "slow", "topple", "vex", "utilize", "action", "bonus", "proficient",
    "selective", "charging", "area",
    "damaging", "curse", "fighting", "rider", "repeat", "more-targets", "fall", *get_args(School),
    "cantrip", "magical", "item", "versatile", "occupied", "sight", "melee-attack", "ranged-attack",
    "slotted", "enchanted", "attack-roll", "possession",
    *(f"by-{kind}" for kind in get_args(CreatureType)),
})  # fmt: skip
"""What a condition can ask about the situation, beside the ids of powers and entries."""

STATES = frozenset({
    *SIZES, *get_args(CreatureType), "armored", "heavy-armor", "shielded", "hands-full", "bloodied",
    "down", "stable", "enemy", "near", "present", "drained", "me", "hurt", "crowded",
    "within-reach", "past-hazard", "in-my-reach", "unseen",
    "unfooled", "reacted", "moved", "sunlit", "shadowed", "dim-sighted", "spellcaster",
    "in-water", "acted", "grappling-me", "aimed-at", "magic-weapons", "magic-fists",
})  # fmt: skip
"""What it can ask about `self.`, `target.` or `source.`, beside the ids of effects."""
