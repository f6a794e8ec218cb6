"""`spells/NAME.toml`: a guild's spell, as a cantrip that costs mana or endurance."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from innkeep_content.importers.sources import Entries, Source, key_of
from innkeep_rules.kernel import Model
from innkeep_rules.systems.magic import SPELLS
from innkeep_rules.vocabulary import TICK, DamageType, averaging, title

Amount = Annotated[int, Field(ge=0, le=500)]
Cooldown = Annotated[int, Field(ge=0, le=28_800)]

_HARMS = {"poison": "poison", "burn": "fire", "bleed": "slashing"}
_SHIFTS = {
    "strengthen": (["attack", "damage"], 1),
    "weaken": (["attack", "damage"], -1),
    "protect": (["ac"], 1),
    "expose": (["ac"], -1),
}


class WrittenSpell(Model):
    """A file in `spells/`, which becomes a spell for a guild to teach."""

    name: str = ""
    """What players see. Without it, it is made from the file's name."""
    description: str = ""
    """Words to show with it."""
    spell_type: Literal["offensive", "debuff", "heal", "buff"]
    """The first two are for an enemy, and the others for the caster or a friend."""
    quick: bool = False
    """It takes a Bonus Action, so the caster also attacks."""
    damage: Amount = 0
    """An average, which never misses."""
    damage_type: DamageType = "force"
    """Its damage type."""
    heal: Amount = 0
    """Hit Points. A spell for an enemy gives them to its caster."""
    cost_mana: Amount = 0
    """The mana that it spends."""
    cost_endurance: Amount = 0
    """The endurance that it spends."""
    cooldown_ticks: Cooldown = 0
    """The wait between castings."""
    min_guild_level: int = Field(default=1, ge=1, le=100)
    """The level at which any guild that lists it teaches it."""
    effect: str = ""
    """`poison`, `burn`, `bleed` or `regen` on each tick; `strengthen` or `weaken` for attack rolls
    and their damage; `protect` or `expose` for AC; or any effect, such as `effect:stunned`."""
    effect_duration: int = Field(default=3, ge=1, le=200)
    """In ticks."""
    effect_magnitude: int = Field(default=1, ge=1, le=100)
    """Its strength. An effect that is named by its id knows it as `amount`."""

    @property
    def is_hostile(self) -> bool:
        return self.spell_type in ("offensive", "debuff")

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.damage or self.heal or self.effect):
            raise ValueError("A spell needs a damage, a heal or an effect")
        if self.damage and not self.is_hostile:
            raise ValueError('A spell with a damage has spell_type = "offensive"')
        return self


def cooling(ticks: int) -> dict[str, Any]:
    """The fields of a power that has to wait so long between uses."""
    return {"uses": {"cooldown": f"{ticks * TICK}s"}} if ticks else {}


def entries_in(document: Any, source: Source) -> Entries | None:
    if not source.holds(document, "spells"):
        return None
    spell = WrittenSpell.model_validate(document)
    costs = {"mana": spell.cost_mana, "endurance": spell.cost_endurance}
    power = {
        "name": spell.name or source.title,
        "description": spell.description,
        "level": 0,
        "guild_level": spell.min_guild_level,
        "tags": "guild",
        "activation": "bonus" if spell.quick else "action",
        "ability": ["int", "wis", "cha"],
        "target": "enemy" if spell.is_hostile else "ally",
        "range": 30,
        "cost": {pool: amount for pool, amount in costs.items() if amount},
        "ops": list(_ops(spell)),
    }
    return {SPELLS.name: {source.stem: power | cooling(spell.cooldown_ticks)}}


def _ops(spell: WrittenSpell) -> Iterator[dict[str, Any]]:
    if spell.damage:
        yield {"damage": averaging(spell.damage), "type": spell.damage_type}
    if spell.heal:
        yield {"heal": spell.heal, "to": "self" if spell.is_hostile else "target"}
    if spell.effect:
        yield {
            "apply": _status(key_of(spell.effect), spell.effect_magnitude),
            "amount": spell.effect_magnitude,
            "duration": f"{spell.effect_duration * TICK}s",
        }


def _status(word: str, magnitude: int) -> str | dict[str, Any]:
    """A word that is not one of the plain statuses names an effect."""
    does: dict[str, Any]
    if word in _HARMS:
        does = {"triggers": {"on": "tick", "ops": {"damage": magnitude, "type": _HARMS[word]}}}
    elif word == "regen":
        does = {"triggers": {"on": "tick", "ops": {"heal": magnitude}}}
    elif word in _SHIFTS:
        stats, sign = _SHIFTS[word]
        does = {"modifiers": {"stat": stats, "bonus": sign * magnitude}}
    else:
        return word
    return {"name": title(word), **does}
