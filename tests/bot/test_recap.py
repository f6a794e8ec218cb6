from tests.bot.reading import text

DAY = 86_400


async def recap(inn, member=None, **options):
    return text(await inn.slash(member or inn.player, "recap", **options))


async def test_an_empty_table_says_so(inn):
    reply = await inn.slash(inn.player, "recap")

    assert reply.ephemeral
    assert "Nobody sits" in text(reply)
    assert "Nothing yet" in text(reply)


async def test_a_fight_is_one_line_even_when_it_takes_days(inn):
    await inn.duel(count=2)
    for goblin in ("Goblin Warrior 1", "Goblin Warrior 2"):
        assert "Goblin Warrior ×2: still on." in await recap(inn)
        inn.now += DAY
        await inn.slash(inn.gm, "gm damage", targets=goblin, amount="99")
    await inn.slash(inn.player, "rest", kind="short")

    told = await recap(inn)

    assert "A fight with Goblin Warrior ×2: **victory** after 1 round." in told
    assert "**Mira** takes a Short Rest." in told
    assert "**Mira** · HP" in told


async def test_it_leaves_out_what_was_undone_and_other_channels(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    await inn.slash(inn.gm, "gm give", targets="Mira", item="Rope")
    await inn.slash(inn.gm, "gm give", targets="Mira", item="Crowbar")
    await inn.slash(inn.gm, "undo")
    elsewhere = inn.server.create_text_channel("elsewhere")
    await inn.other.slash(elsewhere, "char pregen", **{"class": "rogue", "name": "Bo"})

    told = await recap(inn)

    assert "Rope" in told
    assert "Crowbar" not in told
    assert "Bo" not in told


async def test_it_goes_back_past_a_break_only_until_there_is_something_to_tell(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    await inn.slash(inn.gm, "gm give", targets="Mira", item="Rope")
    inn.now += 7 * DAY

    for item in ("Crowbar", "Torch", "Bell"):
        assert "Rope" in await recap(inn)
        await inn.slash(inn.gm, "gm give", targets="Mira", item=item)

    assert "Rope" not in await recap(inn)


async def test_a_public_recap_is_as_players_may_see_it(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    await inn.slash(inn.gm, "fight add", monster="Ogre")
    await inn.slash(inn.gm, "atlas blank", columns=20, rows=5, fog=True)
    await inn.slash(inn.gm, "fight add", monster="Ghoul", hidden=True)

    own, public = await recap(inn, inn.gm), await recap(inn, inn.gm, public=True)

    assert "Ghoul" in own
    assert "HP 68/68" in own
    assert "📍" in public
    assert "Ghoul" not in public
    assert "68" not in public
    assert public == await recap(inn)


async def test_it_follows_an_adventure(inn):
    card = await inn.slash(inn.player, "play")
    for label in ("Adventure: Spring Tide", "Fighter", "Begin", "Do it for nothing"):
        card = await inn.click(inn.player, card, label)

    told = await recap(inn)

    assert "📍 Spring Tide: The Sluice House" in told
    assert "📖 **The Dry Boot**\n👉 **Do it for nothing**" in told


async def test_it_tells_what_was_said_and_whom_a_false_name_hid(inn):
    await inn.slash(inn.gm, "fight add", monster="Mummy", as_="Old priest")
    await inn.slash(inn.gm, "gm say", text="Leave this place.")
    assert "A fight with Old priest" in await recap(inn)

    await inn.slash(inn.gm, "gm reveal", targets="Old priest", true_name=True)

    assert "A fight with Mummy: still on.\n📜 Leave this place." in await recap(inn)
