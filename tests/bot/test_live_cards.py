import asyncio

from innkeep_bot.talking.live import ASLEEP
from innkeep_bot.ui import wire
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
