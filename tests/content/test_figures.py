"""The packs' figures against an independent transcription, where one lies beside the checkout."""

import json
from functools import cache
from pathlib import Path

import pytest

from innkeep_content import built_in_rules
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems.creatures import MONSTERS
from innkeep_rules.vocabulary import SKILLS, ops

OPEN5E = Path(__file__).parents[3] / "shared" / "data" / "open5e" / "srd-2024"
BLOCKS = built_in_rules().catalogue[MONSTERS]

pytestmark = pytest.mark.skipif(
    not OPEN5E.is_dir(), reason="Open5e's data is not in ../shared/data/open5e"
)


@cache
def rows(name):
    listed = json.loads((OPEN5E / f"{name}.json").read_text(encoding="utf-8"))
    return {row["pk"].removeprefix("srd-2024_"): row["fields"] for row in listed}


@pytest.mark.parametrize("key", BLOCKS)
def test_a_monsters_sheet_agrees_with_open5e(table, key):
    theirs, block = rows("Creature")[key], BLOCKS[key]
    sheet = table[table.monster(block.name)]
    ours = {
        "armor_class": sheet.armor_class.value,
        "hit_points": sheet.health.max,
        "walk": sheet.speed.value,
        "initiative_bonus": sheet.initiative,
        "passive_perception": sheet.passive_perception,
        "type": block.type,
        "challenge_rating": f"{block.cr:.3f}",
    }
    for line in sheet.abilities:
        ours[f"ability_score_{ABILITIES[line.ability]}"] = line.score.value
        ours[f"saving_throw_{ABILITIES[line.ability]}"] = line.save
    for skill in SKILLS:
        ours[f"skill_bonus_{skill.replace('-', '_')}"] = dict(sheet.skills).get(skill)
    assert ours == {field: theirs[field] for field in ours}
    assert set(block.immunities) == {*theirs["damage_immunities"], *theirs["condition_immunities"]}
    # Open5e leaves out the Skeleton's vulnerability, which SRD p325 gives.
    omitted = ["bludgeoning"] * (key == "skeleton")
    assert set(block.vulnerabilities) == {*theirs["damage_vulnerabilities"], *omitted}


@pytest.mark.parametrize("key", BLOCKS)
def test_a_monsters_attacks_agree_with_open5es_prose(key):
    attacks = {
        name: power.ops[0]
        for name, power in BLOCKS[key].powers.items()
        if power.activation == "attack"
    }
    assert attacks
    for name, attack in attacks.items():
        prose = rows("CreatureAction")[f"{key}_{name.removesuffix('-thrown')}"]["desc"]
        assert f"+{attack.bonus}," in prose
        for step in attack.hit:
            if isinstance(step, ops.Damage):
                assert f"({step.damage}) {(step.type or '').title()}" in prose
