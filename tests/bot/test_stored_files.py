import pytest

from innkeep_bot.store import files
from innkeep_rules.kernel import Refused


def server_of(inn):
    return inn.bot.game.servers[inn.server.id]


async def test_a_file_survives_a_restart_and_reaches_no_other_server(inn):
    kept = await server_of(inn).keep_file(b"a map")
    await inn.restart()

    assert await server_of(inn).file(kept) == b"a map"
    assert await inn.bot.game.servers[7].file(kept) is None


async def test_a_file_past_the_quota_is_refused_and_a_second_copy_takes_no_room(inn, monkeypatch):
    monkeypatch.setattr(files, "QUOTA", 8)
    kept = await server_of(inn).keep_file(b"a map")

    assert await server_of(inn).keep_file(b"a map") == kept
    with pytest.raises(Refused, match="MiB of uploads"):
        await server_of(inn).keep_file(b"another")


async def test_only_a_file_that_no_record_and_no_undo_names_is_cleared_away(inn, monkeypatch):
    server = server_of(inn)
    monkeypatch.setattr(files, "GRACE", -1)
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    undoable, named = files.file_id(b"undoable"), files.file_id(b"named")
    await inn.slash(inn.gm, "gm effect", targets="Mira", effect=undoable, kind="boon")
    await inn.slash(inn.gm, "gm effect", targets="Mira", effect=undoable, remove=True)
    await inn.slash(inn.gm, "gm effect", targets="Mira", effect=named, kind="boon")

    kept = [await server.keep_file(data) for data in (b"undoable", b"named", b"stray", b"new")]

    assert [await server.file(each) for each in kept] == [b"undoable", b"named", None, b"new"]
