"""/admin backup, restore, export and audit."""

import random
from types import SimpleNamespace

import discord
import pytest

from innkeep_bot.features.admin import handing
from tests.bot.lived_in import (
    attached,
    dump,
    in_this_process,  # noqa: F401
    lines_of,
    restore,
    save_of,
    show_admin_to,
    unzipped,
)
from tests.bot.reading import labels, text
from tests.bot.test_packs import BOG, upload
from tests.bot.test_reactions_and_undo import hit_the_wizard


async def test_a_restore_is_shown_applied_once_and_taken_back_and_old_buttons_are_dead(inn):
    old_prompt = await hit_the_wizard(inn)
    await inn.slash(inn.gm, "admin backup")
    await inn.slash(inn.gm, "fight end")
    await inn.slash(inn.other, "char pregen", class_="rogue", name="Odo")
    await inn.slash(inn.gm, "setup", gm_role=(role := inn.server.create_role("GM")))
    await inn.pass_time(7 * 3600)

    listed = await inn.slash(inn.gm, "admin restore")
    preview = await inn.pick(inn.gm, listed, "Fri 15 Jan 2027, 08:00 UTC")
    holds, loses = (embed.description for embed in preview.embeds)
    assert preview.ephemeral
    assert "1 character: Mira\n1 fight" in holds
    assert "3 actions since then\n1 character: Odo" in loses
    assert "Odo" in text(await inn.slash(inn.other, "sheet"))
    done = await inn.click(inn.gm, preview, "Apply")
    assert "is used" in text(await inn.click(inn.gm, preview, "Apply"))

    assert "no character" in text(await inn.slash(inn.other, "sheet"))
    assert f"<@&{role.id}>" in text(await inn.slash(inn.gm, "setup"))
    await inn.restart()
    assert "before this server was restored" in text(
        await inn.click(inn.player, old_prompt, "Respond")
    )
    choices = await inn.click(inn.player, await inn.slash(inn.player, "play"), "Respond")
    assert "misses **Mira**" in text(await inn.click(inn.player, choices, "Shield"))

    await inn.click(inn.gm, await inn.click(inn.gm, done, "Take it back"), "Apply")
    assert "Odo" in text(await inn.slash(inn.other, "sheet"))


async def test_only_manage_server_will_do_on_each_command_and_each_click(inn):
    role = inn.server.create_role("GM")
    keeper = inn.server.add_member(inn.env.create_user("keeper"), roles=[role])
    await inn.slash(inn.gm, "setup", gm_role=role)
    file = await attached(await inn.slash(inn.gm, "admin backup"))
    await show_admin_to(inn, keeper)
    for command in ("backup", "export", "audit", "restore"):
        reply = await inn.slash(keeper, f"admin {command}")
        assert "Manage Server" in text(reply)
        assert reply.ephemeral

    stale = await inn.slash(inn.gm, "admin restore", file=file)
    fresh = await inn.slash(inn.gm, "admin restore", file=file)
    assert "out of date" in text(await inn.click(inn.gm, stale, "Apply"))
    guild = inn.bot.get_guild(inn.server.id)
    await discord.utils.get(guild.roles, name="Staff").edit(permissions=discord.Permissions.none())
    assert "Manage Server" in text(await inn.click(inn.gm, fresh, "Apply"))


async def test_neither_file_holds_the_seed_and_the_audit_shows_who_took_them(inn, tmp_path):
    await upload(inn, BOG)
    await inn.duel()
    await inn.slash(inn.gm, "attack", targets="Goblin", actor="Mira", override=True)
    for _ in range(11):
        await inn.slash(inn.gm, "gm award", targets="Mira", xp=1, reason="*@everyone*")
    ((seed,),) = dump(save_of(inn), "server")

    backup = unzipped((await attached(await inn.slash(inn.gm, "admin backup")))[1])
    export = await attached(await inn.slash(inn.gm, "admin export"))

    files = unzipped(export[1])
    assert seed.encode() not in b"".join([*backup.values(), *files.values()])
    assert BOG.encode() in files.values()
    assert "Mira" in [row["body"].get("name") for row in lines_of(files["records.jsonl"])]
    assert "That is an export" in text(await inn.slash(inn.gm, "admin restore", file=export))
    audit = await inn.slash(inn.gm, "admin audit")
    assert f"**Downloaded an export**\n↳ <@{inn.gm.id}> in <#{inn.channel.id}>" in text(audit)
    assert "\\*@everyone\\*" in text(audit)
    older = await inn.click(inn.gm, audit, "Older")
    assert "override: yes" in text(older)
    assert "Join fight" not in text(older)
    assert labels(older) == ["Newest"]
    assert "Join fight" in text(await inn.slash(inn.gm, "admin audit", member=inn.player))


