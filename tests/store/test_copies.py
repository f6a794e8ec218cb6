"""The benchmark's copies of saves must play as the originals do."""

from innkeep_bot.cli.bench.copies import copy_character, copy_last_entry, copy_save
from innkeep_rules.systems import characters, vitals
from innkeep_rules.systems.scenes import channel_of
from tests.store.conftest import HURT
from tests.table import GM, HERE


async def test_a_copied_save_plays_apart_from_its_source(host):
    await host.restart()
    path = host.game.servers.path
    copy_save(path(1), path(2), {})

    await host.play(HURT, 2)

    assert [await host.hp(1), await host.hp(2)] == [500, 499]
    assert host.sql("SELECT seed FROM server") != host.sql("SELECT seed FROM server", 2)


async def test_a_copied_character_plays_apart_from_its_source(host):
    member, channel = 10**18, channel_of(HERE)
    mira = characters.MakeQuick(name="Mira", classes="Fighter", hp=500)
    await host.play(mira, 2, caller=GM.but(user=member))
    await host.restart()
    save = host.game.servers.path(2)
    copy_character(save, [("Mira", member, channel), ("Zed", member + 1, channel)])
    copy_last_entry(save, up_to=50)

    await host.play(vitals.GiveDamage(targets=["Zed"], amount="3"), 2)

    assert [await host.hp(2, name) for name in ("Mira", "Zed")] == [500, 497]
    assert host.sql("SELECT count(*) FROM journal", 2) == [(51,)]
