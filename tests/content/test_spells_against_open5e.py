"""Every spell against an independent transcription, where one lies beside the checkout."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from innkeep_content import built_in_rules
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems.effects import EFFECTS
from innkeep_rules.systems.magic import SPELLS
from innkeep_rules.vocabulary import expression, filled, ops, parts_of

OPEN5E = Path(__file__).parents[3] / "shared" / "data" / "open5e" / "srd-2024" / "Spell.json"
CATALOGUE = built_in_rules().catalogue
PRINTED = {key: spell for key, spell in CATALOGUE[SPELLS].items() if spell.page}
FEET = {"feet": 1, "miles": 5280}

# Where Open5e differs from the SRD's text, and what the text says.
NOT_DAMAGE_DICE = (
    "bane bless blink confusion control-weather freedom-of-movement guidance heroes-feast "
    "prismatic-spray ray-of-enfeeblement reincarnate time-stop"
)
DEALS_NO_DAMAGE = (
    "aura-of-life freedom-of-movement gaseous-form heroes-feast mind-blank protection-from-poison "
    "silence stoneskin wall-of-stone wind-walk"
)
FORCES_NO_SAVE = "beacon-of-hope freedom-of-movement gaseous-form haste"
CORRECTIONS = {
    "damage_roll": dict.fromkeys(NOT_DAMAGE_DICE.split(), "") | {"teleport": "3d10"},
    "damage_types": {key: [] for key in DEALS_NO_DAMAGE.split()}
    | {"prismatic-wall": ["acid", "cold", "fire", "lightning", "poison"], "wall-of-ice": ["cold"]},
    "saving_throw_ability": dict.fromkeys(FORCES_NO_SAVE.split(), "")
    | {
        "arcane-hand": "strength",
        "conjure-animals": "dexterity",
        "conjure-celestial": "dexterity",
        "control-water": "strength",
        "dispel-evil-and-good": "charisma",
        "glyph-of-warding": "dexterity",
        "holy-aura": "constitution",
        "symbol": "constitution",
    },
}

# What the text has and the entry's note leaves to the table.
BY_HAND = {
    "etherealness": {"damage_types"},
    "magic-circle": {"saving_throw_ability"},
    "wall-of-stone": {"saving_throw_ability"},
    "web": {"damage_roll", "damage_types"},
    "wish": {"damage_roll", "damage_types"},
}

pytestmark = pytest.mark.skipif(
    not OPEN5E.is_file(), reason="Open5e's data is not in ../shared/data/open5e"
)


@cache
def theirs():
    rows = [row["fields"] for row in json.loads(OPEN5E.read_text(encoding="utf-8"))]
    return {re.sub(r"\W+", "-", re.sub("['’]", "", row["name"].lower())): row for row in rows}


def steps_of(entry, seen):
    """Its parts, and those of the spell effects that it applies by id."""
    for part in parts_of(entry):
        yield part
        if isinstance(part, ops.Apply) and isinstance(part.apply, str) and part.apply not in seen:
            seen.add(part.apply)
            yield from steps_of(CATALOGUE[EFFECTS][part.apply], seen)


def dice_in(formula):
    return re.findall(r"\d+d\d+", formula)


def differences(key):
    """Open5e's value for each field in which it differs from ours."""
    corrected = {field: said[key] for field, said in CORRECTIONS.items() if key in said}
    spell, row = CATALOGUE[SPELLS][key], theirs()[key] | corrected
    steps = list(steps_of(spell, set()))
    saves = {ABILITIES[a] for step in steps if isinstance(step, ops.Save) for a in step.save}
    blows = [(step.damage, step.type) for step in steps if isinstance(step, ops.Damage)]
    blows += [(step.add, step.type) for step in steps if isinstance(step, ops.Amend)]
    blows += [(step.heal, None) for step in steps if isinstance(step, ops.Heal)]
    if any(formula == "total" for formula, _ in blows):
        blows += [(step.roll, None) for step in steps if isinstance(step, ops.Roll)]
    lowest = {"slot": spell.level, "tier": 1}
    amount = next((s.amount for s in steps if isinstance(s, ops.Apply) and s.amount), "0")
    lowest["amount"] = expression(amount, lambda name: lowest.get(name, 0)).constant or 0
    dice = {d for text, _ in blows for d in dice_in(filled(text, lambda n: lowest.get(n, 0)))}
    reach = row["range"] * FEET.get(row["range_unit"], 1)
    agrees = {
        "level": spell.level == row["level"],
        "classes": {f"srd-2024_{name}" for name in spell.classes} == set(row["classes"]),
        "concentration": spell.concentration == row["concentration"],
        "ritual": spell.ritual == row["ritual"],
        "verbal": ("verbal" in spell.tags) == row["verbal"],
        "somatic": ("somatic" in spell.tags) == row["somatic"],
        # A spell on oneself has the range of its area, or of what it grants.
        "range": spell.range == (reach or 5) or row["range_text"] in ("Self", "Sight", "Unlimited"),
        "saving_throw_ability": row["saving_throw_ability"] in (saves or {""}),
        "damage_roll": set(dice_in(row["damage_roll"])) <= dice,
        "damage_types": set(row["damage_types"]) <= {*spell.choices, *(k for _, k in blows)},
    }
    return {field: row[field] for field, same in agrees.items() if not same}


def test_all_339_spells_are_there():
    assert PRINTED.keys() == theirs().keys()
    assert len(PRINTED) == 339


def test_every_spell_agrees_with_open5e():
    found = {key: set(fields) for key in PRINTED if (fields := differences(key))}
    assert found == BY_HAND


def test_what_is_left_to_the_table_has_a_note():
    assert [key for key in BY_HAND if not CATALOGUE[SPELLS][key].note] == []
