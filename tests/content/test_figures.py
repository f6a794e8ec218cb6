"""The monsters' figures against another transcription, where one lies beside the checkout."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from innkeep_content import built_in_rules
from innkeep_content.importers.stat_blocks.draft import id_of
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems.creatures import MONSTERS
from innkeep_rules.vocabulary import SKILLS, ops, parts_of
from tests.table import Table

OPEN5E = Path(__file__).parents[3] / "shared" / "data" / "open5e" / "srd-2024"
BLOCKS = built_in_rules().catalogue[MONSTERS]

pytestmark = pytest.mark.skipif(
    not OPEN5E.is_dir(), reason="Open5e's data is not in ../shared/data/open5e"
)

SETTLED = {
    "mastiff": {"saving_throw_wisdom": 3},
    "octopus": {
        "ability_score_constitution": 11,
        "saving_throw_constitution": 0,
        "ability_score_charisma": 4,
    },
    "panther": {"skill_bonus_stealth": 7},
    "swarm-of-rats": {"saving_throw_dexterity": 2},
}
"""Where Open5e differs from the SRD's text, what the text gives."""

GAPS = """
    air-elemental awakened-shrub awakened-tree black-pudding chain-devil clay-golem cloaker
    cockatrice couatl death-dog deva doppelganger dust-mephit earth-elemental ettin
    fire-elemental ghost gibbering-mouther gorgon gray-ooze half-dragon horned-devil hydra
    ice-mephit invisible-stalker knight magma-mephit minotaur-skeleton mummy mummy-lord
    night-hag ochre-jelly planetar rakshasa salamander shadow shrieker-fungus skeleton specter
    swarm-of-bats swarm-of-crawling-claws swarm-of-insects swarm-of-piranhas swarm-of-rats
    swarm-of-ravens swarm-of-venomous-snakes tarrasque treant vampire-familiar violet-fungus
    warhorse-skeleton will-o-wisp wraith
"""
"""Open5e leaves out some of the defences that the SRD's text gives these."""

OTHER_DICE = {"awakened-tree.slam": "3d6 + 4", "axe-beak.beak": "1d8 + 2"}
"""Where Open5e's damage differs from the SRD's text, what the text gives."""

WORKED_OUT = {
    "blood-hawk.beak", "chimera.bite", "goat.ram", "half-dragon.claw", "half-dragon.dragons-breath",
    "mimic.bite", "sea-hag.death-glare", "swarm-of-crawling-claws.swarm-of-grasping-hands",
    "swarm-of-insects.bites", "swarm-of-piranhas.bites", "swarm-of-ravens.beaks",
}  # fmt: skip
"""Powers whose damage is written another way, such as a base and an extra die."""


@cache
def rows(name):
    loaded = json.loads((OPEN5E / f"{name}.json").read_text(encoding="utf-8"))
    return [row["fields"] | {"id": row["pk"].removeprefix("srd-2024_")} for row in loaded]


@cache
def creatures():
    return {row["id"]: row for row in rows("Creature")}


def actions():
    """Each of Open5e's actions, after its monster's id and its own."""
    for row in rows("CreatureAction"):
        key = row["parent"].removeprefix("srd-2024_")
        if key in BLOCKS:
            yield key, id_of(row["name"].partition(" (")[0]), row


def listed(row, *fields):
    return sorted(word for field in fields for word in row[field])


def figures(block):
    table = Table(reloading=False)
    sheet = table[table.monster(block.name)]
    ours = {
        "armor_class": sheet.armor_class.value,
        "hit_points": sheet.health.max,
        "walk": sheet.speed.value,
        "initiative_bonus": sheet.initiative,
        "passive_perception": sheet.passive_perception,
        "type": block.type,
        "challenge_rating": block.cr,
        "immunities": sorted(block.immunities),
        "resistances": sorted(block.resistances),
        "vulnerabilities": sorted(block.vulnerabilities),
    }
    for line in sheet.abilities:
        ours[f"ability_score_{ABILITIES[line.ability]}"] = line.score.value
        ours[f"saving_throw_{ABILITIES[line.ability]}"] = line.save
    for skill in SKILLS:
        ours[f"skill_bonus_{skill.replace('-', '_')}"] = dict(sheet.skills).get(skill)
    return ours


def test_the_monsters_are_those_that_open5e_lists():
    assert len(BLOCKS) == 330
    assert creatures().keys() ^ BLOCKS.keys() == {"giant-fly"}  # a magic item's creature


def test_every_sheet_agrees_with_open5e():
    differences, gaps = {}, set()
    for key, block in BLOCKS.items():
        row = creatures()[key]
        theirs = row | {
            "walk": max(row["walk"], row["fly"] or 0, row["swim"] or 0),
            "challenge_rating": float(row["challenge_rating"]),
            "immunities": listed(row, "damage_immunities", "condition_immunities"),
            "resistances": listed(row, "damage_resistances"),
            "vulnerabilities": listed(row, "damage_vulnerabilities"),
        }
        wrong = {field: v for field, v in figures(block).items() if v != theirs[field]}
        for field in ("immunities", "resistances", "vulnerabilities"):
            if set(wrong.get(field, ())) > set(theirs[field]):
                gaps.add(key)
                del wrong[field]
        if wrong:
            differences[key] = wrong
    assert (differences, gaps) == (SETTLED, set(GAPS.split()))


def test_every_attack_and_save_agrees_with_open5es_prose():
    differences = set()
    for key, name, row in actions():
        prose = re.sub("[−–]", "-", row["desc"])
        if dice := OTHER_DICE.get(f"{key}.{name}"):
            prose = re.sub(r"\(.*\)", f"({dice})", prose)
        opening = re.match(r"[\w ]+ (?:Attack Roll: \+|Saving Throw: DC )(\d+)", prose)
        if not opening:
            continue
        parts = list(parts_of(BLOCKS[key].powers.get(name)))
        rolls = [p for p in parts if isinstance(p, ops.Attack | ops.Save)]
        first = rolls and str(getattr(rolls[0], "bonus", None) or getattr(rolls[0], "dc", 0))
        blows = [p for p in parts if isinstance(p, ops.Damage)]
        phrases = [rf"{re.escape(p.damage)}\)? {(p.type or '').title()}" for p in blows]
        escapes = [p.amount for p in parts if isinstance(p, ops.Apply) and p.amount and not p.adds]
        if (
            first != opening[1]
            or not all(re.search(phrase, prose) for phrase in phrases)
            or bool(blows) < bool(re.search(r"(Hit:|Failure:|ft\.) \d", prose))
            or not all(f"escape DC {dc}" in prose for dc in escapes)
        ):
            differences.add(f"{key}.{name}")
    assert differences == WORKED_OUT


def test_every_recharge_and_daily_limit_agrees_with_open5e():
    differences = set()
    for key, name, row in actions():
        if row["uses_type"] in ("PER_DAY", "RECHARGE_ON_ROLL"):
            block = BLOCKS[key]
            pool = block.pools.get(name) or getattr(block.powers.get(name), "uses", None)
            if not pool or (pool.recharge or int(pool.max)) != row["uses_param"]:
                differences.add(f"{key}.{name}")
    assert differences == set()