async def test_a_large_save_comes_in_parts_and_goes_back_in_any_order(inn, monkeypatch):
    monkeypatch.setattr(handing, "LARGEST_PART", limit := 400_000)
    await inn.slash(inn.player, "char pregen", class_="rogue", name="Mira")
    server = inn.bot.game.servers[inn.server.id]
    kept = await server.keep_file(noise := random.Random(0).randbytes(600_000))

    result = await inn.gm.slash(inn.channel, "admin backup")

    parts = [await attached(each) for each in result.followups]
    assert "All 3 parts are below" in text(result.response)
    assert all(each.ephemeral for each in result.followups)
    assert max(len(data) for _, data in parts) <= limit
    await inn.slash(inn.player, "char delete", character="Mira")
    for part, wanted in ((2, "parts 1 and 2"), (2, "parts 1 and 2"), (0, "part 2")):
        assert f"Send {wanted}" in text(await inn.slash(inn.gm, "admin restore", file=parts[part]))
    await restore(inn, parts[1])
    assert "Mira" in text(await inn.slash(inn.player, "sheet"))
    assert await server.file(kept) == noise


@pytest.fixture
async def elsewhere(inn):
    """Another server, and the backup of a game with a fight in each of two channels."""
    await upload(inn, BOG)
    await inn.slash(inn.gm, "setup", log_channel=inn.server.create_text_channel("log"))
    crypt = inn.server.create_text_channel("crypt")
    await inn.other.slash(crypt, "char pregen", name="Odo", **{"class": "rogue"})
    await inn.other.slash(crypt, "fight add", monster="Ogre")
    await inn.other.slash(crypt, "fight join")
    await inn.slash(inn.gm, "char pregen", class_="fighter", name="Gil")
    await inn.slash(inn.gm, "bag stash", put="Javelin")
    await hit_the_wizard(inn)
    file = await attached(await inn.slash(inn.gm, "admin backup"))
    await inn.delivered()
    old = SimpleNamespace(file=file, ids=[each.id for each in inn.bot.guilds[0].channels])
    members = inn.player.user, inn.other.user
    inn.furnish(inn.env)
    inn.player, inn.other = (inn.server.add_member(each) for each in members)
    return old


async def test_a_table_moves_to_another_server_and_nothing_points_back(inn, elsewhere):
    preview = await inn.slash(inn.gm, "admin restore", file=elsewhere.file)
    assert f"The table in #table moves to <#{inn.channel.id}>." in text(preview)
    assert "no channel here for #crypt" in text(preview)

    await inn.click(inn.gm, preview, "Apply")

    rows = str(dump(save_of(inn), "records", "ledger", "accounts", "outbox"))
    assert [each for each in elsewhere.ids if str(each) in rows] == []
    assert [
        each for each in elsewhere.ids if f"s{each}" in str(dump(save_of(inn), "journal"))
    ] == []
    await inn.pass_time(86_400)
    assert "Nobody responded" in text(inn.channel.last_message)
    assert "rolls Initiative" in text(await inn.slash(inn.other, "fight join"))
    assert "Javelin" in text(await inn.slash(inn.gm, "bag stash"))


async def test_a_damaged_save_is_restored_from_the_hosts_backup(inn):
    await inn.slash(inn.player, "char pregen", class_="rogue", name="Mira")
    await inn.slash(inn.gm, "admin backup")
    await inn.bot.game.servers.close()
    save_of(inn).write_bytes(b"ruined" * 1000)
    await inn.restart()
    assert "nothing was changed" in text(await inn.slash(inn.player, "sheet"))

    listed = await inn.slash(inn.gm, "admin restore")
    await inn.click(inn.gm, await inn.pick(inn.gm, listed, "Fri 15 Jan 2027, 08:00 UTC"), "Apply")

    assert "Rogue 1" in text(await inn.slash(inn.player, "sheet"))
