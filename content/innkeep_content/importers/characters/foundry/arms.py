"""Weapon attacks, worked out as Foundry does."""

import re

from innkeep_content.importers.characters.common import label
from innkeep_rules.kernel import slug
from innkeep_rules.systems.advancement.arrivals.dossier import Strike
from innkeep_rules.vocabulary import DAMAGE_TYPES

from .facts import Facts, in_feet
from .schema import Item, ToHit

_FORMULA = re.compile(r"([0-9]{1,2}d[0-9]{1,3}|[0-9]{1,3})(?![0-9d])(.*)", re.DOTALL)
_FLAVOR = re.compile(r"\[[^\[\]]*\]")


def strike(item: Item, facts: Facts, training: list[str], *, martial_arts: bool) -> Strike | None:
    data, kind = item.system, item.kind
    formula, damage_type = _damage(item)
    dice = _FORMULA.fullmatch(_FLAVOR.sub("", formula).strip())
    if not dice or damage_type not in DAMAGE_TYPES:
        facts.skipped.append(f"The attack of {item.name} (its damage was not understood)")
        return None
    attacks = [each for each in data.activities if each.type == "attack"]
    if data.damage.parts[1:] or any(each.damage.parts for each in attacks[:1]):
        facts.doubts.append(f"{item.name} has further damage, which only an SRD item deals here.")
    older = ToHit(ability=data.ability, bonus=data.attack_bonus or data.attack.bonus)
    to_hit = attacks[0].attack if attacks else older.model_copy(update={"flat": data.attack.flat})
    ranged = kind.value.endswith("R")
    abilities = _abilities(item, to_hit, facts, martial_arts=martial_arts)
    facts.names["mod"] = mod = max(facts.names.get(f"abilities.{a}.mod", 0) for a in abilities)
    category = next((each for each in ("simple", "martial") if kind.value.startswith(each)), "")
    trained = kind.value == "natural" or not {category, kind.base_item}.isdisjoint(training)
    proficiency = facts.names["prof"] * (
        trained if data.proficient is None else data.proficient > 0
    )
    magic = facts.worked_out(data.magical_bonus, item.name) * item.is_awake
    bonuses = "bonuses.rwak" if ranged else "bonuses.mwak"
    bonus = facts.worked_out(to_hit.bonus, item.name)
    if not to_hit.flat:
        bonus += mod + proficiency + magic + facts.number(f"{bonuses}.attack")
    extra = facts.worked_out(f"0 {dice[2]}", item.name) + magic + facts.number(f"{bonuses}.damage")
    near, far = (
        facts.worked_out(in_feet(each, data.range.units), item.name) * ranged
        for each in (data.range.value, data.range.long)
    )
    return Strike(
        bonus=bonus,
        dice=dice[1],
        extra=extra,
        type=damage_type,
        ranged=ranged,
        range=near or (10 if "rch" in data.properties else 5),
        long_range=far or None,
    )


def _abilities(item: Item, to_hit: ToHit, facts: Facts, *, martial_arts: bool) -> list[str]:
    """Those of which it uses the best."""
    if chosen := to_hit.abilities or [to_hit.ability] * bool(to_hit.ability):
        casting = facts.word("attributes.spellcasting")
        return [casting if each == "spellcasting" else each for each in chosen]
    kind, properties = item.kind.value, item.system.properties
    for_monks = kind == "simpleM" or (kind == "martialM" and "lgt" in properties)
    if "fin" in properties or (martial_arts and for_monks):
        return ["str", "dex"]
    return ["dex" if kind.endswith("R") else "str"]


def _damage(item: Item) -> tuple[str, str]:
    """Since dnd5e 4 the ability modifier goes without saying."""
    base = item.system.damage.base
    match item.system.damage.parts:
        case [[str(formula), str(kind)], *_]:
            return formula, kind
    formula = base.custom.formula if base.custom.enabled else f"{base.number}d{base.denomination}"
    if not base.custom.enabled and not (base.number and base.denomination):
        formula = ""
    elif "d" in formula and "@mod" not in formula:
        formula += " + @mod"
    if base.bonus and not base.custom.enabled:
        formula = f"{formula} + {base.bonus}".removeprefix(" + ")
    return formula, slug(label(next(iter(base.types), "")))
