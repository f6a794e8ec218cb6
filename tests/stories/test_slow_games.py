"""What must hold of any game that is played by post."""

from random import Random

import pytest

from innkeep_rules.systems import fights, pace, powers
from innkeep_rules.systems.settings import Configure
from innkeep_rules.systems.turns import Round, Side
from innkeep_rules.systems.undo import Undo
from tests.stories.random_play import attempt, random_move, seat_a_party
from tests.table import GM, Table

MOVES = 120
MOST_CARDS_UNANSWERED = 8


def slow_move(table, chance):
    player, other = chance.sample(list(table.players), 2)
    return chance.choice([
        (player, pace.SetAway()),
        (player, pace.SetAway(lend_to=table.players[other].user)),
        (player, powers.SetOrder(when_absent="attack")),
        (player, fights.TakeFloor()),
        (player, fights.NextTurn()),
        (player, fights.RemoveFighter()),
        (GM, fights.LetBotPlay(group=True)),
        (GM, fights.AddMonsters(monster="Skeleton", count=2)),
        (GM, Undo()),
    ])  # fmt: skip


@pytest.mark.parametrize("seed", range(4))
def test_a_table_that_is_left_alone_soon_falls_silent(seed):
    table, chance = Table(reloading=False), Random(seed)
    table.play(GM, Configure(pace="post", sides=seed % 4 > 1))
    seat_a_party(table, seed)

    for step in range(MOVES):
        move = slow_move if chance.random() < 0.3 else random_move
        attempt(table, *move(table, chance), seed=step)
        table.wait(chance.choice([0, 0, 0, 20 * 3600]))
        order = [each.id for each in table.record(fights.Fight, table.scene).order]
        under_way = [
            *table.record(Side, table.scene).waiting,
            table.record(Round, table.scene).current,
        ]
        assert set(filter(None, under_way)) <= set(order)
        if step % 10 == 9:
            cards = 0
            while table.record(pace.Wait, table.scene).due() or table.waiting:
                table.wait(hours=24)
                cards += len(table.all(fights.TurnOffered))
                assert cards <= MOST_CARDS_UNANSWERED
