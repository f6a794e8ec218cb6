"""Walking into traps, through slash commands."""

import json

from tests.bot.reading import labels, text
from tests.bot.trapping import DARTS, as_file, corridor, listed, map_text, write


async def walk(inn, to, faces=()):
    return await inn.slash(inn.player, "move", to=to, faces=faces)


async def test_a_hidden_trap_breaks_concentration_and_one_undo_restores_it_all(inn):
    log = inn.server.create_text_channel("log")
    await inn.slash(inn.gm, "setup", log_channel=log)
    await corridor(inn)
    await inn.slash(inn.player, "char spells", prepare="Spirit Guardians")
    await inn.slash(inn.gm, "trigger add", file=as_file(DARTS), squares="C1")
    await inn.slash(inn.player, "cast", spell="Spirit Guardians")
    await inn.slash(inn.gm, "fight start")
    await inn.slash(inn.player, "fight join")
    await inn.slash(inn.gm, "fight next")
    before, seen = await inn.inspect("Mira"), await map_text(inn, inn.player)
    assert "Spirit Guardians" in seen
    assert "Needle wall" not in seen
    assert "Needle wall" in await map_text(inn, inn.gm)

    sprung = await walk(inn, "F1", faces=[1, 1])
    await inn.pass_time(0)

    after = await inn.inspect("Mira")
    assert "to C1" in text(sprung)
    assert "fails a DC 13 Perception check" in text(sprung)
    assert (after["hp"], after["effects"]) == (before["hp"] - 4, [])
    assert "Spirit Guardians" not in await map_text(inn, inn.player)
    assert "Needle wall" in await map_text(inn, inn.player)
    assert "The needles fly." not in text(sprung)
    assert "The needles fly." in text(log.last_message)
    assert "The needles fly." in text(await inn.click(inn.gm, sprung, "GM inbox"))
    assert text(await inn.click(inn.player, sprung, "GM inbox")) == "\nWhispers\nNo whispers."
    assert "found · ready in 3 turns" in await listed(inn)

    await inn.restart()
    await inn.slash(inn.gm, "undo")

    assert await inn.inspect("Mira") == before
    assert await map_text(inn, inn.player) == seen
    assert "hidden · ready\n" in await listed(inn)
    assert "sets off **Needle wall**" in text(await walk(inn, "F1", faces=[1, 20]))


async def test_nothing_of_a_hidden_trigger_reaches_a_player(inn):
    await corridor(inn)
    await write(inn, "MARKER pit", "ENTER_TILE", "damage 1\nalert MARKER", "Arcana 37", "J1")
    await write(inn, "MARKER wire", "ENTER_TILE", "alert MARKER", "Arcana 37", "B1")
    await write(inn, "MARKER niche", "ENTER_TILE", "say MARKER", "Arcana 37 success", "C1")
    await write(inn, "MARKER lever", "INTERACTION", "alert MARKER")
    start = len(inn.env.http_requests)

    previewed = await inn.slash(inn.player, "move", to="J1", preview=True)
    moved = await walk(inn, "E1")
    for path in ("map", "play", "sheet", "inbox", "trigger list", "trigger export"):
        await inn.slash(inn.player, path)
    for thing in ("lever", "J1", "F1", "mark"):
        await inn.slash(inn.player, "interact", thing=thing)
    await inn.slash(inn.player, "trigger remove", trigger="mark")
    await inn.slash(inn.player, "trigger test", trigger="mark", target="Mira")
    for path, option in (("interact", "thing"), ("trigger reset", "trigger"), ("move", "to")):
        assert "MARKER" not in str(await inn.suggestions(inn.player, path, option, ""))

    sent = json.dumps([request.json for request in inn.env.http_requests[start:]])
    assert "to E1" in sent
    assert "J1" in text(previewed)
    assert not [secret for secret in ("MARKER", "DC 37", "Arcana check") if secret in sent]
    assert "Why?" not in labels(moved)
    assert "MARKER wire" in text(await inn.slash(inn.gm, "inbox"))


async def test_why_explains_a_sprung_trap_and_keeps_its_alert_and_its_silent_chain(inn):
    await corridor(inn)
    lines = "damage 1d4\nalert MARKER\nthen if Arcana 37\nalert MARKER"
    await write(inn, "Spikes", "ENTER_TILE", lines, "Perception 30", "B1")

    why = await inn.click(inn.player, await walk(inn, "D1"), "Why?")

    assert "Spikes" in text(why)
    assert "MARKER" not in text(why)
    assert "Arcana" not in text(why)


