"""Faults in the plain files of races, classes, guilds and spells."""

import pytest

from innkeep_content import built_in, faults_of
from innkeep_content.reading import read_pack


@pytest.mark.parametrize(
    ("file", "written", "field", "said"),
    [
        ("races/imp.toml", "stats.strenght = 2", "stats", "did you mean strength?"),
        ("races/imp.toml", "stats.strength = 40", "stats", "from -20 to 20"),
        ("races/imp.toml", "resistances.fier = 0.5", "resistances.fier", "did you mean fire?"),
        ("races/imp.toml", "regen.hp = -1", "regen.hp", "at least 0; raise it"),
        ("races/imp.toml", "body.size = 'vast'", "body.size", "cannot be “vast”"),
        ("races/imp.toml", "body.weight = -1", "body.weight", "at least 0; raise it"),
        ("races/imp.toml", "natural.attacks.nip = {}", "attacks.nip.damage", "missing"),
        ("species/imp.toml", "default_class = 'class:x'", "default_class", "no class “x”"),
        ("races/imp.toml", "guild_compatibility.restricted = 'x'", "restricted", "no guild “x”"),
        ("classes/imp.toml", "guild = 'guild:x'", "guild", "no guild “x”"),
        ("guilds/imp.toml", "spells = 'spell:lihgt'", "spells", "did you mean light?"),
        ("guilds/imp.toml", "race_restricted = 'race:x'", "race_restricted", "no race “x”"),
        ("guilds/imp.toml", "resource = 'rage'", "resource", "cannot be “rage”"),
        ("spells/imp.toml", "spell_type = 'heal'", "", "needs a damage, a heal or an effect"),
        ("spells/imp.toml", "spell_type = 'buff'\neffect = 'x'", "effect", "no effect “x”"),
    ],
)
def test_a_fault_names_its_file_and_field(file, written, field, said):
    base, data = built_in(), f"name = 'Imp'\n{written}".encode()
    pack = read_pack("imps", {file: data}, base.registry.domains)

    [fault] = faults_of(base.under(pack))

    assert fault.startswith(f"{file}: ")
    assert field in fault.removeprefix(file)
    assert said in fault
