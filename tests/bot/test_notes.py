import sqlite3

import pytest

from innkeep_rules.systems.notes import state
from tests.bot.reading import labels, text


async def write(inn, member, title, body="", **options):
    return await send(
        member, await member.slash(inn.channel, "journal add", **options), title=title, text=body
    )


async def send(member, opened, **changes):
    """Submit a form as it was filled in, but for some changes."""
    values = {}
    for field in (label["component"] for label in opened.modal["components"]):
        picked = [each["value"] for each in field.get("options", ()) if each["default"]]
        values[field["custom_id"]] = picked or field.get("value", "")
    return (await member.submit_modal(opened, values | changes)).response


async def editing(inn, member, note):
    return await member.slash(inn.channel, "journal edit", note=note)


async def found(inn, member, words, **options):
    return text(await inn.slash(member, "journal search", words=words, **options))


async def test_a_note_is_added_edited_closed_and_deleted(inn):
    added = await write(inn, inn.player, "The ferryman", "He owes us *two* crossings.")
    assert added.ephemeral
    assert "He owes us \\*two\\* crossings." in text(added)

    edited = await send(inn.player, await inn.player.click(added, label="Edit"), text="He paid.")
    assert "#1 The ferryman" in await found(inn, inn.other, "paid")
    assert "0 notes" in await found(inn, inn.other, "crossings")

    closed = await inn.click(inn.player, edited, "Close")
    assert labels(closed) == ["Edit", "Reopen", "Delete"]
    assert "0 open notes" in text(await inn.slash(inn.other, "journal list"))
    assert "Closed" in await found(inn, inn.other, "ferry")

    asked = await inn.slash(inn.player, "journal delete", note="ferryman")
    await inn.restart()
    assert "1 note " in await found(inn, inn.other, "ferry")
    await inn.click(inn.player, asked, "Delete for good")
    assert "0 notes" in await found(inn, inn.other, "ferry")

    await inn.bot.game.servers.close()
    with sqlite3.connect(next(inn.folder.glob("*.sqlite"))) as file:
        file.execute("INSERT INTO note_words (note_words) VALUES ('integrity-check')")
        left = "SELECT body FROM journal UNION ALL SELECT body FROM records"
        assert "ferryman" not in str(file.execute(left).fetchall())
    file.close()


async def test_whatever_is_typed_is_searched_as_text(inn):
    await write(inn, inn.player, "Café NOT Éowyn", 'The hag\'s "price": near dawn, or never.')
    await write(inn, inn.player, "Unrelated", "Nothing here.")

    for words in (
        "CAFE",
        "eow",
        "café",
        "hag’s",
        '"price',
        "NOT cafe",
        "price: OR",
        "(near*",
        "^dawn -",
    ):
        assert "1 note " in await found(inn, inn.other, words), words
    for words in ("cafe OR unrelated", "title:cafe", "NEAR(a b)", "*", '"', "\0x", "{text}: x"):
        assert "0 notes" in await found(inn, inn.other, words), words
    assert "near **dawn**, or" in await found(inn, inn.other, "daw")


async def test_a_title_ranks_first_and_pages_keep_the_search(inn):
    await write(inn, inn.player, "The mill: a clue")
    for number in range(9):
        await write(inn, inn.player, f"Day {number}", "At the mill: a dead end.")
    await write(inn, inn.player, "Elsewhere")

    first = await inn.slash(inn.other, "journal search", words="mill: a")
    assert text(first).index("a clue") < text(first).index("Day 8") < text(first).index("Day 7")
    second = await inn.click(inn.other, first, "Next")
    assert "10 notes with “mill: a” · page 2 of 2" in text(second)
    assert labels(second) == ["Previous"]
    assert "dead end" in text(await inn.pick(inn.other, second, "#2 Day 0"))


