import pytest

from innkeep_rules.kernel import Caller, Refused
from innkeep_rules.systems import undo
from innkeep_rules.systems.advancement import (
    BeginCharacter,
    Career,
    Choose,
    DraftShown,
    EditCharacter,
    Finish,
    LevelUp,
    LevelUpAtOnce,
    MakeReady,
    Steer,
)
from innkeep_rules.systems.characters import MakeQuick
from innkeep_rules.systems.creatures import Build
from innkeep_rules.vocabulary import SKILLS
from tests.table import Table

ADA = Caller(user=50)


@pytest.fixture
def table():
    table = Table()
    table.players["Ada"] = ADA
    return table


def ready(table, character_class, level=1):
    table.play(ADA, MakeReady(character_class=character_class, name="Ada", level=level))


def block(table):
    return table.record(Build, table["Ada"].creature.id).block


def career(table):
    return table.record(Career, table["Ada"].creature.id)


def choose(table, *answers, dice=()):
    """Each answer is an id, or several with commas between them."""
    for answer in answers:
        card = table.last(DraftShown)
        table.play(ADA, Choose(creature=card.creature, cue=card.cue, ids=answer.split(",")), dice)
    return table.last(DraftShown).question


def steer(table, to):
    card = table.last(DraftShown)
    table.play(ADA, Steer(creature=card.creature, cue=card.cue, to=to))


def skip_to(table, title):
    while (question := table.last(DraftShown).question).title != title:
        steer(table, "suggestion")
    return {option.id for option in question.options}


def finish(table):
    steer(table, "end")
    card = table.last(DraftShown)
    table.play(ADA, Finish(creature=card.creature, cue=card.cue))


def slots(table):
    return {pool.slot: pool.max for pool in table["Ada"].pools if pool.slot}


def test_a_character_is_built_from_its_answers(table):
    table.play(ADA, BeginCharacter(name="Ada"))
    choose(table, "fighter", "soldier", "dwarf", "array", "14", "15", "13", "12", "10")
    choose(table, "dex dex con", "history", "insight", "1", "1", "archery", "longbow,whip,dart")
    assert table.last(DraftShown).question is None
    finish(table)

    assert block(table).scores == (14, 17, 14, 8, 10, 12)
    assert block(table).skills == ("athletics", "intimidation", "history", "insight")
    assert (table.hp("Ada"), table.ac("Ada"), table.bag("Ada")["cp"]) == (13, 15, 6100)
    assert table.attack("Ada", "longbow", table.monster("Goblin Warrior"), dice=[2]).roll.total == 9


def test_point_buy_offers_only_what_is_left(table):
    table.play(ADA, BeginCharacter(name="Ada"))
    question = choose(table, "fighter", "soldier", "orc", "points", "15", "15", "14")

    assert [option.id for option in question.options] == ["10", "9", "8"]
    with pytest.raises(Refused, match="what the card offers"):
        choose(table, "15")


def test_starting_again_does_not_roll_the_scores_again(table):
    for dice in ([6, 6, 6, 1] + [3, 3, 3, 3] * 5, []):
        table.play(ADA, BeginCharacter(name="Ada"))
        choose(table, "fighter", "soldier", "orc")
        question = choose(table, "rolled", dice=dice)
        assert [option.id for option in question.options] == ["18", "9"]
        steer(table, "cancel")


def test_a_stale_card_changes_nothing_and_back_takes_one_answer_away(table):
    (first,) = table.play(ADA, BeginCharacter(name="Ada"))
    choose(table, "wizard")
    table.play(ADA, Choose(cue=first.cue, ids=["sage"]))
    assert table.last(DraftShown).question.title == "Background"

    steer(table, "back")
    assert table.last(DraftShown).question.title == "Class"


def test_magic_initiate_casts_its_spell_once_without_a_slot(table):
    table.play(ADA, BeginCharacter(name="Ada"))
    choose(table, "fighter", "sage")
    assert "cure-wounds" not in skip_to(table, "Magic Initiate: spells")
    choose(table, "longstrider")
    finish(table)

    table.use("Ada", "Longstrider (free)", "Ada")

    assert table.left("Ada", "longstrider-free") == 0


@pytest.mark.parametrize(
    ("hp", "dice", "gained"), [("average", [], 16), ("maximum", [], 24), ("roll", [1, 9], 14)]
)
def test_hit_points_rise_with_their_maximum_and_spent_uses_stay_spent(table, hp, dice, gained):
    ready(table, "fighter")
    table.damage("Ada", 8)
    table.use("Ada", "second-wind", dice=[1])

    table.play(ADA, LevelUpAtOnce(levels=2, hp=hp), dice)

    assert (table.hp("Ada"), table["Ada"].health.max) == (6 + gained, 12 + gained)
    assert table.left("Ada", "second-wind") == 1
    assert career(table).subclasses == {"fighter": "champion"}


def test_hit_points_can_be_entered_by_hand(table):
    ready(table, "fighter")
    table.play(ADA, LevelUp(hp="manual"))
    choose(table, "3")
    finish(table)

    assert table.hp("Ada") == 12 + 3 + 2


def test_typed_gear_adds_up_and_only_a_weapon_can_be_mastered(table):
    with pytest.raises(Refused, match="Rope is not a weapon"):
        table.character("Cy", masteries="Rope")
    table.character("Bo", gear="Dagger, 2 Potions of Healing; Dagger", masteries="Dagger +1")

    block = table.record(Build, table["Bo"].creature.id).block
    assert block.masteries == ("dagger",)
    assert block.gear == {
        "dagger": 2,
        "potion-of-healing": 2,
    }


