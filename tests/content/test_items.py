"""Gear and magic items as data: against another transcription, and against each other."""

import json
from pathlib import Path

import pytest

from innkeep_content import built_in_rules
from innkeep_rules.kernel import slug
from innkeep_rules.systems.inventory import ITEMS
from innkeep_rules.vocabulary import has_mechanics, notes_in, ops, parts_of
from innkeep_rules.vocabulary.stat_block import HUMANOID

DATA = Path(__file__).parents[3] / "shared" / "data" / "open5e" / "srd-2024"
ALL = built_in_rules().catalogue[ITEMS]
GEAR = {key: item for key, item in ALL.items() if 93 <= (item.page or 0) <= 100}
MAGIC = {key: item for key, item in ALL.items() if (item.page or 0) >= 209}

needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="Open5e's data is not in ../shared/data")


def words(name):
    """The same for `Lantern, Hooded` and `Hooded Lantern`."""
    return frozenset(slug(name.replace("'", "").replace("’", "")).split("-"))


def family(name):
    """The heading that a variant stands under."""
    return name.split(" (")[0].split(" +")[0]


def rows(name):
    return [row["fields"] for row in json.loads((DATA / f"{name}.json").read_text("utf-8"))]


@needs_data
def test_gear_weighs_and_costs_what_open5e_says():
    theirs = {words(row["name"]): row for row in rows("Item")}
    compared, differing = 0, set()
    for key, item in GEAR.items():
        variant = item.name.partition("(")[2]
        if row := theirs.get(words(item.name)) or theirs.get(words(variant)):
            compared += 1
            if (float(row["weight"]), float(row["cost"])) != (item.weight, item.gold):
                differing.add(key)

    assert compared >= 95
    assert differing == {"entertainers-pack"}  # It drops the half pound of p95.


@needs_data
def test_magic_items_need_attunement_where_open5e_says_so():
    theirs = {words(family(row["name"])): row["requires_attunement"] for row in rows("MagicItem")}
    known = [item for item in MAGIC.values() if words(family(item.name)) in theirs]

    differing = {family(i.name) for i in known if i.attunement != theirs[words(family(i.name))]}

    assert len(known) >= 350
    # Pages 210, 211 and 253 ask for it, and Open5e does not.
    assert differing == {"Armor of Resistance", "Armor of Vulnerability", "Weapon of Warning"}


def test_most_magic_items_do_more_than_pay_their_cost():
    named = (item for item in MAGIC.values() if " +" not in item.name)
    assert len({family(item.name) for item in named if has_mechanics(item)}) >= 170


def test_a_magic_item_with_no_mechanics_says_what_the_table_does():
    assert [key for key, item in MAGIC.items() if not (has_mechanics(item) or notes_in(item))] == []


def test_every_slot_is_one_that_a_body_has():
    assert {item.slot for item in ALL.values()} - {None} <= set(HUMANOID)


def test_no_two_items_share_a_name():
    assert len({item.name for item in ALL.values()}) == len(ALL)


def test_an_item_that_fixes_one_save_dc_leaves_none_to_its_user():
    mixed = []
    for key, item in MAGIC.items():
        dcs = {
            str(power.dc) if power.dc and part.dc == "dc" else part.dc
            for power in item.powers.values()
            for part in parts_of(power)
            if isinstance(part, ops.Save)
        }
        dcs |= {part.dc for part in parts_of(item.triggers) if isinstance(part, ops.Save)}
        if "dc" in dcs and len(dcs) > 1:
            mixed.append(key)
    assert mixed == ["ring-of-shooting-stars"]  # p238 gives its Faerie Fire no DC.
