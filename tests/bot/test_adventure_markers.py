"""The search for markers, in an adventure as it is played."""

from tests.bot.prying import Pryer
from tests.bot.reading import text
from tests.bot.test_markers import DC, leaks
from tests.bot.test_packs import upload

ADVENTURE = f"""
[adventures.cellar]
pitch = "Something is eating the cheese."
levels = [1, 4]
defeat = "zqxeaten"
maps.vault.rows = ["....#...", "....#...", "....#..."]

[adventures.cellar.scenes.zqxstairs]
name = "The stairs"
note = "Zqxnote"
sets = "zqxflag"
also = {{ when = "not zqxflag", text = "Zqxuntold" }}
choices.zqxsupper = {{ label = "Zqxclosed", when = "not zqxflag" }}
choices.zqxhatch = "Go down"

[adventures.cellar.scenes.zqxhatch]
name = "The hatch"
trial = {{ label = "Heave", check = "athletics", dc = {DC}, passed = "zqxsupper", failed = "zqxrats" }}

[adventures.cellar.scenes.zqxrats]
name = "The vault"

[adventures.cellar.scenes.zqxrats.fight]
map = "vault"
start = "A1"
fog = true
foes = {{ monster = "giant-rat", name = "Zqxlurker", squares = "H3" }}
triggers = {{ label = "Zqxwire", on = "enter", squares = "D3", ops = {{ alert = "Zqxalert" }} }}
won = "zqxsupper"

[adventures.cellar.scenes.zqxsupper]
text = "Zqxending"
ending = "victory"

[adventures.cellar.scenes.zqxeaten]
ending = "defeat"
"""  # noqa: E501  An inline table is one line.


async def test_no_marker_reaches_a_player_on_an_adventure(inn):
    await upload(inn, ADVENTURE.encode())
    pryer = Pryer(inn, inn.other)
    card = await inn.slash(inn.player, "adventure start", adventure="Cellar")

    for label in ("Fighter", "Begin", "Go down", "Heave", "Roll Initiative"):
        card = await inn.click(inn.player, card, label)
        for path in ("adventure status", "play", "recap"):
            pryer.received.append((path, text(await inn.slash(inn.player, path))))
    await pryer.complete_every_option("", "zq")
    await pryer.read_the_channel()
    await pryer.run_every_command("Cellar")

    assert leaks(pryer) == []
    assert any("The vault" in sent for _, sent in pryer.received)
    assert "zqxrats" in text(await inn.slash(inn.gm, "adventure status"))
