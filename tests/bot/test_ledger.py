"""/ledger, through the cogs and the real store."""

import csv
import io
import re
import sqlite3
from contextlib import closing

from innkeep_bot.features.ledger import exporting
from tests.bot.looting import hero
from tests.bot.reading import labels, text


async def rows_in(message, file=0):
    data = await message.attachments[file].read()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


async def exported(inn, member=None, **options):
    return await rows_in(await inn.slash(member or inn.gm, "ledger", show="csv", **options))


async def test_every_way_of_gaining_and_losing_is_booked_with_its_reason(inn):
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Ada")
    await hero(inn, inn.other, "Bo")
    start = len(await exported(inn))
    for member, command, options in (
        (inn.gm, "gm award", {"targets": "Ada", "xp": 40, "coin": "200", "reason": "The mill"}),
        (inn.gm, "gm give", {"targets": "Ada", "item": "Potion of Healing", "count": 3}),
        (inn.player, "use", {"power": "Potion of Healing"}),
        (inn.player, "bag give", {"item": "Potion", "to": "Bo"}),
        (inn.player, "bag drop", {"item": "5 sp"}),
        (inn.other, "bag take", {"item": "5 sp"}),
        (inn.player, "bag stash", {"put": "Potion"}),
        (inn.player, "char levelup", {"choose_for_me": True}),
        (inn.gm, "gm give", {"targets": "Bo", "item": "1 sp", "remove": True, "reason": "Ale"}),
        (inn.gm, "undo", {}),
        (inn.other, "char delete", {"character": "Bo"}),
    ):
        await inn.slash(member, command, **options)

    rows = await exported(inn)

    assert {row["Why"] for row in rows[:start]} == {"New character"}
    assert [(row["Name"], row["Change"], row["Why"]) for row in rows[start:]] == [
        ("Ada", "40", "The mill"), ("Ada", "200", "The mill"), ("Ada", "3", "From a GM"),
        ("Ada", "-1", "Used Potion of Healing"), ("Ada", "-1", "Given to Bo"),
        ("Bo", "1", "From Ada"), ("Ada", "-0.5", "Dropped"), ("Bo", "0.5", "Picked up"),
        ("Ada", "-1", "Stashed by Ada"), ("Stash", "1", "Stashed by Ada"),
        ("Ada", "260", "Became Wizard 2"), ("Bo", "-0.1", "Ale"), ("Bo", "0.1", "Undo"),
        ("Bo", "-0.5", "Delete character"), *[("Bo", "-1", "Delete character")] * 2,
    ]  # fmt: skip
    first = rows[start]
    assert (first["When (UTC)"], first["By"]) == ("2027-01-15 08:00:00", "gm")
    totals = text(await inn.slash(inn.gm, "ledger", show="totals"))
    assert "level 2\n300 XP" in totals
    assert "Bo" not in totals


async def test_a_player_reads_only_their_own(inn):
    await hero(inn, inn.player, "Mira")
    await hero(inn, inn.other, "Bo")

    for show in ("changes", "totals"):
        assert "Bo" not in text(await inn.slash(inn.player, "ledger", show=show))
    assert {row["Name"] for row in await exported(inn, inn.player)} == {"Mira"}
    assert "Only a GM" in text(await inn.slash(inn.player, "ledger", of="Bo"))
    assert {row["Name"] for row in await exported(inn, of="bo")} == {"Bo"}
    assert await inn.suggestions(inn.player, "ledger", "of", "") == ["Mira", "stash"]


async def test_field_report_20_a_list_of_26_has_pages(inn):
    await hero(inn, inn.player, "Mira")
    for xp in range(1, 26):
        await inn.slash(inn.gm, "gm award", targets="Mira", xp=xp)

    card, pages = await inn.slash(inn.player, "ledger", of="Mira"), []
    for button in ("Older", "Older", "Newer"):
        pages.append(text(card))
        card = await inn.click(inn.player, card, button)

    assert re.findall(r"Mira \+(\d+)", "".join(pages)) == [*map(str, range(25, 0, -1)), "1"]
    assert text(card) == pages[1]


async def test_no_text_becomes_a_formula(inn):
    await hero(inn, inn.player, "=1+1")
    reasons = ['=HYPERLINK("x")', "+1", "-1", "@SUM(1)", "a;=1", ' "=1', 'é, "quoted"']
    for reason in reasons:
        await inn.slash(inn.gm, "gm award", targets="=1+1", xp=1, reason=reason)

    reply = await inn.slash(inn.gm, "ledger", show="csv")

    rows = await rows_in(reply)
    assert [row["Why"] for row in rows[1:]] == [
        '\'=HYPERLINK("x")', "'+1", "-1", "'@SUM(1)", "a;'=1", "' \"=1", 'é, "quoted"',
    ]  # fmt: skip
    assert {row["Name"] for row in rows + await rows_in(reply, 1)} == {"'=1+1"}


async def test_a_ledger_too_large_for_a_file_comes_in_parts(inn, monkeypatch):
    monkeypatch.setattr(exporting, "FULL", 200)
    monkeypatch.setattr(exporting, "LINES_AT_ONCE", 2)
    await hero(inn, inn.player, "Mira", gear="Club, Dagger, Rope, Torch, Spear")

    parts = [await inn.slash(inn.gm, "ledger", show="csv")]
    while labels(parts[-1]):
        parts.append(await inn.click(inn.gm, parts[-1], "Export the next part"))

    numbers = [[row["Line"] for row in await rows_in(part)] for part in parts]
    assert numbers == [["1", "2"], ["3", "4"], ["5"]]


async def test_another_tables_lines_do_not_block_an_undo(inn):
    await hero(inn, inn.player, "Mira")
    await inn.slash(inn.gm, "gm award", targets="Mira", xp=50)
    first, inn.channel = inn.channel, inn.server.create_text_channel("second")
    await hero(inn, inn.other, "Bo")
    await inn.slash(inn.gm, "gm award", targets="Bo", xp=70)
    inn.channel = first

    await inn.slash(inn.gm, "undo")

    balances = [(r["Name"], r["Balance"]) for r in await exported(inn) if r["Kind"] == "XP"]
    assert balances == [("Mira", "50"), ("Bo", "70"), ("Mira", "0")]


async def test_the_ledger_outlasts_the_journal_and_is_read_by_index(inn):
    await hero(inn, inn.player, "Mira")
    await inn.slash(inn.gm, "gm award", targets="Mira", xp=50)
    await inn.restart()
    (path,) = inn.folder.rglob("*.sqlite")
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        file.execute("INSERT INTO writes VALUES ('compaction', 1e18, 1, NULL, NULL, NULL)")
        for column in ("account", "owner"):
            page = f"SELECT * FROM ledger WHERE {column} = 1 AND number <= 9 ORDER BY number DESC"
            ((*_, plan),) = file.execute(f"EXPLAIN QUERY PLAN {page}")
            assert f"USING INDEX ledger_by_{column}" in plan

    assert [row["Why"] for row in await exported(inn)] == ["New character", "Award"]
