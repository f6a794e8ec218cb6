import json

from tests.bot.reading import text


async def wizard(inn, level, gold=0):
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Tam", level=level)
    file = await exported(inn)
    file["block"]["gold"] = gold
    await inn.slash(
        inn.player, "char import", file=("a.json", json.dumps(file).encode()), name="Mira"
    )


async def exported(inn):
    return json.loads(await (await inn.slash(inn.player, "char export")).attachments[0].read())


async def spells(inn, **options):
    return text(await inn.slash(inn.player, "char spells", **options))


async def test_a_book_has_six_spells_two_more_a_level_and_the_savants(inn):
    await wizard(inn, 2)
    for levels, pages in ((1, 12), (1, 14), (1, 17), (15, 53)):
        await inn.slash(inn.player, "char levelup", levels=levels, choose_for_me=True)
        career = (await exported(inn))["career"]

        assert len(career["books"]["wizard"]) == pages
        assert {*career["prepared"]["wizard"]} < {*career["books"]["wizard"]}


async def test_a_spell_is_copied_for_its_cost_before_it_can_be_prepared(inn):
    await wizard(inn, 3, gold=120)
    assert "not in Mira's spellbook" in await spells(inn, prepare="web", drop="shield")
    assert await inn.suggestions(inn.player, "char spells", "copy", "web") == ["Web"]

    done = await spells(inn, copy="web", prepare="web", drop="shield")

    assert "copies Web into a spellbook, for 100 gp and 4 hours" in done
    assert "Shield" in (await spells(inn)).partition("Also in the spellbook")[2]
    for name, refusal in (
        ("web", "already in"),
        ("knock", "costs 100 gp, and Mira has 20 gp"),
        ("fireball", "have slots for"),
        ("bless", "of its class"),
    ):
        assert refusal in await spells(inn, copy=name)


async def test_a_book_from_elsewhere_is_filled_for_nothing(inn):
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Mira")

    assert (await spells(inn, copy="alarm")).strip().endswith("into a spellbook.")
    assert "costs 50 gp" in await spells(inn, copy="grease")


async def test_a_ritual_is_cast_from_the_book_unprepared_and_with_no_slot(inn):
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Mira")
    await spells(inn, copy="alarm")

    assert "Alarm (ritual)" in text(await inn.slash(inn.player, "cast", spell="alarm"))
    assert "Level 1 slots 2/2" in text(await inn.slash(inn.player, "sheet"))


async def test_mastered_spells_are_free_at_will_and_signature_spells_once_a_short_rest(inn):
    await wizard(inn, 20)

    free = [p for p in (await exported(inn))["block"]["powers"].values() if p["ability"] == ["int"]]

    short = {"recovers": "short"}
    assert [(p["cast_at"], p.get("uses")) for p in free] == [
        (1, None),
        (2, None),
        (3, short),
        (3, short),
    ]


async def test_a_cantrip_is_swapped_like_a_spell(inn):
    await inn.slash(inn.player, "char pregen", class_="wizard", name="Mira", level=2)
    assert "no room" in await spells(inn, prepare="mending")

    await spells(inn, prepare="mending", drop="light")

    assert "Wizard cantrips, 3 of 3**: Acid Splash, Mage Hand, Mending" in await spells(inn)
