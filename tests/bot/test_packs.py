"""A server's own content, through /content."""

import io
import json
from zipfile import ZipFile

import pytest

from innkeep_bot.features.library import changing
from innkeep_content import built_in_rules, files
from tests.bot.reading import labels, text

BOG = """
[monsters.bog-troll]
hp = 70
powers.slam.activation = "attack"
powers.slam.ops = { attack = "melee", bonus = 9, hit = { apply = "mired" } }

[effects.mired]
modifiers = { stat = "speed", cap = 5 }

[items.reed-charm]
modifiers = { stat = "ac", bonus = 2 }
"""


async def check(inn, data, filename="bog.toml", by=None, **options):
    file = (filename, data.encode() if isinstance(data, str) else data)
    return await inn.slash(by or inn.gm, "content upload", file=file, **options)


async def upload(inn, data, filename="bog.toml"):
    return await inn.click(inn.gm, await check(inn, data, filename), "Apply")


async def monsters(inn, typed):
    return await inn.suggestions(inn.gm, "fight add", "monster", typed)


async def catalogue(inn, server):
    game = inn.bot.game
    return (await game.stock(game.servers[server])).rules.catalogue


async def test_an_upload_is_previewed_and_then_applied_across_restarts(inn):
    preview = await check(inn, BOG + "[monsters.ogre]\nlike = 'monsters.ogre'\nhp = 5")
    assert "**Adds 3**\n" in text(preview)
    assert "**Replaces 1**\n- monsters.ogre" in text(preview)
    assert "Bog Troll" not in await monsters(inn, "bog")

    await inn.restart()
    applied = await inn.click(inn.gm, preview, "Apply")
    await inn.restart()
    await inn.slash(inn.gm, "fight add", monster="Ogre")

    assert "**bog** is applied" in text(applied)
    assert not labels(applied)
    assert await monsters(inn, "bog t") == ["Bog Troll"]
    ogre = await inn.inspect("Ogre")
    assert (ogre["hp"], ogre["ac"]) == (5, 11)
    assert "**bog** · monsters: 2" in text(await inn.slash(inn.gm, "content list"))


async def test_lookup_puts_a_servers_own_entry_before_the_one_that_it_replaces(inn):
    await upload(inn, "[monsters.ogre]\nhp = 5")

    titles = await inn.suggestions(inn.player, "lookup", "query", "ogre")

    assert titles[:2] == ["Ogre (this server's monster)", "Ogre (monster)"]
    assert "**HP:** 5\n" in text(await inn.slash(inn.player, "lookup", query="ogre"))
    assert "Text only" in text(await inn.slash(inn.player, "lookup", query=titles[1]))


async def test_a_pack_reaches_no_other_server(inn):
    await upload(inn, BOG)

    assert "bog-troll" in (await catalogue(inn, inn.server.id)).entries["monsters"]
    assert await catalogue(inn, 7) is built_in_rules().catalogue
    assert "bog-troll" not in built_in_rules().catalogue.entries["monsters"]


async def test_only_a_gm_handles_packs_and_a_second_apply_changes_nothing(inn):
    role = inn.server.create_role("GM")
    helper = inn.server.add_member(inn.env.create_user("helper"), roles=[role])
    await inn.slash(inn.gm, "setup", gm_role=role)
    theirs, first, second = [await check(inn, BOG, by=by) for by in (helper, inn.gm, inn.gm)]
    await inn.slash(inn.gm, "setup", gm_role=inn.server.create_role("Another"))

    assert "Only a GM" in (await inn.click(helper, theirs, "Apply")).content
    await inn.click(inn.gm, first, "Apply")
    assert "already has bog" in (await inn.click(inn.gm, second, "Apply")).content
    assert "Only a GM" in (await check(inn, BOG, by=inn.player)).content
    assert "Only a GM" in (await inn.slash(inn.player, "content export", pack="bog")).content
    assert await inn.suggestions(inn.player, "content remove", "pack", "") == []
    assert await inn.suggestions(inn.gm, "content remove", "pack", "") == ["bog"]


async def test_a_pack_with_faults_lists_them_all_and_applies_nothing(inn):
    reply = await check(inn, BOG + "[spells.zap]\nlevle = 1\n[monsters.imp]\nhp = 3\nspells = 'zp'")

    assert "bog.toml: spells.zap.levle: there is no such field here; did you mean level?" in text(
        reply
    )
    assert "monsters.imp.spells: there is no spell" in text(reply)
    assert not labels(reply)


async def test_a_zip_of_both_formats_is_exported_as_it_came(inn):
    with ZipFile(zipped := io.BytesIO(), "w") as archive:
        archive.writestr("bog/bog.toml", BOG)
        archive.writestr("bog/more.json", json.dumps({"items": {"peat": {"gold": 1}}}))

    assert "items.peat" in text(await upload(inn, zipped.getvalue(), "My Bog.ZIP"))
    (file,) = (await inn.slash(inn.gm, "content export", pack="my-bog")).attachments

    assert (file.filename, await file.read()) == ("my-bog.zip", zipped.getvalue())


