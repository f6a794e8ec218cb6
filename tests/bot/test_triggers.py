"""Triggers, alerts and doors, through slash commands."""

import json

import pytest

from tests.bot.reading import labels, text
from tests.bot.trapping import DARTS, as_file, corridor, listed, write


async def test_a_trigger_is_written_read_back_tried_exported_and_removed(inn):
    await corridor(inn)
    lines = "damage 2d6 fire, dex 12 half\nthen if Athletics 30\nspawn 2 Wolf at H1\nalert *Hot*"

    added = await write(inn, "Jet", "ENTER_TILE", lines, "Perception 14", "c1:d1", cooldown=2)
    before = await inn.inspect("Mira")
    tried = await inn.slash(
        inn.gm, "trigger test", trigger="jet", target="Mira", faces=[1, 1, 3, 4]
    )
    removed = await inn.slash(inn.gm, "trigger remove", trigger="Jet")
    await inn.slash(inn.gm, "trigger add", file=("a.json", await removed.attachments[0].read()))

    english = (
        "**Jet** · hidden · ready\n"
        "When a creature enters C1:D1 and fails a DC 14 Perception check: it takes 2d6 fire "
        "damage, or half with a DC 12 Dexterity save. Cooldown: 2 turns.\n"
        "Then, if it fails a DC 30 Athletics check: 2 Wolf appear at H1 and the GM is told "
        r"“\*Hot\*”."
    )
    assert english in text(added)
    assert english in await listed(inn)
    assert "**Mira** takes **7** fire" in text(tried)
    assert (added.ephemeral, tried.ephemeral, labels(tried)) == (True, True, [])
    assert await inn.inspect("Mira") == before
    assert "No alerts" in text(await inn.slash(inn.gm, "inbox"))


@pytest.mark.parametrize(
    ("reactions", "squares", "fault"),
    [
        ("explode", "", "is not a reaction"),
        ("spawn Wolff", "", "wolf"),
        ("heal 1", "Z9", "A1 to J1"),
    ],
)
async def test_a_refused_form_hands_back_what_was_typed(inn, reactions, squares, fault):
    await corridor(inn)

    reply = await write(inn, "Jet", "REST", reactions, squares=squares)

    assert fault in text(reply)
    assert reactions in text(reply).partition("What you wrote")[2]
    assert "None." in await listed(inn)


async def test_an_uploaded_entry_is_set_by_name_and_a_long_list_has_pages(inn):
    await corridor(inn)
    await inn.click(inn.gm, await inn.slash(inn.gm, "content upload", file=as_file(DARTS)), "Apply")

    assert await inn.suggestions(inn.gm, "trigger add", "entry", "") == ["Needle wall"]
    assert await inn.suggestions(inn.player, "trigger add", "entry", "") == []
    await inn.slash(inn.gm, "trigger add", entry="needle", squares="C1")
    await inn.slash(inn.gm, "trigger add", file=as_file([DARTS] * 5), squares="D1")
    last = await inn.click(inn.gm, await inn.slash(inn.gm, "trigger list"), "Next")

    assert "**Needle wall 6**" in text(last)


async def test_alerts_outlast_a_restart_with_no_log_channel_and_go_to_one_that_is_set(inn):
    await corridor(inn)
    log = inn.server.create_text_channel("log")
    await write(
        inn, "Bell", "INTERACTION", "\n".join(f"alert Ring {n} @everyone" for n in range(7))
    )

    public = await inn.slash(inn.player, "interact", thing="bell")
    await inn.restart()
    assert "New alerts" not in labels(await inn.slash(inn.player, "play"))
    inbox = await inn.click(inn.gm, await inn.slash(inn.gm, "play"), "New alerts")

    assert (text(public).strip(), labels(public)) == ("✋ **Mira** tries “bell”.", ["Undo"])
    assert inbox.ephemeral
    assert "**Bell** (Mira): Ring 6" in text(inbox)
    assert "Ring 0" in text(await inn.click(inn.gm, inbox, "2 earlier"))
    assert "New alerts" not in labels(await inn.slash(inn.gm, "play"))

    await inn.slash(inn.gm, "setup", log_channel=log)
    await inn.slash(inn.player, "interact")
    await inn.pass_time(0)
    assert "Ring 6" in text(log.last_message)


async def test_an_alert_that_time_sets_off_reaches_the_log_channel_and_not_the_table(inn):
    await corridor(inn)
    log = inn.server.create_text_channel("log")
    await inn.slash(inn.gm, "setup", log_channel=log)
    fuse = {"apply": {"name": "Fuse", "triggers": {"on": "tick", "ops": {"alert": "Hiss"}}}}
    await write(inn, "Keg", "INTERACTION", json.dumps(fuse | {"duration": "5s"}))
    await inn.slash(inn.player, "interact")

    await inn.pass_time(10)

    assert "Hiss" in text(log.last_message)
    assert not [message for message in inn.channel.history() if "Hiss" in text(message)]


async def test_a_door_opens_and_shuts_and_a_secret_one_answers_as_a_wall_does(inn):
    await corridor(inn)
    bare = text(await inn.slash(inn.player, "interact", thing="B1"))
    await inn.slash(inn.gm, "atlas door", squares="A1", side="east", secret=True)
    assert text(await inn.slash(inn.player, "interact", thing="B1")) == bare

    await inn.slash(inn.gm, "atlas door", squares="D1", side="east")
    await inn.slash(inn.gm, "atlas door", squares="G1", side="east", locked=True)
    await write(inn, "Acid handle", "INTERACTION", "damage 1", squares="E1", once=True)
    await inn.slash(inn.gm, "atlas place", targets="Mira", square="D1")
    opened = text(await inn.slash(inn.player, "interact", thing="door"))

    assert "opens the door" in opened
    assert "sets off **Acid handle**" in opened
    assert "shuts the door" in text(await inn.slash(inn.player, "interact", thing="e1"))
    assert "out of Mira's reach" in text(await inn.slash(inn.player, "interact", thing="G1"))
    await inn.slash(inn.gm, "atlas place", targets="Mira", square="G1")
    assert "cannot open" in text(await inn.slash(inn.player, "interact"))


async def test_a_second_interaction_takes_the_action_and_a_third_is_refused(inn):
    await inn.duel()

    replies = [await inn.slash(inn.player, "interact") for _ in range(3)]

    assert [reply.ephemeral for reply in replies] == [False, False, True]
    assert "no action left" in text(replies[2])


async def test_a_new_map_switches_a_trigger_off_until_it_is_reset(inn):
    await corridor(inn)
    await inn.slash(inn.gm, "trigger add", file=as_file(DARTS), squares="J1")

    laid = await inn.slash(inn.gm, "atlas blank", columns=4, rows=4)

    assert "Needle" not in text(laid)
    assert "off since the map changed" in await listed(inn)
    assert "A1 to D4" in text(await inn.slash(inn.gm, "trigger reset", trigger="needle"))
    moved = await inn.slash(inn.gm, "trigger reset", trigger="needle", squares="B2")
    assert "hidden · ready\nWhen a creature enters B2" in text(moved)
