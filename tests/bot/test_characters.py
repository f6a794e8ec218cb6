from innkeep_bot.features.advancement.cards import drafted
from innkeep_bot.ui.card import Card
from innkeep_rules.systems.advancement import BeginCharacter, Choose, DraftShown, Steer
from tests.bot.reading import labels, text
from tests.discord_limits import check_message
from tests.table import GM, Table


async def test_a_pregen_comes_in_any_class_at_any_level(inn):
    made = await inn.slash(inn.player, "char pregen", class_="barb", name="Mira", level=5)

    assert "Barbarian 5" in text(made)
    assert (await inn.inspect("Mira"))["speed"] == 40
    assert len(await inn.suggestions(inn.player, "char pregen", "class", "")) == 12


async def test_a_character_is_made_on_a_private_card_that_outlives_a_restart(inn):
    card = await inn.slash(inn.player, "char create", name="Mira")
    card = await inn.pick(inn.player, card, "Wizard")
    await inn.restart()
    card = await inn.slash(inn.player, "char create")
    assert card.ephemeral
    assert "**Class**: Wizard" in text(card)

    card = await inn.click(inn.player, card, "Take the suggestion")
    card = await inn.click(inn.player, card, "Choose the rest for me")
    assert labels(card) == ["Finish", "Back", "Cancel"]
    made = await inn.click(inn.player, card, "Finish")

    assert not made.ephemeral
    assert "walks into the inn: Wizard 1" in text(made)
    assert "finished" in text(await inn.click(inn.player, card, "Finish"))


async def test_a_level_up_asks_what_is_new_and_tells_the_table(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    card = await inn.slash(inn.player, "char levelup", levels=3, hp="roll", faces=[1, 2, 3])
    card = await inn.pick(inn.player, card, "Ability Score Improvement")
    card = await inn.pick(inn.player, card, "Strength +2")
    card = await inn.pick(inn.player, card, "Maul")
    news = await inn.click(inn.player, card, "Finish")

    assert "is now Fighter 4" in text(news)
    assert (await inn.inspect("Mira"))["hp"] == 12 + 6 + 3 * 2
    news = await inn.slash(inn.player, "char levelup", levels=16, choose_for_me=True)
    assert "is now Fighter 20" in text(news)


def test_every_card_on_the_way_to_a_level_20_bard_fits_and_reaches_every_option():
    table = Table(reloading=False)
    (shown,) = table.play(GM, BeginCharacter(name="M" * 40, level=20))
    table.play(GM, Choose(cue=shown.cue, ids=["bard"]))
    while True:
        shown, offered = table.last(DraftShown), set()
        for page in range(1 + len(shown.question.options) // 100 if shown.question else 1):
            drafted(card := Card(), shown.but(page=page))
            check_message(card.message().body)
            assert len(card.rows) <= 5
            assert not card.message().files
            offered |= {each["value"] for row in card.rows for each in row[0].get("options", ())}
        if not shown.question:
            break
        assert offered == {option.id for option in shown.question.options}
        table.play(GM, Steer(cue=shown.cue, to="suggestion"))


async def test_prepared_spells_are_swapped_within_the_limit(inn):
    await inn.slash(inn.player, "char pregen", class_="cleric", name="Mira")
    assert "no room" in text(await inn.slash(inn.player, "char spells", prepare="bane"))
    assert "and level" in text(await inn.slash(inn.player, "char spells", prepare="revivify"))
    assert await inn.suggestions(inn.player, "char spells", "drop", "bless, cu") == [
        "bless, Cure Wounds"
    ]

    await inn.slash(inn.player, "char spells", prepare="bane", drop="bless")

    assert "Cleric, 4 of 4**: Bane, Cure" in text(await inn.slash(inn.player, "char spells"))
    assert "Bless" not in await inn.suggestions(inn.player, "cast", "spell", "b")


async def test_an_exported_character_comes_back_the_same(inn):
    await inn.slash(inn.player, "char pregen", class_="druid", name="Mira", level=9)
    await inn.slash(inn.player, "char macro", name="thorn", dice="2d6")
    first = await (await inn.slash(inn.player, "char export")).attachments[0].read()

    await inn.slash(inn.other, "char import", file=("mira.json", first), name="Twin")

    second = await (await inn.slash(inn.other, "char export")).attachments[0].read()
    assert second == first.replace(b'"Mira"', b'"Twin"')
    mira, twin = await inn.inspect("Mira"), await inn.inspect("Twin")
    assert (mira["ac"], mira["hp"]) == (twin["ac"], twin["hp"])


async def test_a_faulty_file_is_refused_with_its_fault(inn):
    head = b'{"format": "innkeep-character-1", "name": "Mira", "block": {"hp": 5, "classes": '
    for data, fault in (
        (b"\xff\x00", "not a file from /char export"),
        (head + b"{}}}" + b" " * 300_000, "too large"),
        (head + b'{"bard": 21}}}', "1 to 20 levels"),
        (head + b'{"bard": 1}, "spells": "firebal"}}', "did you mean fireball"),
        (head + b'{"bard": 1}, "gear": {"dagger": -1}}}', "greater than 0"),
        (head + b'{"bard": 1}, "gear": {"dagger": 999999999999}}}', "amount of gear"),
    ):
        assert fault in text(await inn.slash(inn.player, "char import", file=("a.json", data)))


async def test_field_report_4_every_term_after_a_macro_counts(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    await inn.slash(inn.player, "char macro", name="Sword", dice="1d20+5")

    for typed, faces, total in (
        ("sword + 3", [9], 17),
        ("sword*2", [9], 28),
        ("SWORD adv", [2, 11], 16),
    ):
        assert f"**{total}**" in text(await inn.slash(inn.player, "roll", dice=typed, faces=faces))
    assert "would not count" in text(await inn.slash(inn.player, "roll", dice="sword at foe + 3"))
    assert "already means" in text(await inn.slash(inn.player, "char macro", name="dex", dice="1"))
    gone = await inn.slash(inn.player, "char macro", name="sword", remove=True)
    assert "None yet" in text(gone)
