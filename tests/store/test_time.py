"""Timers that fail, and a host's clock that jumps."""

import pytest

from innkeep_bot.clocks import timekeeping
from innkeep_bot.clocks.alarms import STUCK
from innkeep_bot.clocks.timekeeping import SteadyClock
from innkeep_bot.store import StoreError
from innkeep_rules.kernel import SERVER, Clock, Request
from innkeep_rules.systems import effects, fights, settings
from innkeep_rules.systems.pace.waiting import Wait, wait_longer
from tests.store.conftest import DAY, HURT, POISON
from tests.table import GM, HERE

YEAR = 365 * DAY


def warnings(host):
    return host.sql("SELECT channel FROM outbox WHERE instr(card, 'has failed')")


async def test_a_timer_that_fails_holds_up_no_other_is_told_once_and_is_tried_again(
    host, monkeypatch, caplog
):
    await host.make(name="Bram")
    await host.play(POISON.but(targets=("Mira", "Bram")))
    tick = effects.timing.deal_ticks

    with monkeypatch.context() as broken:
        broken.setattr(
            effects.timing, "deal_ticks", lambda *a: 1 / 0 if a[1] == "c1.1" else tick(*a)
        )
        for seconds in (9, 60, 120):
            host.now += seconds
            await host.play(HURT)
    assert (await host.hp(), await host.hp(name="Bram")) == (497, 490)
    assert warnings(host) == [(int(HERE[1:]),)]
    assert caplog.text.count("the timer Effects of c1.1 failed") == 1
    assert host.server.seed not in caplog.text

    host.now += 240
    assert await host.hp() == 487
    assert not host.server.stuck.aside


@pytest.mark.parametrize(
    "row",
    ["'x', 'Effects', '{\"nonsense\": 1}'", "'x', 'Effects', '{}'", "'x', 'Wait', '[]'"],
    ids=["unreadable", "never rings", "a deadline"],
)
async def test_a_bad_timer_of_no_table_is_told_in_the_next_reply(host, row):
    await host.play(POISON)
    await host.restart()
    host.sql(f"INSERT INTO records VALUES ({row}, 1, 5)")
    host.game.uptime.skip(host.now, host.now + 9)
    host.now += 9

    replies = [
        await host.game.submit(host.server, Request(HURT, GM, HERE), once=once) for once in "ab"
    ]

    assert [STUCK in reply.card.lines for reply in replies] == [True, False]
    assert await host.hp() == 495


async def start_a_timed_fight(host):
    await host.play(settings.Configure(pace="post", turn_time="2h"))
    for intent in (fights.AddMonsters(monster="Wolf"), fights.JoinFight(), fights.NextTurn()):
        await host.play(intent)


def time_left(host):
    ((due,),) = host.sql("SELECT due FROM records WHERE kind = 'Wait' AND key != 'x'")
    return due + host.server.state.get(Clock, SERVER).behind - host.clock()


@pytest.mark.parametrize(("bad", "decisions"), [(False, 1), (True, 4)])
async def test_deadlines_are_put_off_together_and_tried_alone_only_if_one_is_bad(
    host, monkeypatch, bad, decisions
):
    await start_a_timed_fight(host)
    left, made = time_left(host), []
    await host.restart()
    if bad:
        host.sql("INSERT INTO records VALUES ('x', 'Wait', '{}', 1, 9999999999)")

    def put_off(turn, scene, seconds):
        made.extend([turn] * (turn not in made))
        assert scene == HERE
        wait_longer(turn, scene, seconds)

    monkeypatch.setitem(host.game.registry[settings.DEADLINES], Wait, put_off)
    host.game.uptime.skip(host.now, host.now + DAY)
    host.now += DAY
    await host.play(HURT)

    assert len(made) == decisions
    assert time_left(host) == left


async def test_no_turn_runs_out_while_writes_fail(host):
    await start_a_timed_fight(host)
    left = time_left(host)
    host.sql("CREATE TRIGGER fault BEFORE INSERT ON journal BEGIN SELECT RAISE(ABORT, 'full'); END")
    for seconds in (10, DAY):
        host.now += seconds
        with pytest.raises(StoreError):
            await host.play(HURT)

    host.sql("DROP TRIGGER fault")
    for seconds in (DAY, 5):
        host.now += seconds
        await host.play(HURT)

    assert time_left(host) == left - 15


class Machine:
    """A host whose own clock can be wrong."""

    def __init__(self, host):
        self.host, self.error = host, 0

    async def start(self):
        host = self.host
        host.clock = SteadyClock(lambda: host.now + self.error, lambda: host.now)
        await host.restart()
        await host.game.uptime.start(int(host.clock()))

    async def run(self, seconds):
        self.host.clock()
        self.host.now += seconds
        now = self.host.clock()
        if now >= self.host.server.wake_at:
            await self.host.game.advance(self.host.server)
        await self.host.game.uptime.stop(int(now))


@pytest.fixture
async def machine(host):
    host.now += 2 * YEAR
    await (machine := Machine(host)).start()
    return machine


@pytest.mark.parametrize("error", [YEAR, -YEAR])
async def test_a_jump_that_is_soon_put_right_changes_nothing(host, machine, error):
    await host.play(POISON)

    for machine.error, hp in [(error, 498), (0, 496)]:
        await machine.run(6)
        assert await host.hp() == hp


@pytest.mark.parametrize("error", [YEAR, -YEAR])
@pytest.mark.parametrize("restarting", [False, True])
async def test_a_jump_that_lasts_and_its_end_neither_freeze_a_game_nor_skip_a_turn(
    host, machine, error, restarting
):
    await start_a_timed_fight(host)
    await host.make(name="Bram")  # Poison waits in a fight, and he is not in it.

    left = time_left(host)
    for machine.error in (error, 0):
        if restarting:
            await machine.start()
        await machine.run(0 if restarting else timekeeping.SETTLES_AFTER)
        assert host.clock() == host.now + machine.error
        before = await host.hp(name="Bram")
        await host.play(POISON.but(targets=("Bram",)))
        await machine.run(30)
        assert await host.hp(name="Bram") == before - 10

    assert 0 < left - time_left(host) <= 2 * (timekeeping.SETTLES_AFTER + 30)
