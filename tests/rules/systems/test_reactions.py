"""Reactions: pausing, nesting, standing orders and deadlines."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.fights import (
    EndFight,
    NextTurn,
)
from innkeep_rules.systems.powers import (
    Answer,
    PowerFailed,
    Prompt,
    PromptClosed,
    SetOrder,
    ShowOffers,
)
from innkeep_rules.systems.rests import Rest
from innkeep_rules.systems.settings import Configure
from tests.table import ELSEWHERE, GM, HERE, table_with

MAGE = """
    [monsters.mage]
    hp = 40
    spell_ability = "int"
    powers.counterspell = { like = "spells.counterspell", cast_at = 3 }
"""


@pytest.fixture
def swing(table):
    """The ogre attacks Ada, at +6 against AC 14."""
    table.character("Ada", "Wizard 1", hp=40, ac=14, spells="Shield")
    ogre = table.monster("ogre")
    table.fight("Ada")
    table.next_turn()
    return lambda *dice, **options: table.use(ogre, "greatclub", "Ada", dice=dice, **options)


def test_case_47_shield_cast_hours_later_turns_the_hit_into_a_miss(table, swing):
    swing(12)
    assert table.waiting
    table.wait(hours=3)
    table.answer("Ada", "shield")
    attack = table.last(AttackRolled)
    assert (attack.outcome, attack.armor_class.value, table.left("Ada", "slot-1")) == (
        "miss",
        19,
        1,
    )
    table.next_turn()
    assert table.ac("Ada") == 14


def test_case_47_shield_does_not_stop_a_natural_20(table, swing):
    table.play("Ada", SetOrder(power="Shield", order="always"))
    swing(20, 1, 1, 1, 1)
    assert (table.last(AttackRolled).outcome, table.ac("Ada")) == ("critical", 19)


@pytest.mark.parametrize(
    ("order", "dice", "slots", "hp"),
    [
        ("always", [13, 1, 1], 1, 34),
        ("never", [12, 1, 1], 2, 34),
        ("decisive", [12], 1, 40),
        ("decisive", [13, 1, 1], 2, 34),
    ],
)
def test_a_standing_order_settles_a_reaction_without_asking(table, swing, order, dice, slots, hp):
    table.play("Ada", SetOrder(power="Shield", order=order))
    swing(*dice)
    assert (table.waiting, table.left("Ada", "slot-1"), table.hp("Ada")) == (False, slots, hp)


@pytest.mark.parametrize("dice", [[7], [13, 1, 1], [20, 1, 1, 1, 1]])
def test_no_prompt_opens_when_the_reaction_could_not_matter(table, swing, dice):
    swing(*dice)
    assert not table.waiting


def test_no_prompt_opens_when_the_reaction_is_not_legal(table, swing):
    table.effect("Ada", "Incapacitated")
    swing(12, 1, 1)
    assert not table.waiting


def test_no_bonus_die_is_offered_on_a_death_saves_natural_1(table):
    ada, bard = (
        table.character("Ada"),
        table.character("Bo", "Bard 15", features="Bardic Inspiration"),
    )
    table.use(bard, "bardic-inspiration", ada)
    table.damage(ada, 20)
    table.roll(ada, "death save", [1])
    assert table[ada].death_saves == (0, 2)


def test_passing_lets_the_hit_land_and_a_second_answer_is_refused(table, swing):
    swing(12)
    cue = table.record(Prompt, HERE).cue
    table.answer("Ada", dice=[1, 1])
    with pytest.raises(Refused, match="moment has passed"):
        table.play("Ada", Answer(cue=cue))
    assert table.hp("Ada") == 34


def test_at_the_deadline_no_slot_is_spent_and_the_action_goes_on(table, swing):
    table.play(GM, Configure(reaction_wait="5m"))
    swing(12)
    table.wait(299)
    assert table.waiting
    table.wait(1)
    assert (table.last(PromptClosed).how, table.last(AttackRolled).outcome) == ("timed out", "hit")
    assert table.left("Ada", "slot-1") == 2


def test_at_the_deadline_a_reaction_that_costs_nothing_lasting_is_used(table):
    ada, bo = (
        table.character("Ada", features="Uncanny Dodge"),
        table.character("Bo", attacks="Club +5 9 bludgeoning"),
    )
    table.use(bo, "club", ada, dice=[10])
    table.wait(hours=12)
    assert table.hp(ada) == 16


def test_a_wait_holds_its_own_table_and_no_other_and_not_the_gm(table, swing):
    bo = table.character("Bo")
    swing(12)
    with pytest.raises(Refused, match="waiting for a reaction"):
        table.play(GM, NextTurn())
    with pytest.raises(Refused, match="nothing to respond with"):
        table.answer(bo)
    assert table.play(bo, Rest(kind="short"), scene=ELSEWHERE)
    table.effect("Ada", "Three-Quarters Cover")
    table.answer(GM)
    assert table.last(AttackRolled).outcome == "miss"


def test_resuming_checks_that_the_reaction_is_still_possible(table, swing):
    swing(12)
    table.effect("Ada", "Stunned")
    with pytest.raises(Refused, match="no longer possible"):
        table.answer("Ada", "shield")


def test_an_attack_whose_maker_died_in_the_wait_is_dropped_and_costs_no_reaction(table, swing):
    swing(12)
    table.damage("Ogre", 68)
    table.answer("Ada", "shield")
    assert (table.waiting, table.hp("Ada"), table.left("Ada", "slot-1")) == (False, 40, 2)


def test_ending_the_fight_cancels_its_prompt(table, swing):
    swing(12)
    table.play(GM, EndFight())
    assert (table.waiting, table.last(PromptClosed).how) == (False, "cancelled")


def test_case_33_a_countered_spell_keeps_its_slot_but_has_ended_the_last_one(tmp_path):
    table = table_with(tmp_path, MAGE)
    ada = table.character("Ada", "Cleric 3", spells="Bless, Bane")
    table.use(ada, "bless", table.character("Bo"))
    mage = table.monster("mage")
    table.fight(ada)
    table.use(ada, "bane", mage, dice=[1])
    assert table.last(PowerFailed).slot_kept
    assert (table.last(PowerFailed).why, table.effects("Bo"), table.left(ada, "slot-1")) == (
        "countered",
        [],
        3,
    )
    with pytest.raises(Refused, match="no action left"):
        table.use(ada, "dodge")


def test_counterspell_can_be_counterspelled(tmp_path):
    table = table_with(tmp_path, MAGE)
    ada, bo = (
        table.character(name, "Wizard 5", spells="Fireball, Counterspell") for name in ("Ada", "Bo")
    )
    mage = table.monster("mage")
    table.fight(ada, bo)
    table.use(ada, "fireball", mage)
    offers = table.play(GM, ShowOffers(cue=table.record(Prompt, HERE).cue))[0]
    assert [choice.creature.name for choice in offers.choices] == [bo]  # Ada has spent a slot.
    table.answer(bo, "counterspell", dice=[1, 1, *[2] * 8])
    assert (table.last(PowerFailed).name, table.hp(mage)) == ("Counterspell", 24)
    assert (table.left(ada, "slot-3"), table.left(bo, "slot-3")) == (1, 1)


def test_an_offer_says_what_the_roll_must_meet(table, swing):
    swing(12)
    offers = table.play("Ada", ShowOffers(cue=table.record(Prompt, HERE).cue))[0]
    assert (offers.total, offers.against) == (18, 14)


def test_an_offer_keeps_a_monsters_armor_class_secret(table):
    ada, ogre = table.character("Ada"), table.monster("ogre")
    table.fight(ada)
    table.effect(ada, "Heroic Inspiration")
    table.use(ada, "unarmed-strike", ogre, dice=[2])
    ask = ShowOffers(cue=table.record(Prompt, HERE).cue)
    assert table.play(ada, ask)[0].against is None
    assert table.play(GM, ask)[0].against == 11
