from itertools import islice
from random import Random
from statistics import median

import pytest

from innkeep_rules.kernel import EVERYONE, Refused, screen
from innkeep_rules.systems import atlas, encounters, fights, positions, powers, settings
from tests.table import ELSEWHERE, GM


def ones(_sides):
    return 1


def played(table, encounter="", count=10, dice=None):
    setup = table.play(GM, encounters.SetUpTrials(encounter=encounter))[0].setup
    chance = Random(1)
    dice = dice or (lambda sides: chance.randint(1, sides))
    return list(islice(encounters.trials(setup, table.rules, dice), count))


def save_a_den(table, square="R2"):
    table.play(GM, atlas.LayBlankMap(columns=20, rows=5, fog=True))
    table.play(GM, atlas.EditWalls(part="wall", change="add", squares="P1:T5", side="all"))
    table.play(GM, atlas.Place(targets=[table.monster("Wolf")], square=square))
    table.play(GM, encounters.SaveEncounter(name="Den"))


def test_an_encounter_brings_its_map_fog_and_squares_to_another_table(table):
    save_a_den(table)
    board, table.scene = table.record(positions.Battlefield, table.scene), ELSEWHERE

    table.play(GM, encounters.LoadEncounter(name="den"), ones)

    wolf = table.last(fights.FighterJoined).creature
    assert "Wolf" not in str(screen(table.events, EVERYONE))
    assert table.record(positions.Spot, wolf.id).at == (17, 1)
    assert table.record(positions.Battlefield, ELSEWHERE) == board
    assert table.record(positions.Fog, ELSEWHERE).on


def test_a_fight_under_way_keeps_its_ground(table):
    save_a_den(table)
    table.scene = ELSEWHERE
    table.fight(table.pregen("Mira", "fighter"))

    with pytest.raises(Refused, match="map:False"):
        table.play(GM, encounters.LoadEncounter(name="Den"), ones)
    table.play(GM, encounters.LoadEncounter(name="Den", with_map=False), ones)

    assert table.last(fights.FighterJoined).creature.name == "Wolf 1"
    assert not table.record(positions.Battlefield, ELSEWHERE).board


def test_a_name_is_written_over_only_when_asked(table):
    table.monster("Wolf")
    table.play(GM, encounters.SaveEncounter(name="Den"))
    table.monster("Wolf")

    with pytest.raises(Refused, match="replace:True"):
        table.play(GM, encounters.SaveEncounter(name="den"))
    table.play(GM, encounters.SaveEncounter(name="den", replace=True))

    (den,) = table.play(GM, encounters.ListEncounters())[0].summaries
    assert (den.monsters, den.xp) == ((("Wolf", 2),), 100)


@pytest.mark.parametrize(
    ("monster", "result"), [("Rat", "victory"), ("Adult Red Dragon", "defeat")]
)
def test_a_mismatch_goes_one_way_and_soon(table, monster, result):
    for name in ("fighter", "cleric"):
        table.pregen(name.title(), name)
    table.monster(monster)

    trials = played(table)

    assert {(each.result, each.dropped) for each in trials} == {(result, result == "defeat")}
    assert median(each.rounds for each in trials) == 1


def test_trials_go_on_from_a_waiting_reaction_in_a_paused_game(table):
    ada, ogre = table.pregen("Ada", "wizard"), table.monster("Ogre")
    table.fight(ada)
    table.next_turn()
    table.use(ogre, "Greatclub", ada, dice=[7])
    assert table.waiting
    table.play(GM, settings.Pause())
    before = table.saved()

    assert all(each.result != "unfinished" for each in played(table))
    assert table.saved() == before


def test_trials_are_played_under_side_initiative(table):
    for name in ("fighter", "rogue"):
        table.pregen(name.title(), name)
    table.play(GM, fights.StartFight(pacing=fights.Pacing(sides=True)))
    table.monster("Rat")

    assert {each.result for each in played(table)} == {"victory"}


def test_a_reaction_is_taken_unless_its_order_is_never(table):
    """With a 7 on every d20, the ogre fells a wizard who casts no Shield."""
    ada = table.pregen("Ada", "wizard")
    table.monster("Ogre", initiative=20)

    (shielded,) = played(table, count=1, dice=lambda sides: min(sides, 7))
    table.play(ada, powers.SetOrder(power="Shield", order="never"))
    (unshielded,) = played(table, count=1, dice=lambda sides: min(sides, 7))

    assert unshielded.rounds == 1 < shielded.rounds


def test_a_fight_that_neither_side_can_end_is_cut_off(table):
    table.character("Mira")
    table.monster("Wolf")
    table.effect("Mira", "Petrified")
    table.effect("Wolf", "Petrified")

    assert played(table, count=1) == [("unfinished", encounters.MOST_ROUNDS, False, 0)]
