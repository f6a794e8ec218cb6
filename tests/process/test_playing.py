"""Games against the real process, with real dice and a real clock."""

import asyncio

from innkeep_bot.cli.bench.loopback import Fault


async def test_a_fight_survives_sigkill_and_its_old_button_works_exactly_once(hosted):
    player = hosted.player
    await hosted.slash(
        player,
        "char quick",
        name="Mira",
        class_="Fighter 5",
        hp=900,
        scores="20 10 10 10 10 10",
        gear="Maul",
    )
    await hosted.slash(player, "fight add", monster="Ogre")
    await hosted.slash(player, "fight join")
    card = await hosted.slash(player, "fight next")
    card = await hosted.discord.click(player, card, "Maul, end turn")
    before = await hosted.inspect("Mira"), await hosted.inspect("Ogre")

    await hosted.bot.restart()

    assert (await hosted.inspect("Mira"), await hosted.inspect("Ogre")) == before
    taps = await asyncio.gather(
        *(hosted.discord.click(player, card, "Maul, end turn") for _ in range(3))
    )
    (card,) = [reply for reply in taps if not reply.ephemeral]
    assert "Round 3" in card.text
    while "Maul, end turn" in card.labels:
        card = await hosted.discord.click(player, card, "Maul, end turn")
    assert "Victory" in card.text
    assert hosted.discord.syncs == 1


async def test_the_same_interaction_twice_applies_once_even_across_a_restart(hosted):
    await hosted.slash(hosted.player, "char pregen", class_="fighter", name="Mira")
    damage = hosted.discord.command(
        hosted.gm, hosted.channel, "gm damage", targets="Mira", amount="3"
    )

    await hosted.discord.deliver(damage)
    await hosted.discord.perform(damage)
    assert (await hosted.inspect("Mira"))["hp"] == 9
    await hosted.bot.restart()
    await hosted.discord.deliver(damage)
    await hosted.discord.until(lambda: damage.repeats)

    assert (await hosted.inspect("Mira"))["hp"] == 9


async def test_a_players_gm_command_is_refused(hosted):
    await hosted.slash(hosted.player, "char pregen", class_="fighter", name="Mira")

    reply = await hosted.slash(hosted.player, "gm damage", targets="Mira", amount="3")

    assert reply.ephemeral
    assert "Only a GM" in reply.text
    assert (await hosted.inspect("Mira"))["hp"] == 12


async def test_two_servers_never_see_each_other(hosted):
    discord, other = hosted.discord, hosted.discord.servers[1]
    same_user = other.member("GM", manage_server=True)
    same_user.id = hosted.gm.id
    await hosted.slash(hosted.gm, "char pregen", class_="fighter", name="Mira")

    assert "no character" in (await discord.slash(same_user, other.channel, "sheet")).text
    assert not await discord.autocomplete(same_user, other.channel, "gm inspect", target="Mi")
    await discord.slash(same_user, other.channel, "char pregen", name="Mira", **{"class": "wizard"})
    await discord.slash(same_user, other.channel, "gm damage", targets="Mira", amount="5")

    assert (await hosted.inspect("Mira"))["hp"] == 12
    assert "Wizard 1" in (await discord.slash(same_user, other.channel, "sheet")).text


async def test_a_name_full_of_markup_pings_no_one_and_shows_as_typed(hosted):
    name, player = "@everyone **x**", hosted.player
    replies = [await hosted.slash(player, "char pregen", class_="fighter", name=name)]
    replies.append(await hosted.slash(player, "char pregen", class_="rogue", name=name))
    await hosted.slash(hosted.gm, "fight add", monster="Wolf")
    replies.append(await hosted.slash(player, "fight join"))
    replies.append(await hosted.slash(hosted.gm, "fight next"))
    replies.append(await hosted.slash(player, "sheet"))

    for reply in replies:
        assert r"@everyone \*\*x\*\*" in reply.text
        assert reply.allowed_mentions["parse"] == []
        assert set(map(int, reply.allowed_mentions.get("users", []))) <= {player.id}
    assert (await hosted.inspect(name))["name"] == name


async def test_poison_runs_on_while_the_bot_is_dead_and_its_end_is_posted_unprompted(hosted):
    await hosted.slash(hosted.player, "char pregen", class_="fighter", name="Mira")
    await hosted.slash(hosted.gm, "gm effect", targets="Mira", effect="Poison", duration="3s")

    await hosted.bot.restart()
    await hosted.discord.until(lambda: hosted.discord.posts)

    assert "Poison wears off" in hosted.discord.posts[0].text
    assert (await hosted.inspect("Mira"))["hp"] == 11


async def test_a_result_whose_reply_is_lost_is_posted_to_the_channel(hosted):
    hosted.discord.inject(Fault("POST", "/callback$", 404, times=1))

    await hosted.discord.deliver(
        hosted.discord.command(hosted.player, hosted.channel, "roll", dice="d20 luck")
    )
    await hosted.discord.until(lambda: hosted.discord.posts)

    assert "luck" in hosted.discord.posts[0].text


async def test_a_world_fight_survives_sigkill_and_its_old_card_flees(hosted):
    discord, player = hosted.discord, hosted.player
    harmless = {"class_": "Wizard 1", "scores": "10 10 10 10 10 10", "hp": 999, "ac": 40}
    await hosted.slash(player, "char quick", name="Mira", **harmless)
    await hosted.slash(hosted.gm, "gm world spawn", npc="Troll", room="bellgate:cross")
    card = await hosted.slash(player, "explore")
    await discord.until(lambda: "Flee" in card.labels)

    await hosted.bot.restart()

    card = await discord.click(player, card, "Flee")
    await discord.until(lambda: "flees to" in card.text)
    assert discord.posts == []
