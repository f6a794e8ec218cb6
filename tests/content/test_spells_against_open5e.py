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
from innkeep_rules.vocabulary import filled, ops, parts_of

OPEN5E = Path(__file__).parents[3] / "shared" / "data" / "open5e" / "srd-2024" / "Spell.json"
CATALOGUE = built_in_rules().catalogue
FEET = {"feet": 1, "miles": 5280}

# What the SRD's text says where Open5e differs from it.
CORRECTIONS = {
    # These dice change a roll or decide an outcome, and are not damage.
    "bane": {"damage_roll": ""},
    "bless": {"damage_roll": ""},
    "blink": {"damage_roll": ""},
    "guidance": {"damage_roll": ""},
    "ray-of-enfeeblement": {"damage_roll": ""},
    # These give Advantage on the save, or guard against the damage.
    "beacon-of-hope": {"saving_throw_ability": ""},
    "conjure-animals": {"saving_throw_ability": "dexterity"},
    "gaseous-form": {"saving_throw_ability": "", "damage_types": []},
    "haste": {"saving_throw_ability": ""},
    "protection-from-poison": {"damage_types": []},
    "silence": {"damage_types": []},
    # Open5e leaves the save out.
    "glyph-of-warding": {"saving_throw_ability": "dexterity"},
}

# What the text has and the entry's note leaves to the table.
BY_HAND = {
    "magic-circle": {"saving_throw_ability"},
    "spirit-guardians": {"damage_types"},
    "web": {"damage_roll", "damage_types"},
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
    spell, row = CATALOGUE[SPELLS][key], theirs()[key] | CORRECTIONS.get(key, {})
    steps = list(steps_of(spell, set()))
    saves = {ABILITIES[a] for step in steps if isinstance(step, ops.Save) for a in step.save}
    blows = [(step.damage, step.type) for step in steps if isinstance(step, ops.Damage)]
    blows += [(step.add, step.type) for step in steps if isinstance(step, ops.Amend)]
    blows += [(step.heal, None) for step in steps if isinstance(step, ops.Heal)]
    lowest = {"slot": spell.level}
    dice = {d for text, _ in blows for d in dice_in(filled(text, lambda n: lowest.get(n, 1)))}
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
        "damage_types": set(row["damage_types"]) <= {kind for _, kind in blows},
    }
    return {field: row[field] for field, same in agrees.items() if not same}


def test_every_spell_agrees_with_open5e():
    found = {key: set(fields) for key in CATALOGUE[SPELLS] if (fields := differences(key))}
    assert found == BY_HAND


def test_what_is_left_to_the_table_has_a_note():
    assert [key for key in BY_HAND if not CATALOGUE[SPELLS][key].note] == []