async def test_a_new_version_changes_a_character_at_once_and_rolls_back(inn):
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Mira")
    bare = (await inn.inspect("Mira"))["ac"]
    await upload(inn, BOG)
    await inn.slash(inn.gm, "gm give", targets="Mira", item="Reed Charm")
    assert (await inn.inspect("Mira"))["ac"] == bare + 2

    await upload(inn, BOG.replace("bonus = 2", "bonus = 3"))
    assert (await inn.inspect("Mira"))["ac"] == bare + 3

    await inn.slash(inn.gm, "content rollback")
    assert (await inn.inspect("Mira"))["ac"] == bare + 2
    await inn.slash(inn.gm, "content rollback")
    assert "None yet" in text(await inn.slash(inn.gm, "content list"))
    assert "no change" in (await inn.slash(inn.gm, "content rollback")).content


async def test_removal_leaves_what_is_owned_and_a_fight_that_waits_for_a_reaction(inn):
    await upload(inn, BOG)
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Mira")
    await inn.slash(inn.gm, "gm give", targets="Mira", item="Reed Charm")
    armored = (await inn.inspect("Mira"))["ac"]
    await inn.slash(inn.gm, "fight add", monster="Bog Troll", faces=[20])
    await inn.slash(inn.player, "fight join", faces=[1])
    await inn.slash(inn.gm, "fight next")
    waiting = await inn.slash(inn.gm, "attack", targets="Mira", weapon="Slam", faces=[armored - 9])
    await inn.slash(inn.gm, "gm pause")

    removed = await inn.slash(inn.gm, "content remove", pack="bog")
    await inn.restart()
    await inn.slash(inn.gm, "gm pause")
    assert "Respond" in labels(waiting)
    await inn.pass_time(24 * 3600)

    mira = await inn.inspect("Mira")
    assert "**Removes 3**" in text(removed)
    assert (mira["ac"], "Mired" in mira["effects"]) == (armored, True)
    assert "Bog Troll" not in await monsters(inn, "bog")
    assert (
        "no item" in (await inn.slash(inn.gm, "gm give", targets="Mira", item="Reed Charm")).content
    )


async def test_a_pack_that_another_needs_is_not_removed(inn):
    await upload(inn, BOG)
    await upload(inn, "monsters.fen-troll = { like = 'monsters.bog-troll' }", "fen.toml")

    reply = await inn.slash(inn.gm, "content remove", pack="bog")

    assert "fen.toml: monsters.fen-troll" in text(reply)
    assert await monsters(inn, "bog t") == ["Bog Troll"]


@pytest.mark.parametrize(
    ("filename", "data", "cause"),
    [
        ("a.pdf", b"%PDF", "ends in .toml, .json, "),
        ("a.ods", b"PK", "save it as .xlsx or as CSV UTF-8"),
        ("a.csv", "Café".encode("cp1252"), "Windows-1252"),
        ("a.toml", b"", "empty"),
        ("a.zip", b"PK", "zip cannot be read"),
        ("a.toml", b"#" * (8 * 2**20 + 1), "8 MiB at most"),
    ],
    ids=lambda value: str(value)[:10],
)
async def test_a_file_that_is_no_pack_is_refused(inn, filename, data, cause):
    assert cause in text(await check(inn, data, filename))


async def test_a_pack_that_a_newer_version_refuses_stops_nothing(inn, monkeypatch):
    await upload(inn, BOG)
    monkeypatch.setattr(files, "MOST_TEXT", 20)
    await inn.restart()

    assert "Left out: bog.toml" in text(await inn.slash(inn.gm, "content list"))
    assert "applied" in text(await upload(inn, "[items.pin]", "pin.toml"))
    assert "removed" in text(await inn.slash(inn.gm, "content remove", pack="bog"))


async def test_a_short_form_is_named_after_its_file(inn):
    trap = {"event_type": "ENTER_TILE", "reaction": {"type": "ApplyDamage", "args": {"amount": 2}}}

    assert "- triggers.loose-step" in text(await upload(inn, json.dumps(trap), "Loose Step.json"))


async def test_a_servers_packs_share_one_limit(inn, monkeypatch):
    monkeypatch.setattr(changing, "MOST_ON_A_SERVER", 3)
    await upload(inn, BOG)

    assert "would make 4" in (await check(inn, "[items.pin]", "pin.toml")).content


async def test_a_pack_that_replaces_an_entry_is_checked_against_the_packs_under_it(inn):
    wand = "items.wand.pools.sparks.max = 3"
    await upload(inn, f"{wand}\nitems.rod.powers.zap.cost.sparks = 1", "lower.toml")

    assert "no pool “sparks”" in text(await check(inn, "items.wand.gold = 1", "upper.toml"))
