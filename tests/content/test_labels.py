"""Automation labels follow from the data."""

import tomllib

import pytest

from innkeep_rules.systems.inventory import Item
from innkeep_rules.vocabulary import Power, automation

BURN = '{ damage = "1d6", type = "fire" }'
WARD = 'modifiers = { stat = "ac", bonus = 1 }'


@pytest.mark.parametrize(
    ("kind", "written", "label"),
    [
        (Power, f"ops = {BURN}", "automated"),
        (Power, 'ops = { apply = "prone" }', "automated"),
        (Power, f"ops = {{ apply = {{ {WARD} }} }}", "automated"),
        (Power, f'ops = {BURN}\nnote = "More."', "assisted"),
        (
            Power,
            f'ops = {{ save = "dex", fail = {{ apply = {{ {WARD}, note = "More." }} }} }}',
            "assisted",
        ),
        (Power, f'ops = [{BURN}, {{ narrate = "It flees." }}]', "assisted"),
        (Power, 'ops = { apply = { name = "Glowing" } }', "assisted"),
        (Power, "level = 3", "assisted"),
        (Power, 'ops = { narrate = "A light." }', "narrated"),
        (Power, "level = 0", "narrated"),
        (Item, WARD, "automated"),
        (Item, f"{WARD}\npowers.glow = {{}}", "assisted"),
        (Item, f'powers.burn = {{ ops = {BURN}, note = "More." }}', "assisted"),
        (Item, "weight = 2", "narrated"),
    ],
)
def test_the_label_of_an_entry(kind, written, label):
    assert automation(kind.model_validate(tomllib.loads(written))) == label
