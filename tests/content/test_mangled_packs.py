import json
import random

import pytest

from innkeep_content import built_in, faults_of
from innkeep_content.reading import read_pack
from innkeep_content.templates import template
from tests.mangling import mangled


def faults(name, data):
    """Anything but a list of faults would be a crash."""
    base = built_in()
    return faults_of(base.under(read_pack(name, {name: data}, base.registry.domains)))


def test_an_entry_with_one_value_changed_is_taken_or_has_its_file_named():
    chance, found = random.Random(4), []
    for domain, tables in built_in().tables.items():
        for key in chance.sample(sorted(tables), min(2, len(tables))):
            document = {domain: {key: mangled(tables[key], chance)}}
            found += faults("a.json", json.dumps(document).encode())
    assert found
    assert all(fault.startswith(("a.json: ", "With this pack: ")) for fault in found)


@pytest.mark.parametrize("form", ["toml", "csv"])
def test_a_file_with_one_byte_changed_is_taken_or_has_its_file_named(form):
    chance, (name, whole), found = random.Random(4), template("spells", form), []
    for _ in range(25):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.choice(b'"[]{}=,.\n0\xff')
        found += faults(name, bytes(data))
    assert found
    assert all(fault.startswith(f"{name}: ") for fault in found)
