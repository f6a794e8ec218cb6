"""What monsters do to gear, breath and shape, and the reactions that turn a blow aside."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import fights, inventory, light, powers, rests, vitals
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.summons import Summoned
from tests.content.test_monsters import facing, rolling
from tests.table import GM


def equipped(table, who, *items):
    for item in items:
        table.play(GM, inventory.GiveItem(targets=[who], item=item))
        table.play(who, inventory.Equip(item=item))


def carried(table, who):
    return {name: count for name, count in table.bag(who).items() if count}


def test_an_attack_that_a_multiattack_does_not_name_takes_the_whole_action(table):
    ada, ape = facing(table, "ape")
    table.use(ape, "rock", ada, dice=rolling(1))
    with pytest.raises(Refused, match="no action left"):
        table.use(ape, "fist", ada)
    table.next_turn()
    table.next_turn([6])
    table.use(ape, "fist", ada, dice=[1])
    with pytest.raises(Refused, match="no action left"):
        table.use(ape, "rock", ada)
    table.use(ape, "fist", ada, dice=[1])


def test_an_ooze_eats_armor_until_it_offers_nothing(table):
    ada, ooze = table.character("Ada", hp=200), table.monster("gray ooze")
    equipped(table, ada, "Studded Leather Armor")
    before = table.ac(ada)
    table.use(ooze, "pseudopod", ada, dice=rolling(19), override=True)
    assert (before - table.ac(ada), carried(table, ada)) == (1, {"Studded Leather Armor (-1)": 1})
    table.use(ooze, "pseudopod", ada, dice=rolling(19), override=True)
    assert carried(table, ada) == {}


def test_magic_armor_does_not_corrode(table):
    ada, ooze = table.character("Ada", hp=200), table.monster("gray ooze")
    equipped(table, ada, "Glamoured Studded Leather")
    table.use(ooze, "pseudopod", ada, dice=rolling(19), override=True)
    assert not table.all(inventory.GearCorroded)


def test_a_weapon_that_hurts_an_ooze_corrodes_alone_and_mending_restores_it(table):
    ada, ooze = table.character("Ada", spells="mending"), table.monster("gray ooze")
    equipped(table, ada, "Mace")
    table.play(GM, inventory.GiveItem(targets=[ada], item="Mace"))
    table.use(ada, "mace", ooze, dice=rolling(15))
    assert carried(table, ada) == {"Mace": 1, "Mace (-1)": 1}
    table.play(ada, inventory.Drop(item="Mace"))
    table.use(ada, "mace", ooze, dice=[1])
    keen = table.last(AttackRolled).roll.total
    table.use(GM, "mending", actor=ada, override=True)
    table.use(ada, "mace", ooze, dice=[1])
    assert table.last(AttackRolled).roll.total == keen + 1


def test_an_arrow_that_hits_a_pudding_is_lost_and_the_bow_is_not_harmed(table):
    ada, pudding = table.character("Ada"), table.monster("black pudding")
    equipped(table, ada, "Shortbow")
    table.play(GM, inventory.GiveItem(targets=[ada], item="Arrow", count=4))
    for _ in range(2):
        table.use(ada, "shortbow", pudding, dice=rolling(15))
    table.pass_time("1 minute")
    assert carried(table, ada) == {"Shortbow": 1, "Arrow": 2}


def test_antennae_pass_over_leather_for_metal(table):
    ada, monster = table.character("Ada"), table.monster("rust monster")
    equipped(table, ada, "Leather Armor", "Club", "Longsword")
    table.use(monster, "antennae", ada, dice=[1], override=True)
    assert carried(table, ada).keys() == {"Leather Armor", "Club", "Longsword (-1)"}


def test_splitting_spends_the_reaction(table):
    _, jelly = facing(table, "ochre jelly")
    table.next_turn()
    table.damage(jelly, 1, "slashing")
    table.use("Ada", "unarmed-strike", jelly, dice=[1])
    table.play("Ada", powers.Move(to="away"))
    assert not table.all(AttackRolled)


def test_a_goblin_boss_hides_behind_one_ally_a_round(table):
    ada, boss = table.character("Ada"), table.monster("goblin boss")
    minion = table.monster("goblin warrior")
    table.play(GM, powers.Move(actor=minion, to=boss, override=True))
    table.fight(ada)
    struck = []
    for _ in range(2):
        table.use(GM, "unarmed-strike", boss, dice=[1], actor=ada, override=True)
        struck.append(table.last(AttackRolled).target.name)
    assert struck == [minion, boss]


def test_a_shield_guardian_turns_a_hit_on_its_wearer_and_shares_the_next(table):
    ada, mage = table.character("Ada"), table.monster("commoner")
    guardian = table.monster("shield guardian")
    table.use(guardian, "give-the-amulet", mage, override=True)
    table.play(GM, powers.Move(actor=guardian, to=mage, override=True))
    table.fight(ada)
    table.use(ada, "unarmed-strike", mage, dice=[10])
    assert table.last(AttackRolled).outcome == "miss"
    table.damage(mage, 5)
    assert (table.hp(mage), table.hp(guardian)) == (2, 139)


@pytest.mark.parametrize(("die", "hurt"), [(5, False), (6, True)])
def test_the_tarrasque_reflects_a_spell_on_a_6(table, die, hurt):
    ada, tarrasque = table.pregen("Ada", "wizard"), table.monster("tarrasque")
    before = table.hp(ada)
    table.use(ada, "magic-missile", tarrasque, dice=lambda sides: die if sides == 6 else 1)
    assert (table.hp(ada) < before, table.hp(tarrasque)) == (hurt, 697)


def test_nothing_teleports_out_of_the_tarrasques_jaws(table):
    dog, tarrasque = table.monster("blink dog"), table.monster("tarrasque")
    table.heal(dog, 100, temporary=True)
    table.use(tarrasque, "bite", dog, dice=rolling(15), override=True)
    table.use(dog, "teleport", override=True)
    assert table.last(powers.HeldBack).by == "Held in Its Jaws"
    assert "Grappled" in table.effects(dog)


def test_a_stone_giant_can_turn_a_missile_on_another_than_the_archer(table):
    ada, _, giant = table.character("Ada"), table.character("Bo"), table.monster("stone giant")
    equipped(table, ada, "Dart")
    table.fight(ada)
    table.use(ada, "dart", giant, dice=[19, 19, 1, 5, 2, 1, 3])
    assert (table.hp(giant), table.hp(ada), table.hp("Bo")) == (126, 20, 11)


def test_the_exhaustion_of_suffocating_goes_with_it_and_no_other(table):
    ada, cube = facing(table, "gelatinous cube")
    table.effect(ada, "exhaustion")
    table.use(cube, "engulf", ada, dice=rolling(1))
    for _ in range(4):
        table.next_turn(rolling(1))
    assert table.roll(ada, "int check", [10]).roll.total == 4
    table.damage(cube, 999)
    assert (table.effects(ada), table.speed(ada)) == (["Exhaustion"], 25)


def test_a_whelm_holds_one_large_creature_and_drowns_only_those_without_gills(table):
    elemental, ada = table.monster("water elemental"), table.character("Ada", hp=99)
    merrow = table.monster("merrow")
    table.use(elemental, "whelm", merrow, ada, dice=rolling(1), override=True)
    assert (table.effects(merrow), table.effects(ada)) == (["Grappled", "Restrained"], [])
    table.damage(merrow, 99)
    table.use(elemental, "whelm", ada, dice=rolling(1), override=True)
    assert "Suffocating" in table.effects(ada)


def test_a_web_holds_until_it_is_destroyed_and_takes_no_turn(table):
    ada, spider = facing(table, "giant spider")
    table.use(spider, "web", ada, dice=[1])
    table.next_turn()
    table.next_turn([1])
    table.next_turn()
    table.use(ada, "unarmed-strike", "Web (Ada)", dice=[15, 15])
    assert (table.current, table.effects(ada)) == (ada, ["Webbed", "Restrained"])
    table.damage("Web (Ada)", 2, "fire")
    assert table.effects(ada) == []


def test_a_tentacle_goes_when_its_victim_escapes(table):
    ada, roper = facing(table, "roper")
    table.use(roper, "tentacle", ada, dice=[15])
    table.next_turn()
    table.use(ada, "escape", dice=[20, 20])
    assert (table.last(vitals.Died).creature.name, table.effects(ada)) == ("Tentacle (Ada)", [])


def test_a_cursed_creature_that_would_drop_turns_with_10_hit_points(table):
    ada, wolf = facing(table, "werewolf")
    table.use(wolf, "bite", ada, dice=[15, 1, 1, 1])
    table.damage(ada, 999)
    assert (table.hp(ada), table.ac(ada)) == (10, 15)
    table.damage(ada, 3)
    assert table.hp(ada) == 7


def test_a_wraith_has_at_most_seven_specters(table):
    wraith, corpse = table.monster("wraith"), table.monster("commoner")
    table.damage(corpse, 99)
    raised = 0
    for _ in range(8):
        table.use(wraith, "create-specter", corpse, override=True)
        raised += len(table.all(Summoned))
    assert raised == 7


def test_any_action_roots_one_chilled_by_an_ice_spear(table):
    ada, devil = facing(table, "ice devil")
    table.use(devil, "ice-spear", ada, dice=rolling(15))
    table.next_turn()
    assert table.speed(ada) == 20
    table.use(ada, "dodge")
    assert table.speed(ada) == 0


def test_a_roc_drops_its_prey_from_the_height_that_is_chosen(table):
    ada, roc = facing(table, "roc")
    table.use(roc, "talons", ada, dice=rolling(15))
    before = table.hp(ada)
    table.use(roc, "swoop", ada, choice="40", dice=[2] * 4)
    assert (before - table.hp(ada), table.effects(ada)) == (8, ["Prone"])


def test_a_swarm_gains_no_temporary_hit_points(table):
    swarm = table.monster("swarm of rats")
    table.heal(swarm, 5, temporary=True)
    assert table[swarm].health.temp == 0


def test_barbs_hurt_the_grappler_and_not_a_bystander(table):
    ada, bo, devil = table.character("Ada"), table.character("Bo"), table.monster("barbed devil")
    table.fight(ada, bo)
    table.use(ada, "grapple", devil, dice=[1])
    table.next_turn()
    table.use(bo, "unarmed-strike", devil, dice=[1])
    table.next_turn([4])
    assert (table.hp(ada), table.hp(bo)) == (16, 20)


def test_those_that_a_wight_drains_to_death_rise_a_day_later(table):
    wight, victims = table.monster("wight"), [table.monster("commoner") for _ in range(2)]
    for victim in victims:
        table.use(wight, "life-drain", victim, dice=[1, 8], override=True)
    table.play(GM, fights.EndFight())
    table.play(GM, rests.PassTime(duration="24 hours", targets=[wight]))
    assert len(table.last(Summoned).creatures) == 2


def test_one_that_a_shadow_slays_rises_in_1d4_hours(table):
    shadow, victim = table.monster("shadow"), table.monster("commoner")
    table.use(shadow, "draining-swipe", victim, dice=[15, 6, 1, 3], override=True)
    table.play(GM, fights.EndFight())
    table.play(GM, rests.PassTime(duration="2 hours", targets=[shadow]))
    assert not table.all(Summoned)
    table.play(GM, rests.PassTime(duration="1 hour", targets=[shadow]))
    assert len(table.last(Summoned).creatures) == 1


def test_a_haunting_from_the_ethereal_plane_lowers_the_maximum(table):
    ada, hag = facing(table, "night hag")
    with pytest.raises(Refused, match="Ethereal"):
        table.use(hag, "nightmare-haunting", ada)
    table.use(hag, "etherealness")
    table.next_turn()
    table.next_turn()
    table.use(hag, "nightmare-haunting", ada, dice=[1, 2, 2, 2])
    assert table[ada].health.max == 194


def test_a_vampire_burns_in_sunlight_and_cannot_slip_out_of_its_shape(table):
    _, vampire = table.character("Ada"), table.monster("vampire")
    table.play(GM, light.SetLight(ambience="sunlight"))
    table.fight()
    assert table.hp(vampire) == 175
    with pytest.raises(Refused, match="sunlight"):
        table.use(vampire, "shape-shift", choice="bat")
