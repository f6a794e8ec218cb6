"""The words of the vocabulary that change dice, powers and others' rolls, each on a small trait."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import fights, inventory
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.effects import EffectApplied
from innkeep_rules.systems.powers import Narrated
from innkeep_rules.systems.rests import Rest
from innkeep_rules.systems.vitals import Damaged
from tests.table import GM, table_with

TRAITS = """
[features]
steady-hand.modifiers = { stat = "damage_die", floor = 3 }
twice-over.modifiers = { stat = "damage_die", grant = "advantage" }
utmost.modifiers = { stat = "damage_die", grant = "maximum" }
second-thoughts.modifiers = { stat = "damage_rerolls", bonus = 2 }
fiery.modifiers = { stat = "damage_roll", bonus = 4, when = "fire and evocation and not repeat" }
slippery.modifiers = { stat = "attacked_with_advantage", grant = "blocked" }
far-hand.modifiers = [{ stat = "range", scale = 2 }, { stat = "duration", scale = 2 }]
quick-start.triggers = { on = "initiative", ops = { heal = 5, temporary = true } }
thick-hide.triggers = { on = "being_damaged", ops = { amend = "reduce", add = 4 } }

[features.slot-burner.powers.burn]
target = "self"
cost.slots = 1
ops = { heal = 1, temporary = true }

[features.mender]
pools.balm.max = 10
powers.balm = { target = "ally", amount = 10, ops = { heal = "amount", pool = "balm" } }
powers.top-up = { target = "self", ops = { resource = "balm", change = 4, up_to = true } }
triggers = { on = "healed", ops = { heal = 2, temporary = true, to = "self" } }

[features.one-hand.powers]
seize.ops = { apply = "grappled", most = 1 }
wring.ops = { damage = 3, when = "target.my-grappled" }
sting.ops = { save = "con", dc = 15, fail = { apply = "prone", when = "margin <= -5" } }
burst = { target = "self", ops = { each = "other", feet = 5, ops = { damage = 1 } } }

[features.sleepless]
modifiers = { stat = "rests", grant = "blocked", when = "long" }

[features.cheer.powers.cheer]
activation = "free"
on = "ally_failing"
order = "always"
ops = { amend = "roll", add = 5 }

[features.jeer.powers.jeer]
activation = "free"
on = "foe_succeeding"
order = "always"
ops = { amend = "roll", add = -5 }

[monsters.cave-wing]
hp = 50
ac = 10
speed = 5
fly = 40
senses.blindsight = 10
resistances = "fire"
features = "thick-hide"

[monsters.ember-imp]
hp = 30
ac = 10

[monsters.ember-imp.traits.fiery-heart]
triggers = [
    { on = "being_damaged", ops = { heal = "fire_damage", temporary = true, to = "self" } },
    { on = "death", ops = { each = "other", feet = 5, ops = { damage = 2 } } },
]

[monsters.ember-imp.powers]
flare = { area = "15-foot cone", ops = { damage = 1 } }
tantrum.ops = { use = "flare" }
gamble.ops = { if = "target.hurt", then = { damage = 9 }, else = { damage = 7 } }
hazard = { activation = "free", tags = "any-time", ops = { damage = 15 } }

[items.grim-band]
attunement = true
attunes = { when = "self.wizard", says = "It answers only to a Wizard." }
cursed = true

