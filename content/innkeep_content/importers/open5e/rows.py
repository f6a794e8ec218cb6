"""The fields that are read from each kind of row.

Open5e's rows of attacks, and its columns for a spell's rolls, are often wrong, and are not here.
"""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.vocabulary.terms import CreatureType, DamageType, School, Size

LONGEST_PROSE = 30_000

_RENAMED = {
    "challenge_rating_decimal": "challenge_rating",
    "form_condition": "limited_to_form",
    "legendary_cost": "legendary_action_cost",
    "ruleset": "gamesystem",
}
"""What earlier copies of the data call some fields."""
_LOWER = BeforeValidator(lambda word: word.lower() if isinstance(word, str) else word)
Prose = Annotated[str, Field(max_length=LONGEST_PROSE)]
Words = Annotated[str, Field(max_length=500)]
Name = Annotated[str, Field(max_length=200, pattern=r"\w")]
Bonus = Annotated[int, Field(ge=-99, le=99)]
Amount = Annotated[int, Field(ge=0, le=10**6)]
Price = Annotated[float, Field(ge=0, le=10**9)]


def _rated(rating: float) -> float:
    if rating not in (0.125, 0.25, 0.5, *range(31)):
        raise ValueError("A challenge rating is 0.125, 0.25, 0.5 or a whole number up to 30")
    return rating


class Row(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _filled_in(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        return {_RENAMED.get(k, k): value for k, value in fields.items() if value not in (None, "")}


class Document(Row):
    name: Name
    author: Words = ""
    publisher: Words = ""
    permalink: Words = ""
    licenses: list[Name] = Field(default=[], max_length=5)
    gamesystem: Name


class Listed(Row):
    """A row that becomes an entry."""

    name: Name
    document: str


class Creature(Listed):
    size: Annotated[Size, _LOWER]
    type: Annotated[CreatureType, _LOWER]
    alignment: Words = ""
    armor_class: int
    hit_points: int
    challenge_rating: Annotated[float, AfterValidator(_rated)]
    experience_points_integer: Amount | None = None
    initiative_bonus: Bonus | None = None
    ability_score_strength: Bonus
    ability_score_dexterity: Bonus
    ability_score_constitution: Bonus
    ability_score_intelligence: Bonus
    ability_score_wisdom: Bonus
    ability_score_charisma: Bonus
    saving_throw: dict[str, Bonus]
    skill_bonus: dict[str, Bonus]
    walk: Amount = 0
    burrow: Amount = 0
    climb: Amount = 0
    fly: Amount = 0
    swim: Amount = 0
    hover: bool = False
    blindsight_range: Amount = 0
    darkvision_range: Amount = 0
    tremorsense_range: Amount = 0
    truesight_range: Amount = 0
    languages_desc: Words = ""
    damage_resistances: list[Words] = []
    damage_resistances_display: Words = ""
    damage_vulnerabilities: list[Words] = []
    damage_vulnerabilities_display: Words = ""
    damage_immunities: list[Words] = []
    damage_immunities_display: Words = ""
    nonmagical_attack_resistance: bool = False
    nonmagical_attack_immunity: bool = False
    condition_immunities: list[Words] = []
    condition_immunities_display: Words = ""

    @model_validator(mode="before")
    @classmethod
    def _with_bonuses_gathered(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        return fields | {
            kind: {
                key.removeprefix(f"{kind}_"): bonus
                for key, bonus in fields.items()
                if key.startswith(f"{kind}_") and bonus not in (None, "")
            }
            for kind in ("saving_throw", "skill_bonus")
        }

    @property
    def scores(self) -> list[int]:
        return [getattr(self, f"ability_score_{name}") for name in ABILITIES.values()]


class Part(Row):
    """A row that belongs to another."""

    parent: str


class CreatureTrait(Part):
    name: Name
    desc: Prose = ""


class CreatureAction(CreatureTrait):
    action_type: Annotated[
        Literal["action", "bonus_action", "reaction", "legendary_action", "lair_action"], _LOWER
    ] = "action"
    order_in_statblock: int = 0
    uses_type: Annotated[Words, _LOWER] = ""
    uses_param: Amount = 0
    legendary_action_cost: Amount = 1
    limited_to_form: Words = ""


class Spell(Listed):
    desc: Prose = ""
    higher_level: Prose = ""
    level: int = Field(ge=0, le=9)
    school: Annotated[School, _LOWER]
    classes: list[Name] = []
    casting_time: Annotated[Words, _LOWER]
    reaction_condition: Words = ""
    range_text: Annotated[Words, _LOWER]
    duration: Annotated[Words, _LOWER]
    concentration: bool = False
    ritual: bool = False
    verbal: bool = False
    somatic: bool = False
    material_specified: Prose = ""
    material_consumed: bool = False


class Item(Listed):
    desc: Prose = ""
    category: Annotated[Words, _LOWER] = "item"
    rarity: Words = ""
    cost: Price = 0
    weight: Price = 0
    requires_attunement: bool = False
    attunement_detail: Words = ""
    weapon: str = ""
    armor: str = ""


class Weapon(Row):
    name: Name
    damage_dice: Words
    damage_type: Annotated[DamageType, _LOWER]
    is_simple: bool
    range: Amount = 0
    long_range: Amount = 0


class WeaponPropertyAssignment(Part):
    parent: str = Field(alias="weapon")
    property: Words
    detail: Words = ""


class Armor(Row):
    name: Name
    ac_base: Amount
    ac_add_dexmod: bool = False
    ac_cap_dexmod: Amount | None = None
    strength_score_required: Amount = 0
    grants_stealth_disadvantage: bool = False
