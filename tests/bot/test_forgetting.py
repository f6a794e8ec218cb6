"""A member's own export, and erasing them."""

import asyncio
import json
import sqlite3
from contextlib import closing

from innkeep_bot.custody import erasing
from tests.bot.lived_in import (
    attached,
    dump,
    erase,
    in_this_process,  # noqa: F401
    last_words,
    lines_of,
    play_everything,
    restore,
    save_of,
    show_admin_to,
    unzipped,
)
from tests.bot.reading import labels, text
from tests.bot.rulesets.playing import create, switch


def on_disk(inn):
    return b"".join(path.read_bytes() for path in inn.folder.glob("*.sqlite*"))


def traces(inn, member):
    data = on_disk(inn)
    # A word in the index of notes is stored without its quotes, and perhaps without its start.
    words = (str(member.id).encode(), member.id.to_bytes(8), b"zqmira", b"zqwalker", b"zqgone")
    words += (b"early", b"claws", b"focus", b"macro", b"zqreason", b"zqlabel", b"zqwhisper")
    words += (b"zqheard", b"zqbehind", b"zqtitle", b"qnote", b"qdropped")
    return {word: word in data.lower() or word in data for word in words}


async def test_a_player_takes_their_data_and_leaves_no_byte_behind_even_after_a_restore(inn):
    trade = await play_everything(inn)
    backup = await attached(await inn.slash(inn.gm, "admin backup"))
    assert all(traces(inn, inn.player).values())

    copy = await inn.slash(inn.player, "privacy export")
    files = unzipped((await attached(copy))[1])
    everything = b"".join(files.values()).decode()
    assert copy.ephemeral
    for theirs in ("Zqclaws", "zqmacro", "zqnote", "zqwhisper", "zqheard", "zqlabel", "Zqgone"):
        assert theirs in everything
    for secret in ("zqbehind", "heir", "notes/gm", "Odo alone", "Ghoul", '"dc":23'):
        assert secret not in everything
    (blind,) = [each for each in lines_of(files["actions.jsonl"]) if each["with"].get("blind")]
    assert "17" not in json.dumps(blind["shown"])
    assert {line["name"] for line in lines_of(files["ledger.jsonl"])}.isdisjoint({"Odo", "Stash"})

    await erase(inn, inn.player)

    assert not any(traces(inn, inn.player).values())
    post = inn.channel.last_message
    assert "Odo's turn" in text(post)
    assert "Bless ends" in text(post)
    assert [each.id for each in post.mentions] == [inn.other.id]
    assert "nothing to undo" in text(await inn.slash(inn.gm, "undo"))
    assert "trade is over" in text(await inn.click(inn.other, trade, "Confirm"))
    assert "**Ogre 1**" in text(await inn.slash(inn.other, "attack", targets="Ogre"))
    await inn.slash(inn.gm, "fight end")
    assert "takes Club" in text(await inn.slash(inn.other, "bag stash", take="Club"))
    notes = text(await inn.slash(inn.other, "journal list"))
    assert "1 open note" in notes
    assert "She owes me" in notes
    assert "from Odo alone" in text(await inn.slash(inn.gm, "inbox"))
    await inn.slash(inn.gm, "gm world teleport", targets="Odo", room="The Homestead")
    await inn.pass_time(3)
    assert "Wolf" in text(await inn.slash(inn.other, "explore"))

    assert "1 member erased since then was left out" in text(await restore(inn, backup))
    assert "Odo's turn" in text(await inn.slash(inn.other, "play"))
    await inn.restart()
    assert not any(traces(inn, inn.player).values())

    sheet = next(data for name, data in files.items() if "zqmira" in name and ".json" in name)
    assert "Zqmira" in text(await inn.slash(inn.player, "char import", file=("mine.json", sheet)))


async def test_a_fight_that_waited_for_their_reaction_goes_on(inn):
    await inn.slash(inn.other, "char pregen", class_="fighter", name="Odo")
    await inn.slash(inn.other, "fight add", monster="Goblin Warrior", faces=[10])
    await inn.slash(inn.other, "fight join", faces=[1])
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Mira")
    await inn.slash(inn.player, "fight join", faces=[20])
    prompt = await inn.click(inn.player, await inn.slash(inn.player, "fight next"), "End turn")
    assert "Respond" in labels(prompt)

    await erase(inn, inn.player)
    await inn.pass_time(1)

    assert "Odo's turn" in text(inn.channel.last_message)
    assert "has passed" in text(await inn.click(inn.gm, prompt, "Respond"))