[items.ember-rod.powers.rod-flame]
like = "spells.sacred-flame"
ability = ["int", "wis", "cha"]
"""


@pytest.fixture
def table(tmp_path):
    return table_with(tmp_path, TRAITS)


def mage(table, features="", **more):
    spells = "Burning Hands, Scorching Ray, Fire Bolt, Longstrider"
    return table.character("Ada", "Wizard 3", spells=spells, features=features, **more)


@pytest.mark.parametrize(
    ("trait", "dice", "damage"),
    [
        ("Steady Hand", [1, 2, 6], 12),
        ("Twice Over", [1, 1, 1, 2, 2, 2], 6),
        ("Utmost", [], 18),
        ("Second Thoughts", [1, 4, 6, 5], 15),
    ],
)
def test_a_trait_changes_damage_dice(table, trait, dice, damage):
    ada, bo = mage(table, trait), table.character("Bo")
    table.use(ada, "burning-hands", bo, dice=[1, *dice])
    assert table.last(Damaged).amount == damage


def test_a_bonus_can_go_on_one_roll_of_a_volley(table):
    ada, bo = mage(table, "Fiery"), table.character("Bo")
    table.use(ada, "scorching-ray", bo, dice=[15, 1, 1] * 3)
    assert [blow.amount for blow in table.all(Damaged)] == [6, 2, 2]


def test_damage_is_reduced_before_it_is_resisted(table):
    wing = table.monster("Cave Wing")
    table.damage(wing, 10, "fire")
    assert table.last(Damaged).amount == 3


def test_blindsight_reaches_only_so_far_and_flight_is_the_faster_speed(table):
    ada, wing = mage(table), table.monster("Cave Wing")
    table.effect(ada, "Invisible")
    assert table.attack(ada, "fire-bolt", wing, dice=[1, 1]).roll.advantage
    assert not table.attack(ada, "unarmed-strike", wing, dice=[1]).roll.advantage
    assert table.speed(wing) == 40


def test_no_attack_has_advantage_on_the_elusive(table):
    ada, bo = mage(table, "Slippery"), table.character("Bo")
    table.effect(ada, "Restrained")
    table.effect(bo, "Invisible")
    assert table.attack(bo, "unarmed-strike", ada, dice=[1]).roll.mode == "normal"


def test_range_and_duration_stretch(table):
    ada, bo = mage(table, "Far Hand"), table.character("Bo")
    with pytest.raises(Refused, match="reaches 240 ft"):
        table.use(ada, "fire-bolt", bo, distance=245)
    table.use(ada, "longstrider")
    assert table.last(EffectApplied).span.seconds == 7200


def test_initiative_is_a_moment(table):
    ada = mage(table, "Quick Start")
    table.monster("Ogre")
    table.play(ada, fights.JoinFight(), [10])
    assert table[ada].health.temp == 5


def test_a_cost_in_slots_takes_the_lowest(table):
    ada = mage(table, "Slot Burner", slots="1 1")
    table.use(ada, "burn")
    assert (table.left(ada, "slot-1"), table.left(ada, "slot-2")) == (0, 1)
    table.use(ada, "burn")
    with pytest.raises(Refused, match="costs 1 of slots"):
        table.use(ada, "burn")


def test_onlookers_help_an_ally_and_hinder_a_foe(table):
    ada, bo = mage(table, "Cheer, Jeer"), table.character("Bo")
    ogre = table.monster("Ogre")
    table.fight(bo, ada)
    assert table.roll(bo, "athletics", [10], dc=15).success
    table.next_turn()
    table.next_turn()
    assert table.attack(ogre, "greatclub", bo, dice=[8]).outcome == "miss"


def test_an_items_spell_uses_its_holders_spellcasting_ability(table):
    ada = mage(table, scores="10 10 10 12 10 20", gear="Ember Rod")
    table.use(ada, "rod-flame", table.character("Bo"), dice=[20])
    assert table.last(TestRolled).dc == 11


def test_wild_shape_leaves_the_species_behind(table):
    ada = table.character("Ada", "Druid 2", features="Wild Shape, Dwarven Resilience")
    table.use(ada, "wild-shape", choice="wolf")
    table.damage(ada, 4, "poison")
    assert table.last(Damaged).amount == 4


def test_a_typed_amount_is_drawn_from_a_pool(table):
    ada = mage(table, "Mender")
    table.damage(ada, 15)
    with pytest.raises(Refused, match="from 1 to 10"):
        table.use(ada, "balm", choice="11")
    table.use(ada, "balm", choice="7")
    assert (table.hp(ada), table.left(ada, "balm"), table[ada].health.temp) == (12, 3, 2)
    table.use(ada, "top-up")
    table.use(ada, "balm")
    assert (table.hp(ada), table.left(ada, "balm")) == (16, 0)
    with pytest.raises(Refused, match="0 of 10 left"):
        table.use(ada, "balm")


def test_a_hold_takes_so_many_and_knows_its_own(table):
    ada, bo, cy = mage(table, "One Hand"), table.character("Bo"), table.character("Cy")
    for name in (bo, cy):
        table.use(ada, "seize", name)
    assert (table.effects(bo), table.effects(cy)) == (["Grappled"], [])
    table.effect(cy, "Grappled")
    for name in (bo, cy):
        table.use(ada, "wring", name)
    assert (table.hp(bo), table.hp(cy)) == (17, 20)


@pytest.mark.parametrize(("die", "effects"), [(9, []), (8, ["Prone"])])
def test_a_save_knows_how_far_it_failed(table, die, effects):
    ada, bo = mage(table, "One Hand"), table.character("Bo")
    table.use(ada, "sting", bo, dice=[die])
    assert table.effects(bo) == effects


def test_a_burst_reaches_only_those_near(table):
    ada, bo, cy = mage(table, "One Hand"), table.character("Bo"), table.character("Cy")
    table.use(ada, "unarmed-strike", bo, dice=[1])
    table.use(ada, "burst")
    assert [table.hp(name) for name in (ada, bo, cy)] == [20, 19, 20]


def test_a_blocked_rest_does_no_good(table):
    ada = mage(table, "Sleepless")
    table.damage(ada, 5)
    table.play(ada, Rest(kind="long"))
    assert (table.last(Narrated).text, table.hp(ada)) == ("Sleepless spoils Ada's rest.", 15)


def test_a_cursed_item_binds_whom_it_accepts_until_the_curse_is_lifted(table):
    ada = mage(table, gear="Grim Band")
    bo = table.character("Bo", "Cleric 5", spells="Remove Curse", gear="Grim Band")
    with pytest.raises(Refused, match="only to a Wizard"):
        table.attune(bo, "Grim Band")
    table.attune(ada, "Grim Band")
    with pytest.raises(Refused, match="is cursed"):
        table.play(ada, inventory.Attune(item="Grim Band", end=True))
    table.use(bo, "remove-curse", ada)
    assert table.last(inventory.GearChanged).how == "unattuned"


def test_a_trigger_knows_each_types_share_and_a_death_reaches_those_engaged(table):
    ada, imp = mage(table), table.monster("Ember Imp")
    table.damage(imp, "3[fire] + 5[cold]")
    assert table.hp(imp) == 25
    table.use(ada, "unarmed-strike", imp, dice=[1])
    table.damage(imp, 25)
    assert table.hp(ada) == 18


def test_an_area_within_another_power_catches_all_who_are_engaged(table):
    ada, bo, imp = mage(table), table.character("Bo"), table.monster("Ember Imp")
    table.use(bo, "unarmed-strike", imp, dice=[1])
    table.use(imp, "tantrum", ada, override=True)
    assert (table.hp(ada), table.hp(bo)) == (19, 19)


def test_the_bot_counts_conditional_damage_and_leaves_hazards_to_the_table(table):
    ada, _ = mage(table), table.monster("Ember Imp")
    table.fight(ada)
    table.next_turn()
    table.play(GM, fights.LetBotPlay())
    assert table.hp(ada) == 13
