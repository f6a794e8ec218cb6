"""The parts of a D&D Beyond character that are read."""

from typing import Annotated, Any, Literal

from pydantic import Field

from innkeep_content.importers.characters.common import (
    MOST_ENTRIES,
    Count,
    Label,
    Part,
    Small,
    Title,
    Word,
    many,
)

StatId = Literal[1, 2, 3, 4, 5, 6]
_Most = Field(max_length=MOST_ENTRIES)


class Dice(Part):
    dice_count: Small = 0
    dice_value: Small = 0


class Owned(Part):
    component_type_id: int = 0
    component_id: int = 0

    @property
    def owner(self) -> tuple[int, int]:
        """The key of the feature, feat or option that it comes with."""
        return self.component_type_id, self.component_id


class Modifier(Owned):
    type: Word = ""
    sub_type: Word = ""
    value: Small = 0
    stat_id: StatId | None = None
    dice: Dice | None = None
    restriction: Label = ""
    bonus_types: list[int] = many()
    available_to_multiclass: bool = True


class LimitedUse(Part):
    max_uses: Small = 0
    reset_type: str = ""
    stat_modifier_uses_id: StatId | None = None
    use_proficiency_bonus: bool = False
    operator: int = 1
    proficiency_bonus_operator: int = 1


class Source(Part):
    source_id: int = 0


class Grant(Part):
    name: Label = ""


class Definition(Part):
    entity_type_id: int = 0
    id: int = 0
    name: Title = "Unnamed"
    snippet: str = ""
    description: str = ""
    required_level: Small = 0
    hide_in_sheet: bool = False
    level: Small = 0
    feature_name: Label = ""
    feature_description: str = ""
    granted_feats: list[Grant] = many()

    @property
    def key(self) -> tuple[int, int]:
        """Each kind of thing is numbered apart."""
        return self.entity_type_id, self.id


class Defined(Owned):
    definition: Definition = Definition()


class SpellRules(Part):
    multi_class_spell_slot_divisor: int = 0


class ClassDefinition(Definition):
    hit_dice: Small = 0
    spell_casting_ability_id: StatId | None = None
    spell_prepare_type: int | None = None
    spell_rules: SpellRules = SpellRules()
    sources: list[Source] = many()


class Class(Part):
    id: int = 0
    level: Small
    is_starting_class: bool = False
    definition: ClassDefinition
    subclass_definition: ClassDefinition | None = None
    class_features: list[Defined] = many()

    def has(self, *names: str) -> bool:
        features = (each.definition for each in self.class_features)
        return any(f.name in names and f.required_level <= self.level for f in features)


class ItemDefinition(Definition):
    filter_type: str = ""
    can_equip: bool = True
    can_attune: bool = False
    is_consumable: bool = False
    granted_modifiers: list[Modifier] = many()
    armor_class: Small = 0
    armor_type_id: int = 0
    strength_requirement: Small = 0
    type: Label = ""
    damage: Dice | None = None
    fixed_damage: Small = 0
    damage_type: Label = ""
    attack_type: int = 1
    category_id: int = 0
    is_monk_weapon: bool = False
    range: Small = 5
    long_range: Small | None = None
    properties: list[Definition] = many()


class Item(Part):
    id: int = 0
    definition: ItemDefinition
    quantity: Count = 1
    equipped: bool = False
    is_attuned: bool = False
    limited_use: LimitedUse | None = None

    @property
    def is_in_use(self) -> bool:
        thing = self.definition
        is_used_up = thing.is_consumable or thing.filter_type == "Potion"
        return (self.equipped or not thing.can_equip) and not is_used_up

    @property
    def modifiers(self) -> list[Modifier]:
        """Those that it gives this owner while it is in use."""
        awake = self.is_attuned or not self.definition.can_attune
        return self.definition.granted_modifiers * awake


class CustomItem(Part):
    name: Title = "Unnamed"
    quantity: Count = 1


class Action(Part):
    name: Title = "Unnamed"
    snippet: str = ""
    attack_type_range: int = 0
    is_martial_arts: bool = False
    limited_use: LimitedUse | None = None


class Spell(Defined):
    prepared: bool = False
    always_prepared: bool = False
    limited_use: LimitedUse | None = None


class ClassSpells(Part):
    character_class_id: int = 0
    spells: list[Spell] = many()


class Stat(Part):
    id: StatId
    value: Small | None = None


class Override(Part):
    """Something that the player typed over the sheet."""

    type_id: int = 0
    value: Any = None
    value_id: str = ""


class Replacement(Part):
    affected_class_feature_id: int | None = None


class Speeds(Part):
    normal: dict[str, Small] = {}


class Race(Part):
    full_name: Label = ""
    size_id: int = 4
    weight_speeds: Speeds = Speeds()
    racial_traits: list[Defined] = many()


class Character(Part):
    name: Label = ""
    stats: list[Stat] = Field(min_length=6, max_length=6)
    bonus_stats: list[Stat] = many()
    override_stats: list[Stat] = many()
    base_hit_points: Small
    bonus_hit_points: Small = 0
    override_hit_points: Small = 0
    current_xp: Count = 0
    currencies: dict[str, Count] = {}
    race: Race = Race()
    background: Defined = Defined()
    classes: list[Class] = Field(min_length=1, max_length=20)
    feats: list[Defined] = many()
    inventory: list[Item] = many()
    custom_items: list[CustomItem] = many()
    modifiers: dict[str, Annotated[list[Modifier], _Most]]
    options: dict[str, Annotated[list[Defined], _Most]] = {}
    actions: dict[str, Annotated[list[Action], _Most]] = {}
    spells: dict[str, Annotated[list[Spell], _Most]] = {}
    class_spells: list[ClassSpells] = many()
    character_values: list[Override] = many()
    custom_actions: list[Action] = many()
    custom_proficiencies: list[Action] = many()
    custom_speeds: list[Any] = many()
    custom_defense_adjustments: list[Any] = many()
    optional_class_features: list[Replacement] = many()
    creatures: list[Any] = many()
