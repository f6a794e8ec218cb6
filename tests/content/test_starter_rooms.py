"""The starter world holds together."""

from innkeep_content import built_in_rules
from innkeep_rules.systems.guilds import GUILDS
from innkeep_rules.systems.magic import SPELLS
from innkeep_rules.systems.mines import MINES
from innkeep_rules.systems.world import NPCS, ROOMS
from innkeep_rules.systems.world.geography import spread

CATALOGUE = built_in_rules().catalogue


def test_every_room_is_reached_from_the_start_and_every_way_has_a_way_back():
    rooms = CATALOGUE[ROOMS]
    [start] = [key for key, room in rooms.items() if room.start]
    ways = {(key, to) for key, room in rooms.items() for to in room.exits.values()}
    ways |= {(mine.room, mine.floors[0].room) for mine in CATALOGUE[MINES].values()}

    assert (
        dict(spread(start, lambda at: [to for key, to in ways if key == at])).keys() == rooms.keys()
    )
    assert ways == {(to, key) for key, to in ways}


def test_every_npc_has_a_room_and_every_errand_can_be_done_without_a_crime():
    npcs = CATALOGUE[NPCS]
    assert {key for room in CATALOGUE[ROOMS].values() for key in room.npcs} == npcs.keys()

    foes = {key for key, npc in npcs.items() if npc.hostile}
    dropped = {item for key in foes for item in npcs[key].drops}
    for errand in filter(None, (npc.errand for npc in npcs.values())):
        assert foes.issuperset(errand.slay)
        assert dropped.issuperset(errand.bring)


def test_each_guild_can_pay_for_a_spell_on_the_level_that_teaches_it():
    for guild in CATALOGUE[GUILDS].values():
        for spell in (CATALOGUE[SPELLS][key] for key in guild.spells):
            for pool, cost in spell.cost.items():
                assert cost <= guild.base(pool) + guild.gain(pool) * (spell.guild_level - 1)
