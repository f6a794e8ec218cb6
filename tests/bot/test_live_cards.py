import asyncio

from innkeep_bot.talking.live import ASLEEP
from innkeep_bot.ui import wire
from innkeep_rules.systems import world
from tests import realm
from tests.bot.test_packs import upload
from tests.bot.test_world import explore


async def test_a_slow_edit_that_puts_a_card_to_sleep_does_not_undo_a_later_tap(inn, monkeypatch):
    await upload(inn, realm.zipped(), "realm.zip")
    card, edit, tapped = await explore(inn, inn.player, "Mira"), wire.edit_response, asyncio.Event()
    sent = []

    async def slowly(interaction, message):
        await tapped.wait()
        sent.append(message.body.get("content"))
        return await edit(interaction, message)

    monkeypatch.setattr(wire, "edit_response", slowly)
    await inn.pass_time(14 * 60)

    await inn.click(inn.player, card, "Look")
    tapped.set()
    await inn.bot.live.settled()

    assert sent[0] == ASLEEP
    assert not card.content


async def test_a_tap_that_changes_nothing_in_its_room_redraws_no_other_card(inn, monkeypatch):
    await upload(inn, realm.zipped(), "realm.zip")
    card = await explore(inn, inn.player, "Mira")
    await explore(inn, inn.other, "Odo")
    await inn.bot.live.settled()
    submit, intents = inn.bot.game.submit, []

    async def noted(server, request, **options):
        intents.append(type(request.intent))
        return await submit(server, request, **options)

    monkeypatch.setattr(inn.bot.game, "submit", noted)
    await inn.click(inn.player, card, "Bag")
    await inn.bot.live.settled()

    assert intents == [world.Explore]
