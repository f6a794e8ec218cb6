"""An Open5e book, through /content, /lookup and a fight."""

from tests.bot.reading import text
from tests.bot.test_packs import check, upload
from tests.content.fen_book import book, files_of, item
from tests.content.test_pack_files import zipped


async def test_a_book_is_uploaded_credited_and_fought_beside_the_built_in_entries(inn):
    preview = await check(inn, zipped(files_of(book())), "fen.zip")
    assert "**Adds 3**" in text(preview)
    assert "Replaces" not in text(preview)
    await inn.click(inn.gm, preview, "Apply")
    await inn.restart()

    card = text(await inn.slash(inn.player, "lookup", query="ogre (fen)"))
    assert "**Oar.** Melee Weapon Attack: +5 to hit" in card
    assert "From The Fen Book (5e-2014) by A. Reed. Published by Marsh Press." in card
    assert "Licence: CC BY 4.0" in card
    assert "Fen Book" not in text(await inn.slash(inn.player, "lookup", query="ogre"))

    await inn.slash(inn.gm, "fight add", monster="Ogre")
    await inn.slash(inn.gm, "fight add", monster="Ogre (fen)")
    assert (await inn.inspect("Ogre"))["ac"] == 11
    assert (await inn.inspect("Ogre (fen)"))["ac"] == 13


async def test_a_long_preview_counts_what_is_added_and_names_what_is_replaced(inn):
    pins = files_of(book(MagicItem=[item(f"Pin {number}", "") for number in range(300)]))

    preview = await check(inn, zipped(pins | {"z.toml": "[monsters.ogre]\nhp = 5"}), "fen.zip")

    assert "- items: 300\n\n**Replaces 1**\n- monsters.ogre" in text(preview)
    assert (await preview.attachments[0].read()).count(b"adds items.fen.pin-") == 300


async def test_a_long_entry_has_its_credit_on_every_page_and_its_text_stays_text(inn):
    name = "Lantern of the Drowned Ferryman of the Western Fen"
    lamps = [item(name, "[Lit](https://example.com) <@1>. " * 100), item(f"{name} II", "Unlit.")]
    await upload(inn, zipped(files_of(book(MagicItem=lamps))), "fen.zip")

    first = await inn.slash(inn.player, "lookup", query=f"{name} (fen) (item)")
    second = text(await inn.click(inn.player, first, "Next"))

    assert r"\[Lit\](https://example.com) \<@1>" in second
    assert "From The Fen Book" in second
