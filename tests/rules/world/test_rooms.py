import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import fights, inventory, traps, undo, world
from tests.table import GM


def lying(room):
    return [line.name for line in room.ground.lines]


def test_a_newcomer_starts_at_the_start_and_exits_cross_regions(land):
    green = land.look("Mira")
    assert (green.name, green.region, lying(green)) == ("Green", "Vale", ["Cudgel", "Salve"])

    assert land.go("Mira", "fen.edge").region == "Fen"


def test_a_second_tap_on_an_exit_goes_no_further(land):
    land.go("Mira", "fen.edge")

    with pytest.raises(Refused, match="there already"):
        land.go("Mira", "fen.edge")


def test_travel_is_to_known_places_only(land):
    with pytest.raises(Refused, match="knows no way"):
        land.go("Mira", "vale.tower")
    land.go("Mira", "vale.gate", "vale.tower", "vale.green", "fen.edge")

    assert land.look("Mira", to="tower").name == "Tower"


def test_a_journey_stops_where_something_hostile_is(land):
    land.go("Mira", "fen.edge", "fen.pool", "fen.isle")

    assert land.go("Mira", "vale.green").name == "Black Pool"
    assert land.last(world.Halted).danger


def test_what_is_taken_is_restocked_and_what_is_dropped_stays(land):
    land.tap("Mira", world.Handle(deed=inventory.Take(item="Cudgel")))
    land.tap("Mira", world.Handle(deed=inventory.Drop(item="Maul")))
    assert lying(land.glance("Mira")) == ["Salve", "Maul"]

    land.ticks(10)

    assert lying(land.glance("Mira")) == ["Salve", "Maul", "Cudgel"]
    assert "Cudgel" in land.bag("Mira")


def test_a_rooms_triggers_hurt_and_bring_monsters(land):
    assert land.go("Mira", "vale.cellar").me.health.hp == 47
    assert land.last(world.ChoicesShown).things == ("Crate",)

    land.tap("Mira", world.Handle(deed=traps.Interact(thing="Crate")))

    assert land.npcs("Mira")["Rat"].mood == "hostile"
    assert land.until(world.Beaten).creature.name == "Rat"


def test_an_npc_says_its_lines_in_turn_and_its_errand_pays_once(land):
    assert land.talk("Mira", "Miller").text.startswith("Rid me")
    assert [land.talk("Mira", "Miller").text for _ in "ab"] == ["Fine weather.", "Flour is dear."]
    land.go("Mira", "fen.edge", "fen.pool")
    land.until(world.Beaten)
    land.tap("Mira", world.Handle(deed=inventory.Take(item="Fang")))
    land.go("Mira", "vale.green")

    assert land.talk("Mira", "Miller").text == "Bless you."
    assert land.talk("Mira", "Miller").text == "Fine weather."
    assert land.bag("Mira") == {"Maul": 1, "Torch": 2, "cp": 400}


def test_a_wanderer_is_in_one_room_at_a_time_whoever_is_watching(land):
    land.explorer("Odo")
    land.go("Mira", "vale.gate")
    land.go("Odo", "vale.gate", "vale.tower")
    seen = []
    for _ in range(4):
        seen.append(tuple("Pedlar" in land.npcs(who) for who in ("Mira", "Odo")))
        land.ticks(10)

    assert sorted(seen) == [(False, True)] * 2 + [(True, False)] * 2


def test_an_empty_room_has_no_timer_and_is_worked_out_when_it_is_next_seen(land):
    land.go("Mira", "fen.edge", "fen.pool")
    land.until(world.Beaten)
    land.go("Mira", "vale.green")
    land.wait(hours=1)
    assert land.timers() == []

    land.go("Mira", "fen.edge", "fen.pool")

    assert list(land.npcs("Mira")) == ["Leech"]


def test_the_idle_are_not_listed_or_loaded_with_their_room(land):
    land.explorer("Odo")
    assert [each.glance.creature.name for each in land.look("Mira").others] == ["Odo"]

    land.wait(hours=1)

    assert land.look("Mira").others == ()
    assert "Odo" not in land.saved()["@vale.green", "Scene"]
    assert len(land.look("Odo").others) == 1


def test_the_world_has_no_undo(land):
    land.go("Mira", "fen.edge")

    with pytest.raises(Refused, match="cannot be undone"):
        land.play("Mira", undo.Undo())


def test_acting_at_a_table_leaves_the_world_and_explore_goes_back_to_the_same_room(land):
    land.go("Mira", "fen.edge")
    land.use("Mira", "dodge")
    with pytest.raises(Refused, match="not in the world"):
        land.go("Mira", "vale.green")

    assert land.look("Mira").name == "Fen Edge"


def test_a_table_fight_or_a_gm_keeps_a_character_out(land):
    land.use("Mira", "dodge")
    land.gm(world.Bar())
    with pytest.raises(Refused, match="holding"):
        land.look("Mira")
    land.gm(world.Bar())
    land.play(GM, fights.StartFight())
    land.play("Mira", fights.JoinFight(), [10])

    with pytest.raises(Refused, match="fight at a table"):
        land.look("Mira")


def test_not_even_a_gm_moves_the_dying_into_the_world(land):
    land.use("Mira", "dodge")
    land.damage("Mira", 50)

    with pytest.raises(Refused, match="alive and awake"):
        land.gm(world.Teleport(targets=["Mira"], room="Green"))


def test_equipping_by_command_keeps_a_character_in_the_world(land):
    land.play("Mira", inventory.Equip(item="Maul"))

    assert land.go("Mira", "fen.edge").name == "Fen Edge"


def test_an_open_page_does_not_follow_one_who_is_moved(land):
    again = land.look("Mira", page="bag").again
    land.tap("Mira", again)
    assert land.all(world.PackShown)

    land.gm(world.Teleport(targets=["Mira"], room="vale:tower"))
    land.tap("Mira", again)

    assert land.last(world.RoomShown).again.page == ""
