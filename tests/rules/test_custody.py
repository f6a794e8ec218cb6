from random import Random

import pytest

from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.custody import LetGo, TakeOut
from innkeep_rules.systems.fights import Fight
from innkeep_rules.systems.scenes import Scene
from innkeep_rules.systems.turns import Round
from tests.stories.random_play import attempt, random_move, seat_a_party
from tests.table import GM, Table


def seated(table):
    return [table.record(Creature, each) for each in table.record(Scene, table.scene).seated]


def play_on(table, chance, moves):
    played = 0
    for step in range(moves):
        played += attempt(table, *random_move(table, chance), seed=step)
        table.wait(chance.choice([0] * 8 + [4]))
    return played


@pytest.mark.parametrize("seed", range(2))
def test_any_game_goes_on_without_a_member_who_is_taken_out_of_it(seed):
    table, chance = Table(reloading=False), Random(seed)
    seat_a_party(table, seed)
    play_on(table, chance, chance.randrange(20, 90))
    user = table.players.pop(chance.choice(list(table.players))).user
    theirs = [each.id for each in seated(table) if each.owner == user and not each.dominated]

    assert attempt(table, GM, TakeOut(creatures=theirs), seed=seed)
    assert attempt(table, GM, LetGo(user=user, keys=[each.id for each in seated(table)]), seed=seed)

    here = seated(table)
    assert all(each.id and each.owner != user for each in here)
    fighters = {each.id for each in table.record(Fight, table.scene).order}
    assert {table.record(Round, table.scene).current} - {""} <= fighters <= {c.id for c in here}
    assert play_on(table, chance, 40)
