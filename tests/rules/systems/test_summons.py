"""Summons: on their summoner's side, in their summoner's turn order, and gone with their spell."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import (
    attacks,
    creatures,
    fights,
    inventory,
    powers,
    rests,
    scenes,
    summons,
    vitals,
)
from innkeep_rules.systems.undo import Undo
from tests.stories.test_every_game import without_cues
from tests.table import ELSEWHERE, GM, HERE, Table, table_with

SPELLS = "Giant Insect, Summon Dragon, Find Steed, Find Familiar, Animate Objects, Animate Dead"
WASP, STEED, DRAGON = "Giant Wasp (Ada)", "Celestial Steed (Ada)", "Draconic Spirit (Ada)"


@pytest.fixture
def table():
    """Ada has +4 Intelligence and +5 proficiency, so +9 to hit and DC 17."""
    table = Table()
    table.character("Ada", "Wizard 13", hp=60, scores="10 10 10 18 10 10", spells=SPELLS)
    table.character("Bo")
    return table


def seated(table, scene=HERE):
    return list(table.record(scenes.Scene, scene).seated.values())


def order(table):
    return [each.creature.name for each in table.play(GM, fights.ShowOrder())[0].fighters]


def wasp_in_a_fight(table, level=4):
    ogre = table.monster("Ogre")
    table.fight("Ada", "Bo")
    table.use("Ada", "Giant Insect", choice="wasp", level=level)
    return ogre


def test_a_summon_acts_after_its_summoner_with_the_numbers_of_the_casting(table):
    ogre = wasp_in_a_fight(table, level=6)
    assert order(table) == ["Ada", WASP, "Bo", ogre]
    assert (table.ac(WASP), table.hp(WASP)) == (17, 50)
    table.play("Ada", fights.NextTurn())
    assert table.last(fights.TurnOffered).attack == ("poison-jab", "Poison Jab")
    jab, before = powers.Act(targets=[ogre]), table.hp(ogre)
    with pytest.raises(Refused, match="not yours"):
        table.play(table.players["Bo"], jab.but(actor=WASP))
    for _ in range(3):
        table.play(table.players["Ada"], jab, [2, 1, 1])  # 2 + 9 just hits
    assert table.hp(ogre) == before - 3 * 11
    with pytest.raises(Refused, match="no action left"):
        table.play(table.players["Ada"], jab)


def test_at_0_hp_it_is_gone_with_its_spell_and_undo_brings_it_back(table):
    ogre = wasp_in_a_fight(table)
    table.next_turn()
    before = table.saved()
    table.damage(WASP, 30)
    assert (order(table), table.current, table.effects("Ada")) == (["Ada", "Bo", ogre], "Bo", [])
    table.play(GM, Undo())
    assert without_cues(table.saved()) == without_cues(before)


def test_it_vanishes_on_its_own_turn_when_concentration_breaks(table):
    wasp_in_a_fight(table)
    table.next_turn()
    table.damage("Ada", 5, dice=[1])
    assert table.last(vitals.Died).why == "vanished"
    assert WASP not in seated(table)
    assert table.current == "Bo"


def test_it_vanishes_when_its_time_is_up(table):
    table.use("Ada", "Giant Insect", choice="wasp")
    table.pass_time("9 minutes")
    assert WASP in seated(table)
    table.pass_time("1 minute")
    assert WASP not in seated(table)


def test_a_companion_follows_its_summoner_to_another_table_and_into_a_fight(table):
    table.use("Ada", "Find Steed", choice="celestial")
    table.scene = ELSEWHERE
    ogre = table.monster("Ogre")
    table.fight("Ada", "Bo")
    assert order(table) == ["Ada", STEED, "Bo", ogre]
    assert STEED not in seated(table, HERE)


def test_a_companion_is_no_character(table):
    table.use("Ada", "Find Steed", choice="celestial")
    player = table.record(creatures.Player, creatures.player_key(table.players["Ada"].user))
    assert player.characters == (player.active,) == (table["Ada"].creature.id,)
    table.damage(STEED, 10)
    table.play("Ada", rests.Rest(kind="long", targets=["party"]))
    assert STEED not in [event.creature.name for event in table.all(rests.Rested)]
    assert table.hp(STEED) == 25
    table.monster("Ogre")
    table.fight("Ada")
    assert table.play(GM, fights.RateFight())[0].budgets == (2600, 4200, 5400)
    table.effect("Ada", "Knocked Out")
    table.play(GM, fights.EndFight())
    assert table.last(fights.FightEnded).result == "defeat"


def test_a_steed_is_replaced_by_the_next_and_leaves_when_its_summoner_dies(table):
    table.use("Ada", "Find Steed", choice="celestial")
    table.use("Ada", "Find Steed", choice="fey")
    assert [name for name in seated(table) if "Steed" in name] == ["Fey Steed (Ada)"]
    table.damage("Ada", 200)
    assert "Fey Steed (Ada)" not in seated(table)


def test_a_familiar_rolls_initiative_cannot_attack_and_can_be_dismissed(table):
    table.play(GM, inventory.GiveItem(targets=["Ada"], item="gp", count=10))
    table.use("Ada", "Find Familiar", choice="rat")
    ogre = table.monster("Ogre")
    table.play("Ada", fights.JoinFight(), [10, 20])
    table.next_turn()
    assert table.current == "Rat (Ada)"
    with pytest.raises(Refused, match="cannot harm"):
        table.play(table.players["Ada"], powers.Act(targets=[ogre]))
    table.use(table.players["Ada"], "Dismiss")
    assert order(table) == ["Ada", ogre]


def test_a_dragon_breathes_the_chosen_type_and_then_rends(table):
    ogres = table.monster("Ogre"), table.monster("Ogre")
    table.fight("Ada")
    table.use("Ada", "Summon Dragon", choice="cold")
    table.next_turn()
    table.use(DRAGON, "Breath Weapon", *ogres, dice=[3, 3, 17, 18])
    blows = table.all(vitals.Damaged)
    assert [(blow.amount, blow.parts[0].type) for blow in blows] == [(6, "cold"), (3, "cold")]
    for _ in range(2):
        table.attack(DRAGON, "Rend", ogres[0], dice=[1])
    with pytest.raises(Refused, match="no action left"):
        table.use(DRAGON, "Rend", ogres[0])


def test_the_number_called_follows_the_slot_and_the_caster(table):
    table.use("Ada", "Animate Dead", choice="zombie", level=4)
    assert len(table.last(summons.Summoned).creatures) == 3
    table.use("Ada", "Animate Objects", choice="large")
    assert len(table.last(summons.Summoned).creatures) == 2
    table.character("Cy", "Wizard 9", scores="10 10 10 14 10 10", spells="Animate Objects")
    with pytest.raises(Refused, match="too weak"):
        table.use("Cy", "Animate Objects", choice="huge")


def test_a_monsters_summon_is_the_bots_and_leaves_with_it(tmp_path):
    table = table_with(
        tmp_path,
        """
        [monsters.bone-caller]
        hp = 9
        powers.call = { target = "self", ops = { spawn = "zombie" } }
        """,
    )
    table.character("Ada")
    caller = table.monster("Bone Caller", initiative=20)
    table.play("Ada", fights.JoinFight(), [1])
    table.next_turn()
    table.use(caller, "Call")
    table.play(GM, fights.SetAuto(), lambda _sides: 1)
    assert table.current == "Ada"
    assert table.last(attacks.AttackRolled).attacker.name == f"Zombie ({caller})"
    table.play(GM, fights.RemoveFighter(target=caller))
    assert seated(table) == ["Ada"]


def test_an_items_elemental_stays_for_its_hour(table):
    table.character("Cy", gear="Elemental Gem (emerald)")
    table.use("Cy", "Elemental Gem")
    table.pass_time("59 minutes")
    assert "Water Elemental (Cy)" in seated(table)
    table.pass_time("1 minute")
    assert "Water Elemental (Cy)" not in seated(table)
