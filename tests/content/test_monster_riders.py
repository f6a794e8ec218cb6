"""Riders and traits that tie a monster to its victim, or that last."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.fights import EndFight
from innkeep_rules.systems.powers import Move
from innkeep_rules.systems.summons import Summoned
from tests.content.test_monsters import facing, rolling
from tests.table import GM


def party(table, kind, *names):
    """Characters, and a monster whose turn it is."""
    heroes = [table.character(name, hp=200) for name in names]
    monster = table.monster(kind)
    table.fight(*heroes)
    while table.current != monster:
        table.next_turn(rolling(20))
    return monster, *heroes


def test_a_crab_holds_no_more_creatures_than_it_has_claws(table):
    crab, *heroes = party(table, "giant crab", "Ada", "Bo", "Cy")
    for hero in heroes:
        table.use(crab, "claw", hero, dice=rolling(15), override=True)
    assert [table.effects(hero) for hero in heroes] == [["Grappled"], ["Grappled"], []]


def test_anothers_grapple_does_not_let_it_swallow(table):
    ada, worm = facing(table, "purple worm")
    table.effect(ada, "grappled")
    with pytest.raises(Refused, match="Grappled by it"):
        table.use(worm, "swallow", ada)


@pytest.mark.parametrize(("blows", "freed"), [(1, False), (2, True)])
def test_thirty_damage_from_inside_in_a_turn_can_bring_a_creature_up(table, blows, freed):
    ada, worm = table.character("Ada", hp=200, scores="30 10 10 10 10 10"), table.monster("behir")
    table.fight(ada)
    table.use(worm, "constrict", ada, dice=rolling(1), override=True)
    table.use(worm, "swallow", ada, dice=rolling(1), override=True)
    for _ in range(blows + 1):
        table.use(GM, "unarmed-strike", worm, dice=rolling(19), actor=ada, override=True)
    table.next_turn(rolling(1))
    assert ("Swallowed" not in table.effects(ada)) == freed


def test_a_frog_digests_once_and_bites_again_only_when_its_mouth_is_empty(table):
    frog, rat = table.monster("giant frog", initiative=20), table.monster("goblin boss")
    table.fight()
    table.use(frog, "bite", rat, dice=rolling(19))
    table.use(frog, "swallow", rat, override=True)
    before = table.hp(rat)
    table.next_turn()
    table.next_turn()
    with pytest.raises(Refused, match="inside it"):
        table.use(frog, "bite", rat)
    table.next_turn([2, 3])
    assert (before - table.hp(rat), table.effects(rat)) == (5, ["Prone"])


def test_a_cloaker_shares_its_wounds_until_a_friend_pulls_it_off(table):
    cloaker, ada, bo = party(table, "cloaker", "Ada", "Bo")
    table.use(cloaker, "attach", ada, dice=rolling(15))
    before = table.hp(ada), table.hp(cloaker)
    table.damage(cloaker, 20)
    assert (table.hp(ada), table.hp(cloaker)) == (before[0] - 10, before[1] - 10)
    table.next_turn()
    table.next_turn()
    table.play(bo, Move(to=ada))
    table.use(bo, "pull-it-off", dice=[14])
    assert (table.effects(ada), table.effects(cloaker)) == ([], [])


def test_a_sleeper_is_shaken_awake(table):
    dragon, ada, bo = party(table, "brass dragon wyrmling", "Ada", "Bo")
    table.use(dragon, "sleep-breath", ada, dice=[1])
    table.next_turn([1])
    table.use(bo, "shake-awake", ada)
    assert table.effects(ada) == ["Prone"]


@pytest.mark.parametrize(("die", "asleep"), [(8, False), (7, True)])
def test_a_save_that_fails_by_five_is_worse(table, die, asleep):
    ada, dragon = (
        table.character("Ada", "Wizard 1", 50, scores="10 " * 6),
        table.monster("pseudodragon"),
    )
    table.use(dragon, "sting", ada, dice=[die, 1, 1], override=True)
    assert ("Unconscious" in table.effects(ada)) == asleep


def test_mummy_rot_stops_healing_and_eats_the_maximum_each_day(table):
    ada, mummy = facing(table, "mummy")
    table.use(mummy, "rotting-fist", ada, dice=rolling(15))
    table.heal(ada, 5)
    assert table.hp(ada) == 193
    table.damage(mummy, 999)
    table.play(GM, EndFight())
    for left in (194, 188):
        table.pass_time("24 hours", [2, 2, 2])
        assert table[ada].health.max == left


def test_a_shadow_drains_strength_to_death(table):
    ada, shadow = table.character("Ada", hp=200, scores="8 10 10 10 10 10"), table.monster("shadow")
    table.fight(ada)
    for word, hours in (("healthy", []), ("dead", [1])):
        table.use(shadow, "draining-swipe", ada, dice=[15, 1, 4, *hours], override=True)
        assert table[ada].health.word == word


def test_a_golem_is_healed_only_by_the_fire_in_a_blow(table):
    golem, dragon = table.monster("iron golem"), table.monster("red dragon wyrmling")
    table.fight()
    table.damage(golem, 50)
    table.use(dragon, "rend", golem, dice=[19, 1, 6], override=True)
    assert table.hp(golem) == 252 - 50 + 6 - 5


def test_a_werewolfs_form_limits_its_attacks(table):
    ada, werewolf = facing(table, "werewolf")
    table.use(werewolf, "shape-shift", choice="wolf")
    assert table.speed(werewolf) == 40
    with pytest.raises(Refused, match="wolf form"):
        table.use(werewolf, "longbow", ada)


def test_an_oni_casts_a_spell_in_place_of_one_attack(table):
    ada, oni = facing(table, "oni")
    table.use(oni, "multiattack-claw-and-spell", ada, dice=[1])
    with pytest.raises(Refused, match="no action left"):
        table.use(oni, "claw", ada)
    table.use(oni, "sleep", ada, dice=[20])
    assert table.last(TestRolled).cause == "Sleep"


def test_a_doppelganger_has_advantage_in_the_first_round_only(table):
    ada, foe = facing(table, "doppelganger")
    table.use(foe, "slam", ada, dice=[1, 1])
    table.next_turn()
    table.next_turn()
    table.use(foe, "slam", ada, dice=[1])
    assert table.last(AttackRolled).roll.mode == "normal"


def test_a_treants_trees_cannot_animate_more(table):
    _, treant = facing(table, "treant")
    table.use(treant, "animate-trees", dice=rolling(1))
    tree, _ = table.last(Summoned).creatures
    table.next_turn()
    with pytest.raises(Refused, match="cannot animate"):
        table.use(table.current, "animate-trees")
    assert tree.name.startswith("Animated Tree")


def test_a_ghost_is_out_of_reach_until_it_leaves_the_body(table):
    ada, ghost = facing(table, "ghost")
    table.use(ghost, "possession", ada, dice=[1])
    assert ("Possessed" in table.effects(ada), table.effects(ghost)) == (True, ["Possessing"])
    table.use(ghost, "leave-the-body")
    assert table.effects(ada) == ["Immune to Possession"]


@pytest.mark.parametrize(("kind", "bites"), [("cold", 6), ("fire", 4)])
def test_a_hydra_grows_two_heads_for_one_unless_it_was_burnt(table, kind, bites):
    ada, hydra = table.character("Ada", hp=200), table.monster("hydra")
    table.fight(ada)
    for amount in (15, 15, 15):
        table.damage(hydra, amount, kind)
    for _ in range(3):
        table.next_turn()
    table.use(hydra, "multiattack-heads", ada, dice=[1] * bites)
    assert len(table.all(AttackRolled)) == bites


def test_a_slashed_pudding_splits_its_hit_points_with_a_smaller_one(table):
    _, pudding = facing(table, "black pudding")
    table.damage(pudding, 5, "slashing")
    (other,) = table.last(Summoned).creatures
    assert (table.hp(pudding), table.hp(other.name), table.effects(pudding)) == (34, 34, ["Halved"])


def test_a_bloodied_troll_loses_a_limb_and_grows_it_back(table):
    ada, troll = table.character("Ada"), table.monster("troll")
    table.fight(ada)
    table.damage(troll, 50, "slashing")
    table.next_turn()
    assert [each.name for each in table.last(Summoned).creatures] == [f"Troll Limb ({troll})"]
    assert (table.hp(troll), table.effects(troll)) == (59, [])
