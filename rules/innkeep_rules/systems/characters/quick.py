"""/char quick: a character built elsewhere, from its final numbers."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from pydantic import Field, ValidationError

from innkeep_rules.dice import parse
from innkeep_rules.kernel import (
    Catalogue,
    Intent,
    Names,
    Refused,
    Turn,
    choose,
    per_catalogue,
    slug,
)
from innkeep_rules.rulesets import d20
from innkeep_rules.systems import inventory
from innkeep_rules.systems.creatures import CLASSES, open_classes
from innkeep_rules.systems.magic import SPELLS
from innkeep_rules.systems.stats import FEATURES
from innkeep_rules.vocabulary import DAMAGE_TYPES, SKILLS, Pool, Power, StatBlock, ops, title

from .homemade import counter, fixed_attack
from .making import ANY_TIME, make, system

_CLASS = re.compile(r"(\D+?) ?(\d{1,2})?")
_ATTACK = re.compile(
    r"(?P<name>.+?):? (?P<bonus>[-+]\d{1,2}) (?P<dice>[\dd][\dd +-]*?) ?(?P<type>[a-z]{3,})"
    r"(?: (?P<near>\d{1,3})(?:/(?P<far>\d{1,4}))?(?: ?ft\.?)?)?",
    re.IGNORECASE,
)
_COUNTER = re.compile(r"(?P<name>.+?):? (?P<max>\d{1,3})(?: ?(?:/|per) ?(?P<back>.+))?")


class MakeQuick(Intent):
    """Lists are parted by commas, as they are typed."""

    policy = ANY_TIME

    name: str
    classes: str
    hp: int = Field(ge=1, le=9999)
    scores: str = "10 10 10 10 10 10"
    ac: int | None = Field(default=None, ge=1, le=40)
    speed: int = Field(default=30, ge=0, le=500)
    saves: str = ""
    skills: str = ""
    expertise: str = ""
    spells: str = ""
    slots: str = ""
    features: str = ""
    attacks: str = ""
    counters: str = ""
    gear: str = ""
    masteries: str = ""


@system.handles
def make_quick(turn: Turn, intent: MakeQuick) -> None:
    catalogue, classes = turn.catalogue, _classes(turn, intent.classes)
    if intent.masteries and not d20.edition(catalogue.ruleset).has_masteries:
        raise Refused(f"{catalogue.ruleset.title} has no weapon mastery. Leave out masteries.")
    skills = {title(skill): skill for skill in SKILLS}
    abilities = {name: short for short, name in d20.ABILITIES.items()}
    attacks = dict(map(_attack, _listed(intent.attacks)))
    counters = dict(map(_counter, _listed(intent.counters)))
    gear = Counter[str]()
    for name, count in inventory.listed(intent.gear.replace(";", ",")):
        gear[inventory.item_named(turn, name, count)] += count
    block = StatBlock(
        scores=_scores(turn, intent.scores),
        proficiency=d20.proficiency_at(sum(classes.values())),
        classes=classes,
        hp=intent.hp,
        ac=intent.ac,
        speed=intent.speed,
        saves=_ids(intent.saves, abilities, "ability")
        or catalogue[CLASSES][next(iter(classes))].saves,
        skills=_ids(intent.skills, skills, "skill"),
        expertise=_ids(intent.expertise, skills, "skill"),
        spells=_ids(intent.spells, catalogue.names(SPELLS), "spell"),
        slots=_slots(intent.slots),
        features=_ids(intent.features, offered_features(catalogue), "feature"),
        masteries=_masteries(catalogue, intent.masteries),
        powers=attacks | counters,
        gear=gear,
    )
    make(turn, intent.name, block)


@per_catalogue
def offered_features(catalogue: Catalogue) -> Names[str]:
    features, names = catalogue[FEATURES], catalogue.names(FEATURES)
    return Names((name, key) for name, key in names.items() if not features[key].managed)


def _listed(typed: str, marks: str = ",;") -> list[str]:
    parts = re.split(f"[{marks}]", typed.replace("−", "-"))
    return [" ".join(part.split()) for part in parts if part.strip()]


def _ids(typed: str, options: Mapping[str, Any], what: str) -> list[Any]:
    return list(dict.fromkeys(choose(part, options, what) for part in _listed(typed)))


def _masteries(catalogue: Catalogue, typed: str) -> list[str]:
    """A magic weapon stands for the plain one that it is."""
    kinds = []
    for key in _ids(typed, catalogue.names(inventory.ITEMS), "weapon"):
        if not (item := catalogue[inventory.ITEMS][key]).weapon:
            raise Refused(f"{item.name} is not a weapon. Leave it out of masteries.")
        kinds.append(item.weapon.kind)
    return list(dict.fromkeys(kinds))


def _classes(turn: Turn, typed: str) -> dict[str, int]:
    classes: dict[str, int] = {}
    for part in _listed(typed, ",;/"):
        if not (match := _CLASS.fullmatch(part)) or match[2] in ("0", "00"):
            raise Refused(f"“{part}” is not a class and level. Try: Fighter 4 / Wizard 1.")
        key = choose(match[1], open_classes(turn.catalogue), "class")
        classes[key] = classes.get(key, 0) + int(match[2] or 1)
    if not 1 <= sum(classes.values()) <= 20:
        raise Refused("A character has 1 to 20 levels in all. Try: Fighter 4 / Wizard 1.")
    return classes


def _numbers(typed: str) -> list[int] | None:
    parts = _listed(typed, r",;/\s")
    return [int(p) for p in parts] if all(re.fullmatch("[0-9]{1,3}", p) for p in parts) else None


def _scores(turn: Turn, typed: str) -> tuple[int, ...]:
    try:
        source: d20.Source = turn.catalogue.ruleset.validate({"scores": _numbers(typed)})
    except ValueError:
        raise Refused(
            "Give six scores from 1 to 30 in the order Str, Dex, Con, Int, Wis, Cha, "
            "such as: 16 14 13 10 12 8."
        ) from None
    return source.scores


def _slots(typed: str) -> list[int] | None:
    slots = _numbers(typed)
    if slots is None or len(slots) > 9:
        raise Refused("Give spell slots as counts from level 1 up, such as: 4/3/2.")
    return slots or None


def _attack(part: str) -> tuple[str, Power]:
    match = _ATTACK.fullmatch(part)
    if not match or len(match["name"]) > 40:
        raise Refused(
            f"“{part}” is not an attack. Try: Claws +5 1d6+3 slashing, "
            "or with a range: Old Bow +7 1d8+4 piercing 150/600."
        )
    kind = choose(match["type"], {each: each for each in DAMAGE_TYPES}, "damage type")
    name, near, far = match["name"], int(match["near"] or 5), int(match["far"] or 0) or None
    damage = ops.Damage(damage=str(parse(match["dice"])), type=kind)
    ranged = near > 15 or far is not None
    attack = fixed_attack(name, int(match["bonus"]), damage, ranged=ranged, near=near, far=far)
    return slug(name), attack


def _counter(part: str) -> tuple[str, Power]:
    wrong = Refused(f"“{part}” is not a counter. Try: Focus 5/short, Luck 3/long or Horn 1/10m.")
    if not (match := _COUNTER.fullmatch(part)) or len(match["name"]) > 40:
        raise wrong
    back = (match["back"] or "long").casefold().removesuffix(" rest").replace("day", "long")
    rule = {"recovers" if back in ("short", "long", "never", "turn") else "cooldown": back}
    try:
        uses = Pool.model_validate({"max": match["max"], **rule})
    except ValidationError:
        raise wrong from None
    return slug(match["name"]), counter(match["name"], uses)
