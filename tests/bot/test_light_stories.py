"""The light of a place, through slash commands."""

from tests.bot.reading import text


async def test_a_gm_dims_the_light_and_undo_brings_it_back(inn):
    await inn.slash(
        inn.player, "char quick", name="Mira", class_="Fighter 1", hp=10, scores="10 " * 6
    )
    assert "Only a GM" in text(await inn.slash(inn.player, "gm light", level="dim"))

    assert "The light here is dim" in text(await inn.slash(inn.gm, "gm light", level="dim"))
    assert "disadvantage" in text(await inn.slash(inn.player, "roll", dice="perception"))

    for _ in range(2):
        await inn.slash(inn.gm, "undo")
    assert "disadvantage" not in text(await inn.slash(inn.player, "roll", dice="perception"))
