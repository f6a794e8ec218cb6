"""A 2014 server, from the switch to a fight."""

from tests.bot.reading import text
from tests.bot.test_packs import upload
from tests.content.fen_book import book, files_of
from tests.content.test_pack_files import zipped


async def switch(inn):
    await inn.click(inn.gm, await inn.slash(inn.gm, "setup", ruleset="2014"), "Switch")


async def test_a_fight_is_played_by_the_2014_rules(inn):
    me = inn.player
    await switch(inn)
    assert await inn.suggestions(me, "char pregen", "class", "") == [
        "Cleric",
        "Fighter",
        "Rogue",
        "Wizard",
    ]
    await inn.slash(me, "char pregen", class_="cleric", name="Mira")
    await inn.slash(inn.gm, "fight add", monster="Goblin", surprised=True, faces=[20])
    await inn.slash(me, "fight join", faces=[15])
    await inn.restart()

    assert "**Goblin 1** is Surprised and loses the turn" in text(
        await inn.slash(inn.gm, "fight next")
    )
    assert "1d4 (4) + 3" in text(await inn.slash(me, "cast", spell="Healing Word", targets="Mira"))
    assert "only a cantrip" in text(await inn.slash(me, "cast", spell="Bless", targets="Mira"))
    grapple = text(await inn.slash(me, "use", power="Grapple", targets="Goblin", faces=[5, 6]))
    assert "Acrobatics check: **7**" in grapple
    assert "makes a DC 8 Athletics check" in grapple


async def test_lookup_gives_the_2014_rule_and_says_how_to_get_the_rest(inn):
    await switch(inn)

    card = text(await inn.slash(inn.player, "lookup", query="exhaustion"))

    assert "4: half the Hit Point maximum" in card
    assert "srd-2014 folder" in card
    assert "5.2.1" not in card
    sword = text(await inn.slash(inn.player, "lookup", query="longsword"))
    assert "1d8 Slashing" in sword
    assert "Mastery" not in sword
    cure = text(await inn.slash(inn.player, "lookup", query="cure wounds"))
    assert "1d8 + modifier healing" in cure
    goblin = text(await inn.slash(inn.player, "lookup", query="goblin"))
    assert "Scimitar (+4 to hit, 1d6 + 2 slashing)" in goblin


async def test_the_srd_book_has_plain_names_only_while_the_server_plays_2014(inn):
    files = files_of(book())
    files = {name: data.replace(b'"fen"', b'"srd-2014"') for name, data in files.items()}
    await upload(inn, zipped(files), "srd-2014.zip")
    assert "Ogre (srd-2014)" in await inn.suggestions(inn.gm, "fight add", "monster", "Ogre")

    await switch(inn)

    assert await inn.suggestions(inn.gm, "fight add", "monster", "Ogre") == ["Ogre"]
    assert "**Oar.**" in text(await inn.slash(inn.player, "lookup", query="ogre"))
