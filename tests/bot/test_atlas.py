import io

from PIL import Image

from tests.bot.reading import labels, text
from tests.content.maps.making import GREEN, as_bytes, image_file, tiled


async def is_mostly_green(message):
    picture = Image.open(io.BytesIO(await message.attachments[0].read())).convert("RGB")
    red, green, _ = picture.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))
    return green > 2 * red


async def test_an_uploaded_image_is_previewed_in_private_and_outlasts_a_restart(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    file = ("glade.png", image_file((400, 300), GREEN))

    preview = await inn.slash(inn.gm, "atlas upload", file=file, columns=8, name="*Glade*")
    await inn.restart()
    laid = await inn.click(inn.gm, preview, "Use here")

    assert (preview.ephemeral, laid.ephemeral) == (True, False)
    assert r"**\*Glade\*** is on the table: 8 × 6 squares" in text(laid)
    assert await is_mostly_green(preview)
    assert await is_mostly_green(await inn.slash(inn.player, "map"))


async def test_a_file_that_is_refused_leaves_nothing_behind(inn):
    image = ("a.png", image_file((9, 9)))
    hexes = ("b.json", as_bytes(tiled(orientation="hexagonal")))

    assert "Only a GM" in text(await inn.slash(inn.player, "atlas upload", file=image, columns=3))
    assert "hexagonal" in text(await inn.slash(inn.gm, "atlas upload", file=hexes))
    assert "None yet" in text(await inn.slash(inn.gm, "atlas list"))


async def test_saved_maps_are_listed_completed_and_removed_for_a_gm_alone(inn):
    await inn.slash(inn.gm, "atlas blank", columns=2, rows=2)
    for number in range(26):
        await inn.slash(inn.gm, "atlas save", name=f"lair{number:02}")

    listing = await inn.slash(inn.gm, "atlas list")
    assert labels(await inn.pick(inn.gm, listing, "lair25")) == ["Use here", "Use with fog"]
    assert await inn.suggestions(inn.player, "atlas use", "name", "lair") == []
    asked = await inn.slash(inn.gm, "atlas remove", name="25")
    assert await inn.suggestions(inn.gm, "atlas use", "name", "lair25") == ["lair25"]
    await inn.click(inn.gm, asked, "Remove")

    assert "25 of 100" in text(await inn.slash(inn.gm, "atlas list"))


async def test_a_gm_builds_a_lair_in_secret_and_the_table_sees_its_door_open(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    await inn.slash(inn.gm, "fight add", monster="Goblin Warrior")
    await inn.slash(inn.gm, "atlas blank", columns=12, rows=8, fog=True)
    await inn.slash(inn.gm, "atlas place", targets="Mira", square="B2")
    await inn.pass_time(0)
    posted = len(inn.channel.history())

    replies = [
        await inn.slash(inn.gm, "atlas wall", squares="F1:H3", side="all"),
        await inn.slash(inn.gm, "atlas door", squares="F2", side="west", secret=True),
        await inn.slash(inn.gm, "atlas paint", squares="h1:h3", terrain="water"),
        await inn.slash(inn.gm, "atlas start", square="A1"),
        await inn.slash(inn.gm, "atlas place", targets="Goblin", square="G2"),
        await inn.slash(inn.gm, "atlas save", name="Lair"),
    ]
    await inn.pass_time(0)

    assert all(reply.ephemeral for reply in replies)
    assert "placed at G2, unseen by the party" in text(replies[4])
    assert [each for each in inn.channel.history()[posted:] if not each.flags.ephemeral] == []
    assert "Goblin" not in text(await inn.slash(inn.player, "map"))

    await inn.slash(inn.gm, "atlas door", squares="F2", change="open")
    await inn.pass_time(0)

    assert text(inn.channel.history()[-1]).strip() == "🚪 A door opens."
    assert "Goblin" in text(await inn.slash(inn.player, "map"))
    assert "fog lifts" in text(await inn.slash(inn.gm, "atlas fog", change="off"))
    assert "put away" in text(await inn.slash(inn.gm, "atlas clear"))
    assert "Lair" in text(await inn.slash(inn.gm, "atlas use", name="lair"))
