from innkeep_rules.kernel import EVERYONE
from innkeep_rules.systems import powers, zones
from innkeep_rules.systems.positions import Moved
from tests.rules.maps.test_movement import alone, beside
from tests.table import ELSEWHERE, GM, HERE


def test_two_patches_of_grease_lie_side_by_side(table):
    ada = alone(table, classes="Wizard 3", spells="Grease")
    for square in ("D4", "H4"):
        table.use(ada, "grease", square)
        table.next_turn()
        table.next_turn()
    assert [each.name for each in table.view(EVERYONE).markings] == ["Grease", "Grease 2"]


def test_a_push_goes_on_through_the_edge_of_an_aura(table):
    ada, foe = beside(table, "ogre", classes="Wizard 3", spells="Thunderwave")
    other = table.monster("bandit")
    table.place(other, "J8")
    table.play(GM, zones.MakeAura(targets=[other], name="Heat", feet=15, damage="1"))
    table.use(ada, "thunderwave", foe, dice=lambda _: 1)
    assert (table.last(Moved).feet, table.last(Moved).cut_short) == (10, False)


def test_an_aura_that_has_had_its_turn_stops_nobody_again(table):
    ada, foe = beside(table)
    table.place(foe, "I5")
    table.play(GM, zones.MakeAura(targets=[foe], name="Heat", feet=15, damage="1"))
    table.move(ada, "east 5")
    table.move(ada, "west 5")
    table.move(ada, "east 10")
    assert table.square(ada) == "G5"


def test_a_readied_area_is_aimed_when_it_is_released(table):
    ada, foe = beside(table, "ogre", classes="Wizard 5", spells="Fireball")
    table.place(foe, "P5")
    table.use(ada, "fireball", tags=["ready"])
    table.next_turn()
    table.use(ada, "Release Fireball", "P5", dice=lambda _: 1)
    assert [each.name for each in table.last(powers.PowerUsed).targets] == [foe]
    assert not table.effects(ada)


def test_an_aura_goes_to_another_channel_with_its_bearer_and_a_placed_zone_ends(table):
    ada, bo = table.character("Ada", "Wizard 1", spells="Grease"), table.character("Bo")
    for each in (ada, bo):
        table.roll(each, "stealth", [1])
    table.lay(A1=ada, B1=bo)
    table.use(ada, "grease", "H8")
    table.play(GM, zones.MakeAura(targets=[ada], name="Glow", feet=10))
    table.scene = ELSEWHERE
    table.lay()
    table.move(ada, "A1")
    assert [each.name for each in table.view(EVERYONE).markings] == ["Glow"]
    table.scene = HERE
    assert table.view(EVERYONE).markings == ()