async def test_gm_only_notes_change_nothing_that_a_player_gets(inn):
    async def all_that_a_player_gets():
        replies = [
            await inn.slash(inn.player, "journal search", words="hag"),
            await inn.slash(inn.player, "journal list", character="Mira"),
            await inn.slash(inn.player, "journal read", note="hag"),
            await inn.slash(inn.player, "journal read", note="G1"),
            await inn.slash(inn.player, "journal delete", note="MARKER"),
            await inn.slash(inn.player, "sheet"),
            await inn.slash(inn.player, "recap"),
            await inn.slash(inn.gm, "recap", public=True),
        ]
        suggested = await inn.suggestions(inn.player, "journal read", "note", "")
        return suggested, [(text(reply), reply.components) for reply in replies]

    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    await write(inn, inn.player, "The hag", "She lives in the fen.", character="Mira")
    await write(inn, inn.player, "Fen", "A hag, a hag.")
    before = await all_that_a_player_gets()

    for _ in range(9):
        await write(inn, inn.gm, "MARKER hag", "hag hag", character="Mira", secret=True)

    assert await all_that_a_player_gets() == before
    assert "#3" in text(await write(inn, inn.player, "Next in line"))
    assert "11 notes" in await found(inn, inn.gm, "hag")
    assert "MARKER" in text(await inn.slash(inn.gm, "sheet", character="Mira"))
    aloud = await inn.slash(inn.gm, "journal read", note="g1", public=True)
    assert aloud.ephemeral
    assert "GMs only" in text(aloud)


async def test_a_gm_opens_a_note_to_everyone_and_takes_it_back(inn):
    await write(inn, inn.gm, "The heir", secret=True)

    await send(inn.gm, await editing(inn, inn.gm, "heir"), secret=["False"])
    assert "#1 The heir" in await found(inn, inn.player, "heir")
    await send(inn.gm, await editing(inn, inn.gm, "1"), secret=["True"])

    assert "0 notes" in await found(inn, inn.player, "heir")
    assert await inn.suggestions(inn.gm, "journal edit", "note", "he") == ["#G2"]


async def test_a_note_shows_with_its_character_and_tells_of_its_conditions_end(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    await inn.slash(inn.gm, "gm effect", targets="Mira", effect="Poisoned")
    offered = await inn.suggestions(inn.gm, "journal add", "condition", "", character="mira")
    assert offered == ["Poisoned"]
    await write(inn, inn.gm, "The hag's curse", character="mira", condition="pois")
    assert "curse** · Mira: Poisoned\n" in text(await inn.slash(inn.player, "sheet")) + "\n"

    await inn.slash(inn.gm, "gm effect", targets="Mira", effect="Poisoned", remove=True)
    assert "Poisoned, **which has ended**" in text(await inn.slash(inn.player, "sheet"))
    edited = await send(inn.gm, await editing(inn, inn.gm, "1"), text="Lifted.")
    assert "which has ended" in text(edited)
    assert "1 note " in await found(inn, inn.player, "mira poison")

    await inn.slash(inn.gm, "journal close", note="1")
    assert "curse" not in text(await inn.slash(inn.player, "sheet"))


async def test_a_refused_form_hands_back_what_was_typed(inn, monkeypatch):
    await write(inn, inn.player, "Debts")
    stale = await editing(inn, inn.player, "Debts")
    await send(inn.gm, await editing(inn, inn.gm, "Debts"), text="Ten gold.")
    blank = await inn.player.slash(inn.channel, "journal add")
    monkeypatch.setattr(state, "MOST_NOTES", 1)

    for why, refused in (
        ("edited while", await send(inn.player, stale, text="An hour of work")),
        (
            "Nobody",
            await send(inn.player, blank, title="A", text="An hour of work", character="Nobody"),
        ),
        ("Make room", await write(inn, inn.player, "B", "An hour of work")),
        ("needs a title", await write(inn, inn.player, " ", "An hour of work")),
    ):
        assert why in text(refused)
        assert "An hour of work" in text(refused)


@pytest.mark.parametrize("verb", ["edit", "close", "delete"])
async def test_only_its_author_or_a_gm_changes_a_note(inn, verb):
    await write(inn, inn.player, "Mine")

    assert "author or a GM" in text(await inn.slash(inn.other, f"journal {verb}", note="mine"))


async def test_an_exact_title_beats_a_longer_one_and_a_doubt_is_listed(inn):
    for title in ("Mill", "Mill pond"):
        await write(inn, inn.player, title)

    assert "#1 Mill\n" in text(await inn.slash(inn.player, "journal read", note="mill"))
    assert "#2 Mill pond, #1 Mill" in text(await inn.slash(inn.player, "journal read", note="mil"))
    assert "Only a GM" in text(await inn.slash(inn.player, "journal add", secret=True))