def test_constitution_from_17_to_18_at_level_8_adds_8_hit_points(table):
    table.play(ADA, MakeQuick(name="Ada", classes="Barbarian 7", hp=60, scores="9 9 17 9 9 9"))
    table.play(ADA, LevelUp())
    assert "grappler" not in skip_to(table, "Feat")
    choose(table, "ability-score-improvement", "str con")
    finish(table)

    assert table.hp("Ada") == 60 + 7 + 3 + 8


def test_multiclassing_needs_13s_and_gives_only_part_of_the_training(table):
    ready(table, "wizard")
    with pytest.raises(Refused, match="Fighter needs Strength or Dexterity of 13"):
        table.play(ADA, LevelUp(character_class="fighter"))
    table.play(ADA, LevelUpAtOnce(character_class="cleric", levels=3))

    assert (block(table).classes, slots(table)) == ({"wizard": 1, "cleric": 3}, {1: 4, 2: 3})
    assert (block(table).saves, table.hp("Ada")) == (("int", "wis"), 8 + 3 * 7)
    with pytest.raises(Refused, match="Say which class"):
        table.play(ADA, LevelUp())


def test_a_level_is_refused_in_a_fight_and_past_20(table):
    ready(table, "fighter", 19)
    with pytest.raises(Refused, match="20 is the highest"):
        table.play(ADA, LevelUp(levels=2))
    table.play(ADA, LevelUp())
    card = table.last(DraftShown)
    table.monster("Goblin Warrior")
    table.fight("Ada")

    for intent in (LevelUp(), LevelUpAtOnce(), Finish(creature=card.creature, cue=card.cue)):
        with pytest.raises(Refused, match="in a fight"):
            table.play(ADA, intent)


def test_a_level_can_be_undone(table):
    ready(table, "fighter")
    table.play(ADA, LevelUp())
    finish(table)

    table.play(ADA, undo.Undo())

    assert (block(table).level, table.hp("Ada")) == (1, 12)


def test_a_second_class_brings_no_heavy_armor_training(table):
    for name, classes in (("Ada", "Fighter 1 / Wizard 1"), ("Bo", "Wizard 1 / Fighter 1")):
        table.character(name, classes, gear="Chain Mail")

    assert table.roll("Ada", "athletics", [5]).roll.mode == "normal"
    assert table.roll("Bo", "athletics", [5, 5]).roll.mode == "disadvantage"


def test_invocations_wait_for_what_they_need(table):
    ready(table, "warlock", 4)
    table.play(ADA, LevelUp())

    assert not {"thirsting-blade", "witch-sight"} & skip_to(table, "Eldritch Invocations")
    assert "thirsting-blade" in {each.id for each in choose(table, "pact-of-the-blade").options}


def test_an_arcanum_has_one_use_and_takes_no_room_on_the_list(table):
    ready(table, "warlock", 11)

    assert table.left("Ada", "circle-of-death") == 1
    assert "circle-of-death" not in block(table).spells


def test_primal_champion_raises_hit_points_with_constitution(table):
    ready(table, "barbarian", 20)

    assert table.hp("Ada") == 12 + 19 * 7 + 20 * 7


def test_hit_points_stop_at_what_a_save_can_hold(table):
    table.character("Bo", hp=9999)
    table.play("Bo", LevelUpAtOnce())

    assert table.hp("Bo") == 9999


def test_only_its_player_or_a_gm_steers_a_level_up(table):
    ready(table, "fighter")
    (card,) = table.play(ADA, LevelUp())

    with pytest.raises(Refused, match="not yours"):
        table.play(Caller(user=51), Finish(creature=card.creature, cue=card.cue))


def test_every_perk_and_favorite_names_something(table):
    entries = table.rules.catalogue.entries
    lineages = (each.lineages for each in entries["species"].values())
    known = set(SKILLS).union(*lineages, *(ids for k, ids in entries.items() if k != "perks"))
    favorites = {key for each in entries["classes"].values() for key in each.favors}

    assert favorites.union(entries["perks"]) - known == set()


def test_a_ranger_4_and_sorcerer_3_prepares_class_by_class(table):
    ready(table, "ranger", 4)
    table.play(ADA, EditCharacter(reason="The SRD's example", scores="cha 13"))
    table.play(ADA, LevelUpAtOnce(character_class="sorcerer", levels=3))

    assert slots(table) == {1: 4, 2: 3, 3: 2}
    assert {key: len(each) for key, each in career(table).prepared.items()} == {
        "ranger": 5,
        "sorcerer": 6,
    }
    assert len(career(table).cantrips["sorcerer"]) == 4


def test_manual_hit_points_are_never_chosen_for_the_player(table):
    ready(table, "fighter")
    with pytest.raises(Refused, match="your own roll"):
        table.play(ADA, LevelUpAtOnce(hp="manual"))


def test_a_human_may_be_small(table):
    table.play(ADA, BeginCharacter(name="Ada"))
    choose(table, "fighter", "soldier", "human", "small")
    finish(table)
    assert block(table).size == "small"


def test_a_savant_is_offered_only_evocations(table):
    ready(table, "wizard", 2)
    table.play(ADA, LevelUp())
    spells = table.rules.catalogue.entries["spells"]
    assert {spells[key].school for key in skip_to(table, "Evocation Savant: spells")} == {
        "evocation"
    }
