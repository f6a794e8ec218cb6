"""A save of each format opens and plays on."""

import gzip

import pytest

from innkeep_bot.store.migrating import FORMAT
from innkeep_rules.kernel import Request
from innkeep_rules.systems import powers
from tests.store.conftest import DAY, Host
from tests.store.saves.make import PLAYER, SAVES
from tests.table import HERE


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
async def test_a_save_that_waits_for_a_reaction_plays_on_a_month_later(tmp_path, number):
    host = Host(tmp_path)
    packed = (SAVES / f"format-{number}.sqlite.gz").read_bytes()
    host.server.path.write_bytes(gzip.decompress(packed))
    host.game.uptime.skip(host.now, host.now + 30 * DAY)
    host.now += 30 * DAY
    try:
        assert await host.hp(name="Bram") == 490
        cue = host.server.state.get(powers.Prompt, HERE).cue
        (offers,) = await host.play(powers.ShowOffers(cue=cue), caller=PLAYER)
        (shield,) = offers.choices
        answer = powers.Answer(cue=cue, creature=shield.creature.id, power=shield.power)
        reply = await host.game.submit(host.server, Request(answer, PLAYER, HERE))
    finally:
        await host.game.servers.shut()

    told = "\n".join(reply.card.lines)
    assert "casts **Shield**" in told
    assert "misses **Mira**" in told
    assert len(host.sql("SELECT * FROM note_words('dusk')")) == 1
