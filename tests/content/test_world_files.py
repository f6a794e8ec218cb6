import pytest

from innkeep_content import ContentError, over_built_in
from innkeep_rules.dice import parse
from innkeep_rules.systems.world import NPCS, ROOMS
from innkeep_rules.vocabulary import averaging
from tests import realm


def loaded(folder, files):
    return over_built_in([realm.write(folder, files)]).catalogue


def test_an_id_is_the_region_and_the_stem_and_a_bare_name_is_of_its_own_region(tmp_path):
    files = {
        "Old Town/rooms/low_road.toml": 'npcs = "cat"\nexits = { out = "moor:top" }',
        "Old Town/npcs/cat.toml": 'monster = "monster:cat"',
        "moor/rooms/top.toml": 'objects = ["item:dagger"]\nexits = { in = "old_town:low_road" }',
    }

    catalogue = loaded(tmp_path, files)

    road = catalogue[ROOMS]["old-town.low-road"]
    assert (road.name, road.npcs, road.exits) == (
        "Low Road",
        ("old-town.cat",),
        {"out": "moor.top"},
    )
    assert catalogue[NPCS]["old-town.cat"].monster == "cat"


@pytest.mark.parametrize(
    ("file", "text", "fault"),
    [
        ("rooms/a", 'exits = { n = "vale:gren" }', "no room “vale:gren”; did you mean vale:green?"),
        ("rooms/a", 'name = "A"\nexits = { n = 3 }', "exits.n"),
        ("rooms/a", 'name = "A"\nnpc = "miller"', "npcs"),
        ("rooms/a", 'triggers = [{ on = "enter", squares = "A1", ops = [] }]', "has no squares"),
        ("npcs/a", 'race = "race:nobody"', "there is no race “nobody”"),
        (
            "npcs/a",
            'monster = "monster:rat"\ncombat = { hp = 3 }',
            "takes no race, class or combat",
        ),
        ("npcs/a", 'name = "A"\nerrand = { ask = "Go." }', "something to bring or to slay"),
        ("npcs/a", "respawn_ticks = 0", "respawn_ticks"),
        ("objects/a", 'kind = "weapon"', "and a damage"),
    ],
)
def test_a_fault_names_its_file_and_what_to_do(tmp_path, file, text, fault):
    with pytest.raises(ContentError) as error:
        loaded(tmp_path, realm.FILES | {f"vale/{file}.toml": text})

    (line,) = error.value.faults
    assert line.startswith(f"vale/{file}.toml: ")
    assert fault in line


def test_a_plain_number_becomes_dice_with_that_average():
    assert [parse(averaging(number)).average for number in range(30)] == list(range(30))
