"""Magic items."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.inventory import Equip


@pytest.mark.parametrize(
    ("strength", "attuned", "score"), [(8, True, 21), (22, True, 22), (8, False, 8)]
)
def test_case_49_a_belt_of_giant_strength_is_a_floor_while_attuned(table, strength, attuned, score):
    ada = table.character(
        "Ada", scores=f"{strength} 10 10 10 10 10", gear="Belt of Giant Strength (hill)"
    )
    table.attune(ada, *["Belt"] * attuned)
    line = table[ada].abilities[0]
    assert (line.score.base, line.score.value, line.modifier) == (
        strength,
        score,
        (score - 10) // 2,
    )


def test_flame_tongue_burns_with_its_own_hits_until_it_is_stowed(table):
    ada, ogre = table.character("Ada", gear="Flame Tongue"), table.monster("ogre")
    table.attune(ada, "Flame")
    table.play(ada, Equip(item="Flame"))
    table.use(ada, "ignite")
    table.use(ada, "flame-tongue", ogre, dice=[15, 1, 3, 4])
    table.use(ada, "unarmed-strike", ogre, dice=[15])
    table.play(ada, Equip(item="Flame", wear=False))
    assert (table.hp(ogre), table.effects(ada)) == (68 - 8 - 1, [])


def test_boots_of_speed_run_for_ten_minutes_in_all(table):
    ada = table.character("Ada", gear="Boots of Speed")
    table.attune(ada, "Boots")
    table.use(ada, "click-heels")
    table.pass_time("4 minutes")
    table.use(ada, "click-heels-again")
    table.use(ada, "click-heels")
    table.pass_time("5 minutes")
    assert table.speed(ada) == 60
    table.pass_time("1 minute")
    assert table.speed(ada) == 30
    with pytest.raises(Refused, match="0 of 100 left"):
        table.use(ada, "click-heels")


def test_a_cloak_of_elvenkind_helps_stealth_while_it_is_worn(table):
    ada = table.character("Ada", gear="Cloak of Elvenkind")
    table.attune(ada, "Cloak")
    assert table.roll(ada, "stealth", [1, 2]).roll.advantage == ("Cloak of Elvenkind",)
    table.play(ada, Equip(item="Cloak", wear=False))
    assert table.roll(ada, "stealth", [1]).roll.mode == "normal"
