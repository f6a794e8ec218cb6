"""A server that has no room left."""

from innkeep_bot.store import quotas
from tests.bot.reading import text


async def test_a_full_server_is_told_so_and_can_still_be_exported_and_tidied(inn, monkeypatch):
    await inn.slash(inn.player, "char pregen", class_="rogue", name="Mira")
    monkeypatch.setattr(quotas, "RECORDS", 0)
    monkeypatch.setattr(quotas, "LEEWAY", 0)

    refusal = await inn.slash(inn.other, "char pregen", class_="rogue", name="Bram")

    assert "this one is full" in refusal.content
    for path in ("admin backup", "admin export"):
        assert (await inn.slash(inn.gm, path)).attachments
    await inn.click(inn.player, await inn.slash(inn.player, "privacy erase"), "Erase")
    assert "no character" in text(await inn.slash(inn.player, "sheet"))
