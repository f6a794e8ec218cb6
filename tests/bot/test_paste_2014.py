"""A pasted 2014 stat block, through the cogs."""

from tests.bot.reading import text
from tests.content.test_stat_block_reader import OLDER

CASTING = """Spellcasting. The hound is a 3rd-level spellcaster. Its spellcasting ability is Wisdom
(spell save DC 13). It has these spells prepared:
2nd level (1 slot): hold person
Actions"""


async def test_a_2014_caster_spends_its_slot_at_the_written_dc(inn):
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Mira")
    await inn.fill(inn.gm, "paste", {"text": OLDER.replace("### Actions", CASTING)})
    await inn.slash(inn.player, "fight join", faces=[1])
    await inn.slash(inn.gm, "fight next")

    first = await inn.slash(inn.gm, "cast", spell="hold person", targets="Mira", faces=[20])
    for _ in range(2):
        await inn.slash(inn.gm, "fight next")
    second = await inn.slash(inn.gm, "cast", spell="hold person", targets="Mira")

    assert "DC 13 Wisdom save" in text(first)
    assert "no level 2 slot" in text(second)
