import pytest

from tests.bot.reading import text


@pytest.fixture(autouse=True)
async def mira(inn):
    await inn.slash(inn.player, "char pregen", class_="Fighter", name="Mira")


async def test_poison_hurts_and_wears_off_across_a_restart_and_is_announced_once(inn):
    await inn.slash(inn.gm, "gm effect", targets="Mira", effect="poison", duration="15s")
    await inn.pass_time(7)
    await inn.restart()

    await inn.pass_time(60)
    await inn.pass_time(60)

    posts = [text(message) for message in inn.channel.history()]
    assert sum("Poison wears off" in post for post in posts) == 1
    mira = await inn.inspect("Mira")
    assert (mira["hp"], mira["effects"]) == (7, [])


async def test_a_command_first_brings_its_server_up_to_now(inn):
    await inn.slash(inn.gm, "gm effect", targets="Mira", effect="poison", duration="3d")

    inn.now += 7 * 86_400

    mira = await inn.inspect("Mira")
    assert (mira["hp"], mira["effects"]) == (1, [])


async def test_a_cooldown_runs_out_while_the_bot_is_down(inn):
    await inn.slash(inn.gm, "gm effect", targets="Mira", effect="hearth charm")
    await inn.slash(inn.player, "use", power="warm hands")
    inn.now += 45
    assert "ready again in 15 s" in (await inn.slash(inn.player, "use", power="warm hands")).content

    await inn.restart()
    inn.now += 15

    assert "uses **Warm Hands**" in text(await inn.slash(inn.player, "use", power="warm hands"))


async def test_a_pause_stops_poison_and_players(inn):
    await inn.slash(inn.gm, "gm effect", targets="Mira", effect="poison", duration="30s")
    await inn.slash(inn.gm, "gm pause")
    await inn.pass_time(3600)
    assert "paused" in (await inn.slash(inn.player, "use", power="dodge")).content

    await inn.slash(inn.gm, "gm pause")
    await inn.pass_time(6)

    assert (await inn.inspect("Mira"))["hp"] == 10


async def test_a_post_waits_out_an_outage_and_a_dead_channel_is_not_retried(inn):
    await inn.slash(inn.gm, "gm effect", targets="Mira", effect="prone", duration="3s")
    await inn.slash(inn.gm, "gm effect", targets="Mira", effect="blinded", duration="1h")
    inn.env.inject_error("POST", "/channels/*/messages", status=503)
    await inn.pass_time(3)
    assert "Prone wears off" not in text(inn.channel.last_message)
    await inn.pass_time(3)
    assert "Prone wears off" in text(inn.channel.last_message)

    inn.env.inject_error("POST", "/channels/*/messages", status=403)
    await inn.pass_time(3600)
    await inn.pass_time(3600)

    assert "Prone wears off" in text(inn.channel.last_message)
