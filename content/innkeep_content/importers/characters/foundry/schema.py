"""The parts of an actor that are read, in the shapes of dnd5e 2 to 6."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from innkeep_content.importers.characters.common import Count, Label, Part, Small, Title, Word, many
from innkeep_rules.kernel import slug

GEAR = ("weapon", "equipment", "consumable", "tool", "loot", "container", "backpack")
MODES = ("custom", "multiply", "add", "downgrade", "upgrade", "override")
"""By the numbers that older versions give them, which is the order in which they apply."""

Listed = BeforeValidator(lambda value: list(value.values()) if isinstance(value, dict) else value)
Flags = BeforeValidator(
    lambda value: [key for key in value if value[key]] if isinstance(value, dict) else value
)


class Conditional(Part):
    conditions: object = ""


class Change(Conditional):
    key: Label = ""
    mode: int = 2
    type: str = ""
    value: str | bool | list[Any] | dict[str, Any] = ""

    @property
    def how(self) -> str:
        return self.type or dict(enumerate(MODES)).get(self.mode, "")


class Changes(Conditional):
    changes: list[Change] = many()


class Lasting(Part):
    seconds: float = 0
    rounds: float = 0
    turns: float = 0
    value: float = 0


class Effect(Changes):
    name: Label = ""
    type: str = ""
    disabled: bool = False
    transfer: bool = False
    origin: str = ""
    duration: Lasting = Lasting()
    statuses: list[str] = many()
    system: Changes = Changes()

    @property
    def every_change(self) -> list[Change]:
        return self.changes + self.system.changes

    @property
    def is_passing(self) -> bool:
        return bool(self.statuses) or any(vars(self.duration).values())

    @property
    def is_conditional(self) -> bool:
        parts = (self.system, *self.every_change)
        return any(str(each.conditions) not in ("", "{}", "[]") for each in parts)


class Scale(Part):
    identifier: str = ""
    scale: dict[int, dict[str, Any]] = {}


class Advancement(Part):
    type: str = ""
    title: str = ""
    configuration: Scale = Scale()
    value: dict[str, Any] = {}


class Recovery(Part):
    period: str = ""
    type: str = "recoverAll"


class Uses(Part):
    max: str = ""
    per: str = ""
    recovery: list[Recovery] | str = ""
    auto_destroy: bool = False


class Custom(Part):
    enabled: bool = False
    formula: str = ""


class Dice(Part):
    number: Small = 0
    denomination: Small = 0
    bonus: str = ""
    types: list[str] = many()
    custom: Custom = Custom()


class Damage(Part):
    base: Dice = Dice()
    parts: list[Any] = many()


class ToHit(Part):
    ability: str = ""
    abilities: list[str] = many()
    bonus: str = ""
    flat: bool = False


class Activity(Part):
    type: str = ""
    attack: ToHit = ToHit()
    damage: Damage = Damage()
    uses: Uses = Uses()


class Kind(Part):
    value: str = ""
    base_item: str = ""


class Armor(Part):
    type: str = ""
    value: Small = 0
    dex: Small | None = None
    magical_bonus: str = ""


class Reach(Part):
    value: str = ""
    long: str = ""
    units: str = ""


class Casting(Part):
    progression: str = ""
    ability: str = ""


class Preparation(Part):
    mode: str = ""
    prepared: bool = False


class Text(Part):
    value: str = ""


class Book(Part):
    rules: str = ""


class HitDice(Part):
    denomination: str = ""


class ItemData(Part):
    description: Text = Text()
    source: Book | str = ""
    identifier: str = ""
    type: Kind | str = ""
    uses: Uses = Uses()
    activities: Annotated[list[Activity], Listed] = many()
    advancement: Annotated[list[Advancement], Listed] = many()

    levels: Small = 1
    hit_dice: str = ""
    hd: HitDice = HitDice()
    class_identifier: str = ""
    spellcasting: Casting = Casting()
    movement: dict[str, Any] = {}
    senses: dict[str, Any] = {}

    level: Small = 0
    preparation: Preparation = Preparation()
    method: str = ""
    prepared: Small = 0

    quantity: Count = 1
    currency: dict[str, Count] = {}
    equipped: bool = False
    attuned: bool = False
    attunement: str = ""
    armor: Armor = Armor()
    strength: Small = 0
    weapon_type: str = ""
    base_item: str = ""
    properties: Annotated[list[str], Flags] = many()
    proficient: float | None = None
    ability: str = ""
    attack_bonus: str = ""
    attack: ToHit = ToHit()
    magical_bonus: str = ""
    damage: Damage = Damage()
    range: Reach = Reach()


class Item(Part):
    id: str = Field(default="", alias="_id")
    name: Title = "Unnamed"
    type: Word = ""
    system: ItemData = ItemData()
    effects: list[Effect] = many()

    @property
    def identifier(self) -> str:
        return self.system.identifier or slug(self.name)

    @property
    def kind(self) -> Kind:
        data = self.system
        if isinstance(data.type, Kind):
            return data.type
        return Kind(value=data.weapon_type or data.armor.type, baseItem=data.base_item)

    @property
    def is_attuned(self) -> bool:
        return self.system.attuned or self.system.attunement == "2"

    @property
    def is_awake(self) -> bool:
        """Whether its magic works for this owner."""
        return self.is_attuned or self.system.attunement not in ("required", "1")


class Actor(Part):
    name: Label = ""
    system: dict[str, Any]
    flags: dict[str, Any] = {}
    items: list[Item] = many()
    effects: list[Effect] = many()

    def having(self, *types: str) -> list[Item]:
        return [item for item in self.items if item.type in types]
