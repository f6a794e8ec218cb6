"""Who fights whom, when several share a room's one fight."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import attacks, inventory, settings, world


def blows(land):
    return {(each.attacker.name, each.target.name) for each in land.all(attacks.AttackRolled)}


def test_a_feeble_npc_keeps_to_its_written_attack(land):
    land.go("Mira", "fen.edge", "fen.pool")

    land.ticks()

    assert land.last(attacks.AttackRolled).name == "Suck"


def test_a_bystander_is_left_out_of_an_assault_and_of_its_spoils(land):
    land.explorer("Odo")
    land.gm(world.SpawnNpcs(npc="Warden", room="Green"))
    land.gm(world.SpawnNpcs(npc="Rat", room="Green"))
    land.effect("Mira", "Tough", modifiers="ac +50")
    land.effect("Odo", "Tough", modifiers="ac +50")
    land.assault("Mira", "Warden")

    land.until(world.Beaten)
    assert not land.glance("Odo").fighting
    land.ticks()

    assert blows(land) == {("Mira", "Warden"), ("Warden", "Mira")}


def test_one_who_flees_leaves_the_other_to_finish_and_to_earn(land):
    land.explorer("Odo")
    for each in ("Mira", "Odo"):
        land.go(each, "fen.edge", "fen.pool")
    land.ticks()
    land.tap("Mira", world.Queue(action="flee"))

    land.until(world.Beaten)

    assert [(each.creature.name, each.xp) for each in land.all(world.Earned)] == [("Odo", 10)]


def test_a_second_assault_on_the_same_npc_is_marked_too(land):
    land.effect("Mira", "Feeble", modifiers="damage -50")
    for marks in (1, 2):
        land.assault("Mira", "Miller")
        land.tap("Mira", world.Queue(action="attack"))
        assert land.until(world.ReputeChanged).marks == marks
        land.tap("Mira", world.Queue(action="flee"))
        land.ticks()
        land.go("Mira", "vale.green")


def test_a_blow_that_was_queued_is_forgotten_at_a_table(land):
    land.assault("Mira", "Miller")
    land.use("Mira", "dodge")
    land.wait(hours=1)

    assert not land.look("Mira").fighting


def test_a_spell_that_cannot_be_cast_starts_no_fight(land):
    land.explorer("Ada", spells="Magic Missile")
    spell = world.Queue(action="power", power="magic-missile", target=land.id_of("Ada", "Miller"))

    with pytest.raises(Refused, match="slot"):
        land.tap("Ada", spell)


def test_switching_the_module_off_ends_its_fights(land):
    land.go("Mira", "fen.edge", "fen.pool")
    land.ticks()
    land.gm(settings.Configure(modules=[]))

    land.ticks()

    assert (blows(land), land.timers()) == (set(), [])
    land.use("Mira", "dodge")


def test_drops_stop_at_the_daily_cap_unless_an_errand_wants_them(land):
    def fangs_after_a_kill():
        land.look("Mira")
        land.until(world.Beaten)
        return sum(line.count for line in land.glance("Mira").ground.lines)

    land.gm(world.SetCustoms(daily_items=1))
    land.go("Mira", "fen.edge", "fen.pool")
    assert [fangs_after_a_kill(), fangs_after_a_kill()] == [1, 1]

    land.tap("Mira", world.Handle(deed=inventory.Take(item="Fang")))
    land.go("Mira", "vale.green")
    land.tap("Mira", world.Handle(deed=inventory.Drop(item="Fang")))
    land.talk("Mira", "Miller")
    land.go("Mira", "fen.pool")

    assert [fangs_after_a_kill(), fangs_after_a_kill()] == [1, 1]


def test_a_heal_for_a_friend_who_has_left_is_kept(land):
    land.explorer("Ada", spells="Cure Wounds", slots="1")
    for each in ("Mira", "Ada"):
        land.go(each, "fen.edge", "fen.pool")
    land.ticks()
    friend = land.glance("Mira").me.creature.id
    land.tap("Ada", world.Queue(action="power", power="cure-wounds", target=friend))
    land.gm(world.Teleport(targets=["Mira"], room="Green"))

    land.ticks()

    assert land.last(world.Balked).why == "They are no longer here. Look shows who is."
    assert land.left("Ada", "slot-1") == 1
