"""`races/NAME.toml` or `species/NAME.toml`: a species, and the features that it is born with."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from innkeep_content.importers.sources import Entries, Source, key_of
from innkeep_rules.kernel import Model
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems.advancement import SPECIES, Rate
from innkeep_rules.systems.stats import FEATURES
from innkeep_rules.vocabulary import SKILLS, DamageType, Id, Some, averaging, title
from innkeep_rules.vocabulary.terms import Size

from .objects import slot_of
from .references import with_keys
from .spells import Cooldown, cooling

_SCORES = {word: short for short, name in ABILITIES.items() for word in (short, name)}
_POOLS = ("mana", "endurance")
_MODIFIED = {key_of(stat): stat for stat in (*SKILLS, "initiative", "speed", "max_hp")}


def _spelt(stats: dict[str, int]) -> dict[str, int]:
    """Any name will do for a stat, so only one that is nearly a known one can be a slip."""
    known, keyed = [*_SCORES, *_POOLS, *_MODIFIED], {key_of(k): by for k, by in stats.items()}
    for stat, by in keyed.items():
        if stat not in known and (near := get_close_matches(stat, known, 1, 0.85)):
            raise ValueError(f"“{stat}” looks misspelt; did you mean {near[0]}?")
        if abs(by) > (most := 20 if stat in _SCORES else 1000):
            raise ValueError(f"{stat} is an adjustment, from -{most} to {most}")
    return {stat: by for stat, by in keyed.items() if by}


Phrases = Annotated[Some[Annotated[str, Field(min_length=1, max_length=60)]], Field(max_length=12)]


class Body(Model):
    """A race's build. Size never stops an item from fitting, but a missing slot does."""

    size: Size = "medium"
    """Its size."""
    weight: float = Field(default=0, ge=0, le=10**7)
    """In pounds."""
    slots: Some[Id] | None = None
    """Where it can wear things. Name a slot twice for two. Without it, a human's."""


class NaturalAttack(Model):
    """An attack that a race is born with."""

    damage: int = Field(ge=1, le=500)
    """Its average."""
    type: DamageType = "bludgeoning"
    """Its damage type."""
    to_hit: int | None = Field(default=None, ge=0, le=30)
    """A fixed bonus. Without it, it hits by Strength or Dexterity."""
    cooldown_ticks: Cooldown = 0
    """The wait between uses."""


class Natural(Model):
    """A race's hide and weapons."""

    armor: int = Field(default=0, ge=0, le=20)
    """Added to AC."""
    attacks: dict[Id, NaturalAttack] = Field(default={}, max_length=10)
    """By id."""


class Misc(Model):
    """The rest of a race."""

    xp_rate: Rate = 1
    """What its world XP is multiplied by."""


class _AsInASpecies(Model):
    """Fields that are passed on as they are, and checked there."""

    description: Any = None
    """Words to show with it."""
    hidden: Any = None
    """With `true`, it is only for NPCs that name it."""
    needs_leave: Any = None
    """With `false`, it sits at any table without a GM's leave."""
    type: Any = None
    """Its creature type, if not `humanoid`."""
    default_class: Any = None
    """That of an NPC which names none."""
    classless: Any = None
    """With `true`, such an NPC goes without one."""
    regen: Any = None
    """How many times faster its `hp`, `mana` and `endurance` come back."""
    guild_compatibility: Any = None
    """Under `restricted`, the guilds that it cannot join."""


class WrittenRace(_AsInASpecies):
    """A file in `races/` or `species/`, which becomes a species."""

    name: str = ""
    """What players see. Without it, it is made from the file's name."""
    features: Some[Id] = ()
    """Those that it is born with, for traits that the rules should run."""
    traits: Phrases = ()
    """Phrases for the sheet, which a GM weighs."""
    disadvantages: Phrases = ()
    """The same, for what counts against it."""
    stats: Annotated[dict[Id, int], Field(max_length=30), AfterValidator(_spelt)] = {}
    """Adjustments to a score, a skill, `initiative`, `speed`, `max_hp`, `mana` or `endurance`. Any
    other name goes on the sheet for a GM to use."""
    body: Body = Body()
    """Its build."""
    natural: Natural = Natural()
    """Its hide and weapons."""
    resistances: dict[DamageType, Rate] = {}
    """What damage of each type is multiplied by."""
    misc: Misc = Misc()
    """Its rate of XP."""


def entries_in(document: Any, source: Source) -> Entries | None:
    if not source.holds(document, "races", "species"):
        return None
    race = WrittenRace.model_validate(with_keys(document, "default_class features"))
    race = race.but(
        name=race.name or source.title,
        guild_compatibility=with_keys(race.guild_compatibility, "restricted"),
    )
    features = {f"race.{source.stem}.{n}": each for n, each in enumerate(_features(race), start=1)}
    species = race.model_dump(include=set(_AsInASpecies.model_fields), exclude_none=True) | {
        "name": race.name,
        "size": race.body.size,
        "weight": race.body.weight,
        "scores": {_SCORES[stat]: by for stat, by in race.stats.items() if stat in _SCORES},
        "features": {"1": [*features, *race.features]},
        "xp_rate": race.misc.xp_rate,
        **{pool: race.stats.get(pool, 0) for pool in _POOLS},
    }
    if race.body.slots is not None:
        species["body"] = [slot_of(slot) for slot in race.body.slots]
    return {SPECIES.name: {source.stem: species}, FEATURES.name: features}


def _features(race: WrittenRace) -> Iterator[dict[str, Any]]:
    """One for all that the rules can do, and one for each thing that is left to a GM."""
    modifiers = list(_modifiers(race))
    powers = {key_of(name): _power(attack) for name, attack in race.natural.attacks.items()}
    if modifiers or powers:
        yield {"name": race.name, "modifiers": modifiers, "powers": powers}
    for stat, by in race.stats.items():
        if stat not in (*_SCORES, *_POOLS, *_MODIFIED):
            yield {"name": f"{title(stat)} {by:+}", "note": "A stat for the GM to call on."}
    for phrases, kind in ((race.traits, "trait"), (race.disadvantages, "disadvantage")):
        for phrase in phrases:
            yield {"name": phrase[0].upper() + phrase[1:], "note": f"A {kind} for the GM to weigh."}


def _modifiers(race: WrittenRace) -> Iterator[dict[str, Any]]:
    if race.natural.armor:
        yield {"stat": "ac", "bonus": race.natural.armor}
    for stat, by in race.stats.items():
        if stat in _MODIFIED:
            yield {"stat": _MODIFIED[stat], "bonus": by}
    for kind, times in race.resistances.items():
        yield {"stat": kind, "scale": times} if times else {"stat": kind, "grant": "immunity"}


def _power(attack: NaturalAttack) -> dict[str, Any]:
    hit = {"damage": averaging(attack.damage), "type": attack.type}
    bonus = {} if attack.to_hit is None else {"bonus": attack.to_hit}
    return {
        "activation": "action" if attack.cooldown_ticks else "attack",
        "ability": ["str", "dex"],
        "ops": {"attack": "melee", "hit": hit} | bonus,
        **cooling(attack.cooldown_ticks),
    }
