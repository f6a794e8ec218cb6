"""Roll tables, from an upload to a roll."""

from tests.bot.reading import text


async def upload(inn, filename, rows):
    preview = await inn.slash(inn.gm, "content upload", file=(filename, rows.encode()))
    await inn.click(inn.gm, preview, "Apply")


async def test_an_uploaded_table_is_rolled_with_the_dice_and_tables_inside_it(inn):
    await upload(inn, "gems.csv", "an opal\njet")
    await upload(
        inn, "Old_Chest.csv", "d%;Result\n01–95;Dust\n96-00;2d6 x 1,000 cp, [[1d4]] [[gems]]"
    )
    await inn.restart()

    rolled = await inn.slash(inn.player, "table roll", [100, 3, 4, 2, 2], table="old chest")

    assert "**Old Chest**" in text(rolled)
    assert "= **100**\n7,000 (2d6 x 1,000) cp, 2 jet" in text(rolled)
    assert "- Old Chest" in text(await inn.slash(inn.player, "table list"))
    assert "**1–95** Dust" in text(await inn.slash(inn.player, "table show", table="Old Chest"))


async def test_a_tables_text_stays_text(inn):
    await upload(inn, "odd.csv", "# @everyone **[a](b)** <@1>")

    for command in ("table roll", "table show"):
        card = await inn.slash(inn.player, command, table="odd", show="public")
        assert r"\# @everyone \*\*\[a\](b)\*\* \<@1>" in text(card)


async def test_a_table_that_names_itself_stops(inn):
    await upload(inn, "deep.csv", "a[[deep]]")
    await upload(inn, "wide.csv", "[[wide]] " * 100)

    assert "\naaaaaaaaa\\[\\[deep" in text(await inn.slash(inn.player, "table roll", table="deep"))
    assert "Rolling stops" in text(await inn.slash(inn.player, "table roll", table="wide"))


async def test_a_secret_table_and_a_private_roll_reach_no_player(inn):
    await upload(inn, "gm-culprits.csv", "The butler")

    rolled = await inn.slash(inn.gm, "table roll", table="culprits")
    await inn.pass_time(1)

    assert rolled.ephemeral
    assert inn.bot.outbox.sent == 0
    assert "butler" in text(rolled)
    assert "butler" not in text(await inn.slash(inn.player, "recap"))
    assert "Culprits" not in text(await inn.slash(inn.player, "table list"))
    assert "Gm Culprits" not in await inn.suggestions(inn.player, "table roll", "table", "gm")
    for command in ("table roll", "table show"):
        assert "no table" in (await inn.slash(inn.player, command, table="Gm Culprits")).content
