"""What is worked out from a map, and kept."""

import gc
import weakref
from contextlib import suppress
from random import Random

from innkeep_rules.grid import Board, Space, Terrain, Walls, name_of
from innkeep_rules.kernel import Intent, Refused, Request, Turn
from innkeep_rules.systems import (
    atlas,
    effects,
    fights,
    positions,
    powers,
    scenes,
    undo,
    vitals,
    zones,
)
from tests.table import GM, HERE


def at_random(table, seed, *more_deeds):
    """Yields a turn in which to look around, after each of many deeds on a small map."""
    table.reloading, rng = False, Random(seed)
    table.character("Ada")
    table.lay(9, 9)

    def somewhere():
        return name_of((rng.randrange(9), rng.randrange(9)))

    deeds = [
        lambda _: fights.AddMonsters(monster=rng.choice(["Ogre", "Rat", "Wolf"]), count=2),
        lambda name: fights.RemoveFighter(target=name),
        lambda name: atlas.Place(targets=[name], square=somewhere()),
        lambda name: powers.Move(actor=name, to=somewhere(), override=True),
        lambda name: vitals.GiveDamage(targets=[name], amount="30"),
        lambda name: vitals.GiveHealing(targets=[name], amount="30", revive=True),
        lambda name: effects.GiveEffect(targets=[name], effect="Huge", modifiers="size +1"),
        lambda _: atlas.Paint(squares=somewhere(), terrain=Terrain.SOLID),
        lambda _: undo.Undo(),
        *more_deeds,
    ]
    names, played = ["Ada"], set()
    for _ in range(120):
        with suppress(Refused):
            table.play(GM, deed := rng.choice(deeds)(rng.choice(names)), lambda _sides: 1)
            played.add(type(deed))
        turn = Turn(table.state, table.rules, Request(Intent(), GM, HERE), None, table.wall)
        names = list(turn.get(scenes.Scene, HERE).seated.values())
        yield turn
    assert len(played) == len({type(deed("Ada")) for deed in deeds})


def test_the_layout_agrees_with_each_creatures_own_space_whatever_happens(table):
    for turn in at_random(table, 7):
        placed = positions.layout(turn)
        living = [each for each in placed.seated if not vitals.is_dead(turn, each)]
        spaces = [(each, space) for each in living if (space := positions.space_of(turn, each))]
        assert list(placed.spaces.items()) == spaces
        listed = [(at, each) for at, there in placed.occupants.items() for each in there]
        assert sorted(listed) == sorted((at, each) for each, s in spaces for at in s.squares())


def test_overlapping_auras_list_just_those_who_are_inside_whatever_happens(table):
    def aura(name, feet, **what):
        return lambda bearer: zones.MakeAura(targets=[bearer, "Ada"], name=name, feet=feet, **what)

    auras = [
        aura("Ward", 10, modifiers="ac +1", affects="allies"),
        aura("Growth", 5, modifiers="size +1"),
        aura("Blight", 15, damage="4", affects="enemies"),
    ]
    compared = 0
    for turn in at_random(table, 7, *auras):
        for zone in zones.here(turn):
            assert set(zone.laid.members) == set(zone.occupants())
            compared += len(zone.laid.members)
    assert compared > 500


def test_old_walls_go_without_a_garbage_collection():
    walls = Walls(Board(rows=["..", ".."], walls=[(1, 0, 1, 1)]))
    assert walls.outward((0, 0), 9) == [(0, 0), (0, 1), (1, 1), (1, 0)]
    assert walls.seen_from(Space(0, 0))
    assert not walls.ajar
    held = weakref.ref(walls)
    gc.disable()
    try:
        del walls
        assert held() is None
    finally:
        gc.enable()
