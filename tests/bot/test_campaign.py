"""Where a campaign's features meet: loans, crowds, latecomers and other channels."""

import csv
import io

import pytest

from innkeep_bot.ui.card import Card
from tests.bot.looting import hero
from tests.bot.reading import labels, text
from tests.bot.screened import all_told, latest, posted
from tests.bot.trapping import as_file
from tests.discord_limits import check_sizes

DARTS = {
    "event_type": "DAMAGE",
    "label": "Darts",
    "once": True,
    "condition": {"type": "AlwaysTrue"},
    "reaction": {"type": "Op", "args": {"attack": "ranged", "bonus": 3, "hit": {"damage": "1"}}},
}


@pytest.fixture
async def pair(inn):
    await hero(inn, inn.player, "Mira")
    await hero(inn, inn.other, "Bo", gear="Ring of Protection, Dagger")
    await inn.slash(inn.gm, "gm give", targets="Bo", item="7 gp")


@pytest.fixture
async def lent(inn, pair):
    await inn.slash(inn.other, "away", lend_to=inn.player)


@pytest.fixture
async def set_out(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    return await inn.click(inn.player, await inn.slash(inn.player, "adventure start"), "Begin")


@pytest.fixture
async def vote(inn, pair):
    """Mira has voted, and Bo has not."""
    gathering = await inn.slash(inn.player, "adventure start")
    await inn.click(inn.other, gathering, "Join")
    scene = await inn.click(inn.player, gathering, "Begin")
    await inn.click(inn.player, scene, "Take her price")


@pytest.mark.usefixtures("pair")
async def test_neither_side_undoes_a_trade_alone(inn):
    offer = await inn.slash(inn.player, "bag trade", with_="Bo", give="Club", get="Dagger")
    await inn.click(inn.player, offer, "Confirm")
    await inn.click(inn.other, offer, "Confirm")

    asked = await inn.slash(inn.other, "undo")

    assert "Dagger" in text(await inn.slash(inn.player, "bag show"))
    await inn.click(inn.gm, asked, "Approve undo")
    assert "Dagger" not in text(await inn.slash(inn.player, "bag show"))


@pytest.mark.usefixtures("pair")
async def test_asking_for_what_a_partner_lacks_tells_nothing_of_their_bag(inn):
    for wanted in ("Harp", "Ring of Protectoin", "900 gp", "5 Daggers"):
        refusal = text(await inn.slash(inn.player, "bag trade", with_="Bo", get=wanted))

        assert "Bo cannot give" in refusal
        assert not any(held in refusal for held in ("Protection", "7 gp", "1"))


@pytest.mark.usefixtures("lent")
async def test_a_borrower_stashes_and_trades_for_the_absent(inn):
    assert "7 gp" in text(await inn.slash(inn.player, "bag stash", put="7 gp", actor="Bo"))
    await hero(inn, inn.gm, "Cy")
    offer = await inn.slash(inn.gm, "bag trade", with_="Bo", give="Club")
    assert offer.content == f"<@{inn.player.id}>, a trade for you."

    await inn.click(inn.gm, offer, "Confirm")

    assert "**Bo** gets Club" in text(await inn.click(inn.player, offer, "Confirm"))


@pytest.mark.usefixtures("lent")
async def test_a_borrower_is_pinged_for_checks_and_hears_whispers(inn):
    await inn.slash(inn.gm, "gm check", test="perception", targets="Bo")
    assert (await latest(inn)).content == f"<@{inn.player.id}>, please roll."

    await inn.slash(inn.gm, "whisper", text="A draught", to="Bo")

    for member in (inn.player, inn.other):
        assert "A draught" in text(await inn.slash(member, "inbox"))


@pytest.mark.usefixtures("pair")
async def test_too_many_for_a_button_each_share_one(inn, monkeypatch):
    monkeypatch.setattr("innkeep_bot.features.screens.checks.MOST_BUTTONS", 1)
    await inn.slash(inn.gm, "gm check", test="perception")
    card = await latest(inn)

    assert "**Bo**" in text(await inn.click(inn.other, card, "Roll"))
    assert "No character of yours" in text(await inn.click(inn.other, card, "Roll"))


def test_a_ping_for_a_full_fight_fits_in_a_message():
    card = Card(["Round 1"])

    card.ping(range(10**18, 10**18 + 119), "your turn.")

    check_sizes(card.message().body)
    assert card.content.endswith("and 49 more, your turn.")


@pytest.mark.usefixtures("pair")
async def test_everyone_is_each_character_on_the_server_and_only_to_a_gm(inn):
    await inn.slash(inn.other, "char delete", character="Bo")
    inn.channel = inn.server.create_text_channel("elsewhere")
    await hero(inn, inn.other, "Éa")
    await inn.restart()

    award = await inn.slash(inn.gm, "gm award", targets="everyone", xp=100)

    assert "**Mira** gains 50 XP" in text(award)
    assert "**Éa** gains 50 XP" in text(award)
    attack = text(await inn.slash(inn.other, "attack", targets="everyone"))
    assert "**Éa** with" in attack
    assert "Mira" not in attack


@pytest.mark.usefixtures("pair")
async def test_a_sides_card_is_one_tap_from_your_own_and_keeps_end_turn_in_play(inn):
    await inn.slash(inn.gm, "fight start", initiative="by side")
    await inn.slash(inn.gm, "fight add", monster="Wolf", count=2, faces=[1, 1])
    for member in (inn.player, inn.other):
        await inn.slash(member, "fight join")
    card = await inn.slash(inn.gm, "fight next")
    await inn.slash(inn.gm, "whisper", text="Psst", to="Bo", quietly=True)

    assert "Bo's turn" in text(await inn.click(inn.other, card, "My turn"))
    assert {"End turn", "New whispers"} <= set(labels(await inn.slash(inn.other, "play")))


@pytest.mark.usefixtures("pair")
async def test_a_note_is_about_one_bout_of_a_condition(inn):
    async def poison(**options):
        await inn.slash(inn.gm, "gm effect", targets="Bo", effect="Poisoned", **options)
        return text(await inn.slash(inn.player, "journal list"))

    await poison()
    entry = {"title": "Hag's brew", "character": "Bo", "condition": "Poisoned"}
    await inn.fill(inn.player, "journal add", entry)

    assert "has ended" not in await poison()
    assert "has ended" in await poison(remove=True)
    assert "has ended" in await poison()
    for _ in range(2):
        await inn.slash(inn.gm, "undo")
    assert "has ended" not in text(await inn.slash(inn.player, "journal list"))


@pytest.mark.usefixtures("pair")
async def test_an_export_names_members_and_channels(inn):
    await hero(inn, inn.server.add_member(inn.env.create_user("sly"), nick="=1+1"), "Cy")

    card = await inn.slash(inn.gm, "ledger")
    reply = await inn.click(inn.gm, card, "Export CSV")

    assert " · other" in text(card)
    data = (await reply.attachments[0].read()).decode("utf-8-sig")
    whose = {(row["Player"], row["Channel"]) for row in csv.DictReader(io.StringIO(data))}
    assert whose == {("player", "#table"), ("other", "#table"), ("'=1+1", "#table")}


async def test_a_trap_in_another_channel_asks_for_its_reaction_there(inn):
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Ada", level=5)
    await inn.slash(inn.gm, "trigger add", file=as_file(DARTS))
    desk = inn.server.create_text_channel("desk")

    reply = (await inn.gm.slash(desk, "gm damage", targets="Ada", amount="1")).response

    assert "Respond" not in labels(reply)
    assert f"<#{inn.channel.id}>" in text(reply)
    choices = await inn.click(inn.player, await latest(inn), "Respond")
    hit = await inn.click(inn.player, choices, "Pass")
    assert "Darts" in text(hit)
    assert "Undone" in text(await inn.click(inn.gm, hit, "Undo"))


async def test_a_latecomer_joins_once_one_of_the_party_agrees(inn, set_out):
    asked = await inn.slash(inn.other, "adventure join", class_="wizard")
    (let_in,) = (label for label in labels(asked) if label.startswith("Let"))

    assert "one of the party" in text(await inn.click(inn.other, asked, let_in))
    assert "joins the party" in text(await inn.click(inn.player, asked, let_in))
    assert "Waiting for **Mira**" in text(await inn.click(inn.other, set_out, "Take her price"))
    assert "already in the party" in text(await inn.slash(inn.other, "adventure join"))


@pytest.mark.usefixtures("set_out")
async def test_an_onlooker_cannot_claim_an_adventures_loot(inn):
    await hero(inn, inn.other, "Bo")
    pile = await inn.slash(inn.gm, "gm loot", items="Dagger")

    assert "for the party" in text(await inn.click(inn.other, pile, "Claim Dagger"))
    assert "Mira" in text(await inn.click(inn.player, pile, "Claim Dagger"))


@pytest.mark.usefixtures("vote")
async def test_a_gift_is_booked_under_its_adventure(inn):
    await inn.pass_time(180)

    assert "**Spring Tide**" in text(await inn.slash(inn.player, "ledger"))


@pytest.mark.usefixtures("vote")
async def test_a_vote_does_not_close_while_adventures_are_off(inn):
    await inn.pick(inn.gm, await inn.slash(inn.gm, "setup"), "Maps")
    before = len(await posted(inn))

    await inn.pass_time(180)

    assert len(await posted(inn)) == before
    await inn.pick(inn.gm, await inn.slash(inn.gm, "setup"), "Adventures")
    assert "Take her price" in labels(await inn.slash(inn.player, "play"))


async def test_a_vote_by_post_waits_as_long_as_a_turn(inn):
    await inn.pick(inn.gm, await inn.slash(inn.gm, "setup"), "Play by post, individual initiative")
    await hero(inn, inn.player, "Mira")
    gathering = await inn.slash(inn.player, "adventure start")
    await inn.click(inn.other, gathering, "Wizard")
    scene = await inn.click(inn.player, gathering, "Begin")

    assert f"<t:{inn.now + 86400}:R>" in text(await inn.click(inn.player, scene, "Take her price"))


@pytest.mark.usefixtures("vote")
async def test_the_party_is_told_of_one_who_leaves_from_elsewhere(inn):
    await hero(inn, inn.other, "Spare")

    await inn.other.slash(inn.server.create_text_channel("tavern"), "adventure leave")

    assert "**Bo** leaves the party" in await all_told(inn)


@pytest.mark.usefixtures("pair")
async def test_a_recap_has_one_line_for_a_batch_and_none_for_a_false_start_or_the_fled(inn):
    await inn.slash(inn.gm, "gm give", targets="party", item="Rope")
    await inn.slash(inn.gm, "fight add", monster="Wolf")
    await inn.slash(inn.gm, "fight end")
    await inn.slash(inn.player, "fight add", monster="Ogre")
    await inn.slash(inn.gm, "gm damage", targets="Ogre", amount="60")
    for member in (inn.player, inn.other):
        await inn.slash(member, "fight join")
    for _ in range(5):
        await inn.slash(inn.gm, "fight next")

    recap = text(await inn.slash(inn.player, "recap"))

    assert "**Mira** and **Bo** each receive Rope" in recap
    assert "Ogre: **victory**" in recap
    assert "Wolf" not in recap
    assert "Ogre 1" not in recap.partition("What happened")[0]
