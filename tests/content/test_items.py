"""Gear and magic items as data: against another transcription, and against each other."""

import json
from pathlib import Path

import pytest

from innkeep_bot.features.lookup.linking import link
from innkeep_bot.features.lookup.srd import read_articles
from innkeep_content import built_in_rules
from innkeep_rules.kernel import slug
from innkeep_rules.systems.inventory import ITEMS
from innkeep_rules.vocabulary import has_mechanics, notes_in, ops, parts_of
from innkeep_rules.vocabulary.stat_block import HUMANOID

DATA = Path(__file__).parents[3] / "shared" / "data" / "open5e" / "srd-2024"
CATALOGUE = built_in_rules().catalogue
ALL = CATALOGUE[ITEMS]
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


def test_most_of_the_srds_headings_do_more_than_pay_their_cost():
    """Being a weapon or armor does not count, since the plain one is that too."""
    articles = [each for each in read_articles() if each.kind == "item" and each.pages[0] >= 209]
    headings = [topic.entries for topic in link(articles, CATALOGUE) if topic.article in articles]
    working = [
        variants
        for variants in headings
        if any(has_mechanics(item.but(weapon=None, armor=None)) for item in variants)
    ]
    assert (len(headings), all(headings)) == (258, True)
    assert len(working) >= 205


def test_an_item_borrows_a_spells_ops_and_does_not_copy_them():
    spells = CATALOGUE.entries["spells"].values()
    own_ops = {
        key
        for key, item in MAGIC.items()
        for power in item.powers.values()
        if power.level is not None and all(power.ops != spell.ops for spell in spells)
    }
    assert own_ops == {"circlet-of-blasting", "spell-scroll-scorching-ray"}  # They fix the bonus.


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
