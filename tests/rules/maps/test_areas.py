import pytest

from innkeep_rules.grid import Board, Space, Walls, covered
from innkeep_rules.kernel import Refused
from innkeep_rules.systems import inventory, powers
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.vocabulary import read_area

OPEN = Walls(Board(rows=["." * 9] * 7))


def drawn(area, user, *aim):
    squares = set(covered(OPEN, read_area(area), user, aim))
    rows = ("".join(".#"[(x, y) in squares] for x in range(9)) for y in range(7))
    return [row for row in rows if "#" in row]


@pytest.mark.parametrize(
    ("area", "user", "aim", "picture"),
    [
        (
            "10-foot sphere",
            Space(0, 0),
            [(4, 3)],
            "....#.... ...###... ..#####.. ...###... ....#....",
        ),
        ("5-foot cylinder", Space(0, 0), [(4, 3)], "....#.... ...###... ....#...."),
        ("10-foot cube", Space(0, 0), [(4, 3)], "....##... ....##..."),
        ("15-foot cube from self", Space(1, 3), [(8, 3)], "..###.... ..###.... ..###...."),
        ("15-foot cone", Space(1, 3), [(8, 3)], "...##.... ..###.... ...##...."),
        ("20-foot line", Space(1, 3), [(2, 3)], "..####..."),
        ("20-foot line, 10 feet wide", Space(1, 2, 2), [(8, 2)], "...####.. ...####.."),
        ("5-foot emanation", Space(3, 2, 2), [], "..####... ..####... ..####... ..####..."),
        ("15-foot wall", Space(0, 3), [(4, 3)], "....#.... ....#.... ....#...."),
        ("60-foot wall", Space(0, 0), [(2, 3), (6, 3)], "..#####.."),
    ],
)
def test_an_area_covers_the_squares_whose_centres_it_holds(area, user, aim, picture):
    assert drawn(area, user, *aim) == picture.split()


def test_a_misspelt_shape_is_refused():
    with pytest.raises(ValueError, match="20-foot sphere"):
        read_area("20-foot spere")


@pytest.fixture
def battle(table):
    """Ada on A5, Bo on H5, and bandits on K5 and M5."""
    ada = table.character("Ada", "Wizard 5", spells="Fireball, Thunderwave")
    bo, bandits = table.character("Bo"), [table.monster("bandit") for _ in range(2)]
    table.fight(ada, bo)
    table.lay(40, A5=ada, H5=bo, K5=bandits[0], M5=bandits[1])
    return ada, bo, *bandits


def saved(table):
    return sorted(event.creature.name for event in table.all(TestRolled))


def test_an_area_picks_its_targets(table, battle):
    ada, _, *bandits = battle
    table.use(ada, "fireball", "M5", dice=lambda _: 1)
    assert saved(table) == bandits


def test_a_wall_shelters_those_behind_it(table, battle):
    ada, _, first, _ = battle
    table.paint("L1:L12", "solid")
    table.use(ada, "fireball", "K9", dice=lambda _: 1)
    assert saved(table) == [first]


def test_catching_an_ally_needs_confirming(table, battle):
    ada, bo, *bandits = battle
    before = table.saved()
    table.use(ada, "fireball", bandits[0])
    assert [each.name for each in table.last(powers.AimPreviewed).allies] == [bo]
    assert table.saved() == before
    table.use(ada, "fireball", bandits[0], preview=False, dice=lambda _: 1)
    assert saved(table) == [*bandits, bo]


def test_several_names_are_caught_without_the_ally_if_that_can_be_done(table, battle):
    ada, _, *bandits = battle
    table.use(ada, "fireball", "enemies", dice=lambda _: 1)
    assert saved(table) == bandits


def test_empty_ground_needs_confirming_and_then_costs_the_slot(table, battle):
    ada, *_ = battle
    table.use(ada, "fireball", "Z5")
    assert table.last(powers.AimPreviewed).wasted
    table.use(ada, "fireball", "Z5", preview=False)
    assert table.left(ada, "slot-3") == 1


@pytest.mark.parametrize(
    ("square", "reason"), [("AF5", "155 ft away"), ("A40", "runs from A1 to AN12")]
)
def test_an_aim_out_of_bounds_is_refused(table, battle, square, reason):
    with pytest.raises(Refused, match=reason):
        table.use(battle[0], "fireball", square)


def test_an_item_that_must_be_held_catches_its_targets(table):
    ada, bandit = table.character("Ada", gear="Mace of Terror"), table.monster("bandit")
    table.attune(ada, "Mace of Terror")
    table.play(ada, inventory.Equip(item="Mace of Terror"))
    table.fight(ada)
    table.lay(A5=ada, C5=bandit)
    table.use(ada, "Wave of Terror", dice=[1])
    assert "Frightened" in table.effects(bandit)


def test_thunderwave_pushes_away_from_its_caster(table, battle):
    ada, _, first, _ = battle
    table.place(first, "C5")
    table.use(ada, "thunderwave", first, dice=lambda _: 1)
    assert table.square(first) == "E5"