async def test_a_monster_that_springs_a_trap_out_of_sight_does_not_show_where_it_is(inn):
    await corridor(inn)
    await inn.slash(inn.gm, "atlas wall", squares="D1", side="east")
    await inn.slash(inn.gm, "atlas fog", change="on")
    await inn.slash(inn.gm, "fight add", monster="Wolf")
    await inn.slash(inn.gm, "atlas place", targets="Wolf", square="J1")
    await write(inn, "Snare", "ENTER_TILE", "damage 2", "Perception 30", "H1")

    moved = await inn.slash(inn.gm, "move", to="F1", actor="Wolf", override=True)

    assert (await inn.inspect("Wolf"))["hp"] == 9
    assert "Snare" not in text(moved)
    assert "**Snare** · hidden" in await listed(inn)


async def test_a_player_who_passes_the_check_stops_and_sees_the_trap_but_not_its_dc(inn):
    await corridor(inn)
    await inn.slash(inn.gm, "trigger add", file=as_file([DARTS, DARTS]), squares="C1")
    await inn.slash(inn.gm, "trigger remove", trigger="Needle wall")

    noticed = await walk(inn, "F1", faces=[20])

    assert "to C1" in text(noticed)
    assert "notices **Needle wall** at C1" in text(noticed)
    assert "DC" not in text(noticed) + text(await inn.click(inn.player, noticed, "Why?"))
    assert "Needle wall" in await map_text(inn, inn.player)
    assert "Needle wall 2" not in await map_text(inn, inn.player)


async def test_a_path_goes_round_a_hazard_and_each_square_of_it_burns(inn):
    await corridor(inn)
    await inn.slash(inn.gm, "atlas blank", columns=6, rows=3)
    await inn.slash(inn.gm, "atlas place", targets="Mira", square="A1")
    await write(inn, "Lava", "ENTER_TILE", "damage 3 fire", squares="C1:C2", hidden=False)

    assert "Lava" in await map_text(inn, inn.player)
    assert "fire" not in text(await walk(inn, "E1"))
    assert "takes **3** fire" in text(await walk(inn, "C1"))
    assert "takes **3** fire" in text(await walk(inn, "C2"))


async def test_a_room_is_entered_and_left_as_a_whole(inn):
    await corridor(inn)
    await write(inn, "In", "ENTER_ROOM", "alert in", squares="B1:D1")
    await write(inn, "Out", "LEAVE_ROOM", "alert out", squares="B1:D1")

    await walk(inn, "F1")

    assert text(await inn.slash(inn.gm, "inbox")).count("(Mira)") == 2


async def test_a_trap_moves_reveals_spawns_and_pushes_back(inn):
    await corridor(inn)
    await inn.slash(inn.gm, "atlas wall", squares="F1", side="east")
    await inn.slash(inn.gm, "atlas fog", change="on")
    await write(inn, "Rune", "ENTER_TILE", "move D1\nreveal J1\nspawn Wolf at J1", squares="B1")
    await write(inn, "Gust", "ENTER_TILE", '{"move": "push", "feet": 10}', squares="E1")

    moved = await walk(inn, "C1")
    pushed = await walk(inn, "F1")

    assert "teleports to D1" in text(moved)
    assert "Wolf 1" in await map_text(inn, inn.player)
    assert "pushed 10 ft to C1" in text(pushed)


async def test_two_runes_that_teleport_to_each_other_stop_and_the_move_stands(inn):
    await corridor(inn)
    await write(inn, "Here", "ENTER_TILE", "move H1", squares="B1")
    await write(inn, "There", "ENTER_TILE", "move B1", squares="H1")

    moved = await walk(inn, "C1")

    assert text(moved).count("teleports") == 10
    assert "stopped there: Here, There." in text(await inn.slash(inn.gm, "inbox"))


async def test_an_undo_does_not_hint_at_a_hidden_roll_or_alert(inn):
    await corridor(inn)
    await write(inn, "wire", "ENTER_TILE", "alert Footsteps", "Arcana 37", "B1")
    await write(inn, "niche", "ENTER_TILE", "say A coin", "Arcana 37 success", "C1")
    await walk(inn, "E1")

    assert "Undone" in text(await inn.slash(inn.player, "undo"))
