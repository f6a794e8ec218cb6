"""Markers are planted in every kind of secret, and sought in all that a player can receive.

The player walks the command tree, so a new command is covered as it is added. A new kind of secret
needs a line in `plant`.
"""

import re

import pytest

from tests.bot.prying import Pryer
from tests.bot.reading import text
from tests.bot.screened import latest, party
from tests.bot.trapping import write

DC, BLIND_TOTAL, PRIVATE_TOTAL, HIT_POINTS = 947, 86421, 75319, 6173
MARKERS = re.compile(
    rf"zqx\w+|(?<![\w.])(?:{DC}|{BLIND_TOTAL}|{PRIVATE_TOTAL}|{HIT_POINTS})\b", re.IGNORECASE
)
DISGUISED = "Otyugh"
"""The true name of the Stranger. Lists of every monster have it, so it is sought outside those."""
CATALOGUES = ("lookup", "fight add")


async def secretly(inn, path, **options):
    """Discord shows everyone the options of a command that is answered in public."""
    reply = await inn.slash(inn.gm, path, **options)
    assert reply.ephemeral, path
    assert reply.embeds, text(reply)
    return reply


async def plant(inn, on_a_map):
    await party(inn)
    await secretly(inn, "fight add", monster=DISGUISED, as_="Stranger")
    await secretly(inn, "fight add", monster="Hell Hound", as_="Zqxhidden", hidden=True)
    await secretly(inn, "gm set", target="Stranger", max_hp=HIT_POINTS)
    await secretly(inn, "gm set", target="Zqxhidden", initiative=50)
    for target in ("Mira", "Stranger", "Zqxhidden"):
        await secretly(inn, "gm note", target=target, text="Zqxnote")
    await secretly(inn, "whisper", text="Zqxwhisper", to="Tam")
    await inn.slash(inn.other, "whisper", text="Zqxanswer")
    await inn.slash(inn.other, "roll", dice="1d100000", show="blind", faces=[BLIND_TOTAL])
    await inn.slash(
        inn.other, "roll", dice="1d100000 Zqxroll", show="private", faces=[PRIVATE_TOTAL]
    )
    await inn.slash(inn.other, "roll", dice=f"arcana +{PRIVATE_TOTAL}", show="private")
    await secretly(inn, "roll", dice="stealth", show="blind", dc=DC, actor="Tam")
    tally = await secretly(inn, "gm check", test="perception", dc=DC)
    await inn.click(inn.gm, tally, "Roll for the rest")
    await secretly(inn, "gm check", test="wis save", dc=DC, show="private")
    await secretly(inn, "gm give", targets="Zqxhidden", item="15 gp")
    await secretly(inn, "fight save", name="Zqxencounter")
    entry = {"title": "Zqxtitle", "text": "Zqxtext", "character": "Mira", "secret": ["True"]}
    await inn.fill(inn.gm, "journal add", entry)
    await write(inn, "Zqxlever", "INTERACTION", "alert Zqxalert")
    if on_a_map:
        await lay_the_map(inn)


async def lay_the_map(inn):
    """A wall parts the room, and behind it, in the fog, waits a monster that is not hiding."""
    await inn.slash(inn.gm, "atlas blank", columns=12, rows=4, fog=True)
    await inn.slash(inn.gm, "atlas wall", squares="I1:I4", side="east")
    await secretly(inn, "fight add", monster="Wolf", as_="Zqxfogged", hidden=True)
    places = {"Mira": "A1", "Tam": "A4", "Stranger": "D2", "Zqxhidden": "G1", "Zqxfogged": "L1"}
    for name, square in places.items():
        await secretly(inn, "atlas place", targets=name, square=square)
    await secretly(inn, "gm reveal", targets="Zqxfogged")
    await write(inn, "Zqxwire", "ENTER_TILE", "alert Zqxalert", f"Arcana {DC // 30}", "B1")
    await write(inn, "Zqxpit", "ENTER_TILE", "damage 1", squares="I4")


async def play_a_round(inn):
    await inn.slash(inn.gm, "fight next")
    await secretly(inn, "gm damage", targets="enemies", amount="1d4")
    await secretly(inn, "gm effect", targets="Mira", effect="Frightened", source="Zqxhidden")
    until = "until end of Zqxhidden's next turn"
    await secretly(inn, "gm effect", targets="Mira", effect="Deafened", duration=until)
    await secretly(inn, "gm effect", targets="Zqxhidden", effect="Poisoned", duration="6s")
    await secretly(inn, "gm aura", targets="Zqxhidden", name="Zqxaura", feet=5, modifiers="ac +1")
    await secretly(inn, "use", power="Dodge")
    await secretly(inn, "use", power="Dash", override=True)
    await inn.slash(inn.gm, "undo")
    await inn.slash(inn.gm, "use", power="Dodge", actor="Tam", override=True)
    await inn.slash(inn.gm, "attack", targets="Tam", actor="Stranger", weapon="Bite", override=True)
    await inn.pass_time(3 * 86_400)


def leaks(pryer):
    marked = [(what, found) for what, sent in pryer.received if (found := MARKERS.findall(sent))]
    return marked + [
        (what, DISGUISED)
        for what, sent in pryer.received
        if DISGUISED.lower() in sent.lower() and not what.lstrip("/").startswith(CATALOGUES)
    ]


@pytest.mark.parametrize("on_a_map", [False, True])
async def test_no_marker_reaches_a_player(inn, on_a_map):
    await plant(inn, on_a_map)
    await play_a_round(inn)
    pryer = Pryer(inn, inn.player)

    await pryer.complete_every_option("", "zq")
    await pryer.read_the_channel()
    await pryer.run_every_command("zq")
    await inn.slash(inn.player, "fight join")
    await inn.slash(inn.gm, "gm set", target="Mira", initiative=49)
    assert "Mira's turn" in text(await inn.slash(inn.gm, "fight next"))
    await pryer.run_every_command("zq", "Strang", "Mir")
    await pryer.read_the_channel()

    assert leaks(pryer) == []
    assert any("Stranger" in sent for _, sent in pryer.received)


async def test_a_saved_encounter_keeps_its_secrets_when_it_is_loaded(inn):
    await plant(inn, on_a_map=True)
    await secretly(inn, "fight save", name="Zqxencounter", replace=True)
    await inn.slash(inn.gm, "fight end")
    pryer = Pryer(inn, inn.player)

    await secretly(inn, "fight load", encounter="Zqxencounter")
    await inn.slash(inn.player, "fight join")
    await pryer.read_the_channel()

    assert leaks(pryer) == []
    assert "Stranger" in text(await latest(inn))


async def test_the_same_search_finds_the_markers_for_a_gm(inn):
    await plant(inn, on_a_map=False)
    pryer = Pryer(inn, inn.gm)

    await pryer.read_the_channel()

    found = {each for _, sent in pryer.received for each in MARKERS.findall(sent)}
    assert found >= {"Zqxhidden", "Zqxanswer", str(DC), str(BLIND_TOTAL)}