async def test_no_monster_moves_in_a_paused_game_and_their_summon_goes_too(inn):
    await inn.slash(inn.other, "char pregen", class_="fighter", name="Odo")
    await inn.slash(inn.player, "char quick", name="Mira", class_="Paladin 5", hp=30,
                    scores="14 " * 6, spells="find steed")  # fmt: skip
    await inn.slash(inn.player, "cast", spell="find steed", choice="fey")
    await inn.slash(inn.player, "fight add", monster="Ogre", faces=[12])
    await inn.slash(inn.other, "fight join", faces=[1])
    assert "Steed" in text(await inn.slash(inn.player, "fight join", faces=[20]))
    await inn.slash(inn.player, "fight next")
    await inn.slash(inn.gm, "gm pause")

    await erase(inn, inn.player)

    assert (await inn.inspect("Odo"))["hp"] == 12
    await inn.slash(inn.gm, "gm pause")
    assert "Steed" not in text(await inn.slash(inn.other, "fight order"))
    assert "**Ogre 1** misses **Odo**" in text(await inn.slash(inn.other, "fight next"))


async def test_an_adventure_passes_to_those_who_stay(inn):
    card = await inn.click(inn.player, await inn.slash(inn.player, "adventure start"), "Cleric")
    card = await inn.click(inn.other, await inn.pick(inn.other, card, "Bard"), "Begin")
    await inn.click(inn.other, card, "Take her price")

    await erase(inn, inn.player)

    assert "Go in armed" in labels(await inn.slash(inn.other, "adventure status"))
    assert "stop" in text(await inn.slash(inn.other, "adventure stop"))


