"""A change of packs is built and checked in part, and must come to the same as the whole."""

import json
import pickle
from dataclasses import replace
from random import Random

import pytest

from innkeep_content import Layer, built_in, faults_brought, faults_of
from innkeep_content.building import BuiltPack
from innkeep_content.packing import Packed
from innkeep_content.reading import read_pack
from innkeep_rules.systems.creatures import MONSTERS
from innkeep_rules.vocabulary import Deferred, StatBlock, automation

ZAP = {"ops": {"damage": "1d6", "type": "fire"}}


def stacked(*packs):
    layer = built_in()
    for pack in packs:
        files = {"pack.json": json.dumps(pack).encode()}
        layer = layer.under(read_pack("pack", files, layer.registry.domains))
    return layer


def part_of(whole, places):
    entries, tables = {}, {}
    for domain, key in places:
        entries.setdefault(domain, {})[key] = whole.entries[domain][key]
        tables.setdefault(domain, Packed()).texts[key] = whole.tables[domain].texts[key]
    return BuiltPack(entries, tables, dict.fromkeys(places, "pack"))


def without_one(place):
    """The built-in entries as a server's own, with and without one of them."""
    whole = built_in().base
    others = [(d, key) for d, table in whole.entries.items() for key in table if (d, key) != place]
    rest, empty = part_of(whole, others), Layer.empty(built_in().registry)
    before = empty.restacked([rest, part_of(whole, [place])])
    return before, before.restacked([rest])


@pytest.mark.parametrize("domain", ["rooms", "features", "effects", "npcs"])
def test_a_removal_shows_the_faults_that_checking_everything_would(domain):
    key = Random(domain).choice(sorted(built_in().tables[domain]))
    before, after = without_one((domain, key))

    assert faults_brought(before, after) == faults_of(after) != []


@pytest.mark.parametrize(
    ("lower", "upper", "fault"),
    [
        (
            {"features": {"glow": {"pools": {"sparks": {}}}}},
            {"spells": {"zap": {"level": 1, "cost": {"sparks": 1}, **ZAP}}},
            "there is no pool “sparks”",
        ),
        (
            {"tables": {"t1": {"name": "Wild Omens", "rows": ["Rain"]}}},
            {"tables": {"t2": {"rows": ["[[wild-omens]]"]}}},
            "neither dice nor a table",
        ),
        (
            {"items": {"rope": {"name": "Old Cord"}}},
            {"items": {"new-rope": {"name": "Rope"}}},
            "already called “Rope”",
        ),
    ],
)
def test_a_pack_stays_while_another_needs_its_word_or_name(lower, upper, fault):
    before = stacked(lower, upper)
    assert faults_of(before) == []

    (found,) = faults_brought(before, before.restacked(before.packs[1:]))
    assert fault in found


def test_a_change_checks_no_entry_that_it_cannot_affect():
    layer = stacked({"items": {"pin": {}}}, {"items": {"awl": {}, "pouch": {"crop": "pin"}}})
    checked, items = [], layer.registry.domains["items"]
    watched = replace(items, faults=lambda entry, _: checked.append(entry.name) or ())

    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(layer.registry.domains, "items", watched)
        faults_brought(layer, layer.restacked(layer.packs[1:]))

    assert checked == ["Pouch"]


def test_a_pack_is_built_again_only_if_what_it_is_like_has_changed():
    layer = stacked(
        {"items": {"pin": {}}},
        {"items": {"rope": {"gold": 9}}},
        {"items": {"cord": {"like": "items.rope"}}},
    )
    pins, ropes, cords = layer.packs

    assert cords.fits([layer.base, ropes])
    assert not cords.fits([layer.base, pins])


def test_a_monster_whose_powers_wait_reads_and_is_saved_as_any_other():
    pack = {
        "monsters": {"imp2": {"hp": 5, "powers": {"zap": ZAP}, "traits": {"odd": {"note": "Hm"}}}}
    }
    layer = stacked(pack)
    light = layer.catalogue[MONSTERS]["imp2"]
    full = StatBlock.model_validate(layer.tables["monsters"]["imp2"])

    assert isinstance(light.powers, Deferred)
    assert light == full == pickle.loads(pickle.dumps(light))
    assert light.powers | {} == {} | light.powers == full.powers
    assert automation(light) == "assisted"
    saved = light.model_dump_json(exclude_defaults=True)
    assert saved == full.model_dump_json(exclude_defaults=True)
    assert StatBlock.model_validate_json(saved) == full
