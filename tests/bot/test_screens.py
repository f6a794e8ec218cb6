import pytest

from tests.bot.reading import labels, text
from tests.bot.screened import all_told, latest, party


@pytest.fixture(autouse=True)
async def _seated(inn):
    await party(inn)


async def test_each_rolls_a_check_once_and_only_the_gm_sees_the_dc(inn):
    await inn.slash(inn.gm, "gm check", test="dex save", dc=17)
    card = await latest(inn)
    await inn.restart()

    assert "not yours" in text(await inn.click(inn.other, card, "Mira"))
    rolled = await inn.click(inn.player, card, "Mira", faces=[19])
    assert "already rolled" in text(await inn.click(inn.player, card, "Mira"))

    assert "**Mira**'s Dexterity save: **2" in text(rolled)
    assert "DC" not in await all_told(inn) + text(await inn.click(inn.player, rolled, "Why?"))
    assert "Only a GM" in text(await inn.click(inn.player, card, "GM's tally"))
    tally = text(await inn.click(inn.gm, card, "GM's tally"))
    assert "DC 17" in tally
    assert "**Tam**: not rolled yet\nThe group **succeeds**" in tally


async def test_field_report_16_the_gm_rolls_blind_for_the_absent(inn):
    tally = await inn.slash(inn.gm, "gm check", test="arcana", dc=19, show="blind")

    done = await inn.click(inn.gm, tally, "Roll for the rest", faces=[13, 13])

    assert done.ephemeral
    assert "The group **fails**" in text(done)
    assert "**Tam** makes a blind Arcana check" in text(echo := await latest(inn))
    assert "13" not in text(echo) + text(await inn.click(inn.player, echo, "Why?"))
    assert "d20: 13" in text(await inn.click(inn.gm, echo, "Why?"))
    assert "Everyone has rolled. The group fails." in text(await inn.slash(inn.gm, "inbox"))


async def test_field_report_16_the_gm_rolls_as_an_absent_player(inn):
    assert "**Tam**'s Arcana" in text(await inn.slash(inn.gm, "roll", dice="arcana", actor="Tam"))


async def test_a_private_check_is_seen_by_its_roller_and_takes_a_gm_to_undo(inn):
    tally = await inn.slash(inn.gm, "gm check", test="insight", show="private")
    card = await latest(inn)

    rolled = await inn.click(inn.player, card, "Mira", faces=[13])

    assert rolled.ephemeral
    assert "Insight check: **1" in text(rolled)
    assert "needs a GM" in text(await inn.slash(inn.player, "undo"))
    assert (await inn.click(inn.gm, tally, "Roll for the rest")).ephemeral
    assert "Insight check" not in await all_told(inn)


async def test_a_whisper_waits_behind_a_button_and_is_answered(inn):
    await inn.slash(inn.gm, "whisper", text="The *well* @everyone", to="Mira")
    notice = await latest(inn)
    await inn.restart()

    assert "No whispers" in text(await inn.click(inn.other, notice, "Read"))
    assert r"The \*well\*" in text(await inn.click(inn.player, notice, "Read"))

    await inn.slash(inn.player, "whisper", text="I pocket the ring")

    assert "(Mira): I pocket" in text(await inn.click(inn.gm, await latest(inn), "Read"))
    told = await all_told(inn)
    assert not [word for word in ("well", "pocket") if word in told]


async def test_a_quiet_whisper_shows_only_on_its_hearers_play(inn):
    before = await all_told(inn)

    await inn.slash(inn.gm, "whisper", text="Psst", to="Tam", quietly=True)

    assert await all_told(inn) == before
    assert "New whispers" not in labels(await inn.slash(inn.player, "play"))
    home = await inn.slash(inn.other, "play")
    assert "Psst" in text(await inn.click(inn.other, home, "New whispers"))
    assert "go to the GMs" in text(await inn.slash(inn.player, "whisper", text="Hi", to="Tam"))


async def test_a_note_is_in_inspect_until_it_is_erased(inn):
    await inn.slash(inn.gm, "gm note", target="Mira", text="Owes the guild")
    assert "Owes the guild" in text(await inn.slash(inn.gm, "gm inspect", target="Mira"))

    await inn.slash(inn.gm, "gm note", target="Mira")

    assert "Owes" not in text(await inn.slash(inn.gm, "gm inspect", target="Mira"))


async def test_an_npcs_words_stay_text_and_ping_nobody(inn):
    reply = await inn.slash(inn.gm, "gm say", text="@everyone [run](https://a.example)", as_="*Bo")

    assert reply.ephemeral
    said = await latest(inn)
    assert text(said).strip() == r"🗣️ **\*Bo**: @everyone \[run\](https://a.example)"
    assert not said.content


@pytest.mark.parametrize("for_the_rest", [False, True])
async def test_bardic_inspiration_can_save_a_public_check_whose_dc_stays_secret(inn, for_the_rest):
    await inn.slash(inn.gm, "char pregen", class_="bard", name="Lark")
    await inn.slash(inn.gm, "use", power="Bardic Inspiration", targets="Mira")
    await inn.slash(inn.player, "char tactics", reaction="Bardic Die", order="ask")
    tally = await inn.slash(inn.gm, "gm check", test="arcana", dc=17, targets="Mira")
    asked = await latest(inn)

    if for_the_rest:
        await inn.click(inn.gm, tally, "Roll for the rest", faces=[15])
    else:
        await inn.click(inn.player, asked, "Mira", faces=[15])
    await inn.restart()
    offer = await inn.click(inn.player, await latest(inn), "Respond")
    done = await inn.click(inn.player, offer, labels(offer)[0], faces=[6])

    assert "DC" not in await all_told(inn) + text(offer) + text(done)
    assert "✅ success" in text(await inn.click(inn.gm, asked, "GM's tally"))