async def test_a_manager_erases_one_who_has_left_and_nobody_else_can(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    await show_admin_to(inn, inn.other)
    assert "Manage Server" in text(await inn.slash(inn.other, "admin forget", member=inn.player))
    inn.server.remove_member(inn.player)

    late = await inn.slash(inn.gm, "admin forget", member=inn.player.user)
    await inn.pass_time(3600)
    await inn.click(inn.gm, late, "Erase")
    assert "too long ago" in last_words(inn)
    asked = await inn.slash(inn.gm, "admin forget", member=inn.player.user)
    assert "**Mira**" in text(asked)
    await inn.click(inn.gm, asked, "Erase")

    audit = text(await inn.slash(inn.gm, "admin audit"))
    assert f"**Erased a member**\n↳ <@{inn.gm.id}>" in audit
    assert b"Mira" not in on_disk(inn)


async def test_erasing_lifts_no_bar(inn):
    await inn.slash(inn.gm, "gm world bar", member=inn.player)

    await erase(inn, inn.player)

    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    assert "barred you" in text(await inn.slash(inn.player, "explore"))


async def test_an_erasure_goes_by_the_ruleset_that_it_finds_once_the_save_is_its_own(inn):
    await inn.slash(inn.other, "char pregen", class_="fighter", name="Odo")
    await inn.slash(inn.player, "char pregen", class_="cleric", name="Zqmira")
    await switch(inn, "generic")
    await create(inn, inn.other, "Rook", "might 1")
    server = inn.bot.game.servers[inn.server.id]

    async with server.copying:  # As while a backup is taken.
        erasure = asyncio.create_task(erasing.forget(inn.bot.game, server, inn.player.id))
        await switch(inn, "2024")
    await erasure

    assert not traces(inn, inn.player)[b"zqmira"]
    assert "Odo" in text(await inn.slash(inn.other, "sheet"))
    await switch(inn, "generic")
    assert "Rook" in text(await inn.slash(inn.other, "sheet"))


async def test_records_of_a_later_system_or_of_a_game_set_aside_are_found_by_their_shape(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    me, them = inn.player.id, inn.other.id
    rows = {
        ("pet7", "Pet"): {"id": "pet7", "name": "Rex", "owner": me},
        ("pet7", "Tricks"): {"known": ["sit"]},
        (f"u{me}", "Diary"): {"text": "Dear diary"},
        ("board", "Pinboard"): {
            "all": [{"author": me, "text": "hi"}, {"author": them, "text": "ho"}]
        },
        ("c90.1", "generic/Creature"): {"id": "c90.1", "name": "Zed", "owner": me},
        ("nz", "generic/Names"): {"ids": {"Zed": "c90.1", "Zoe": "c91.1"}},
    }
    with closing(sqlite3.connect(save_of(inn))) as save, save:
        for (key, kind), body in rows.items():
            save.execute("INSERT INTO records VALUES (?,?,?,1,NULL)", [key, kind, json.dumps(body)])

    await erase(inn, inn.player)

    left = {row[:2]: json.loads(row[2]) for row in dump(save_of(inn), "records") if row[:2] in rows}
    assert left == {
        ("board", "Pinboard"): {
            "all": [{"author": 0, "text": "(erased)"}, {"author": them, "text": "ho"}]
        },
        ("nz", "generic/Names"): {"ids": {"Zoe": "c91.1"}},
    }


async def test_one_who_comes_back_keeps_what_they_have_done_since_even_if_the_save_is_lost(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="First")
    earlier = await attached(await inn.slash(inn.gm, "admin backup"))
    await erase(inn, inn.player)
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Second")
    later = await attached(await inn.slash(inn.gm, "admin backup"))
    await inn.restart()
    await inn.bot.game.servers.close()
    save_of(inn).write_bytes(b"ruined" * 1000)

    await restore(inn, earlier)
    assert "no character" in text(await inn.slash(inn.player, "sheet"))
    await restore(inn, later)
    assert "Second" in text(await inn.slash(inn.player, "sheet"))


async def test_an_erasure_that_fails_changes_nothing(inn, monkeypatch):
    def full(*_):
        raise OSError("No space left on device")

    await inn.duel()
    before = dump(save_of(inn), "records", "ledger")
    monkeypatch.setattr(erasing.marks, "keep", full)

    await inn.click(inn.player, await inn.slash(inn.player, "privacy erase"), "Erase")

    assert "nothing was changed" in last_words(inn)
    assert dump(save_of(inn), "records", "ledger") == before
    assert "Mira's turn" in text(await inn.slash(inn.player, "play"))


async def test_they_go_from_a_generic_fight_and_from_the_game_that_is_set_aside(inn):
    await inn.slash(inn.other, "char pregen", class_="fighter", name="Odo")
    await inn.slash(inn.player, "char pregen", class_="cleric", name="Zqmira")
    await inn.slash(inn.player, "cast", spell="bless", targets="Odo")
    await switch(inn, "generic")
    await create(inn, inn.player, "Zqwalker", "might 2")
    await create(inn, inn.other, "Rook", "might 1")
    await inn.slash(inn.gm, "fight add", monster="Thug", faces=[1])
    await inn.slash(inn.player, "fight join", faces=[20])
    await inn.slash(inn.other, "fight join")
    await inn.slash(inn.gm, "fight next")
    backup = await attached(await inn.slash(inn.gm, "admin backup"))
    files = unzipped((await attached(await inn.slash(inn.player, "privacy export")))[1])
    assert all(name in files["records.jsonl"] for name in (b"Zqmira", b"Zqwalker", b"might"))

    await erase(inn, inn.player)

    assert "Rook's turn" in text(inn.channel.last_message)
    await restore(inn, backup)
    assert not any(traces(inn, inn.player).values())
    await inn.slash(inn.gm, "fight end")
    await switch(inn, "2024")
    assert (await inn.inspect("Odo"))["effects"] == []
    assert "finishes" in text(await inn.slash(inn.other, "rest", kind="long", party=True))


async def test_an_absurd_number_in_the_save_keeps_nobody_from_their_data(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    await inn.restart()
    with closing(sqlite3.connect(save_of(inn))) as save, save:
        save.execute("UPDATE records SET body = ? WHERE kind = 'Vitals'", [f'{{"hp":{10**17}}}'])

    files = unzipped((await attached(await inn.slash(inn.player, "privacy export")))[1])

    assert str(10**17).encode() in files["records.jsonl"]
