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
    assert "Class: Wizard" in text(card)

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
        for page in range(4):
            drafted(card := Card(), shown.but(page=page))
            check_message(card.message().body)
            assert len(card.rows) <= 5
            offered |= {each["value"] for row in card.rows for each in row[0].get("options", ())}
        if not shown.question:
            break
        assert offered == {option.id for option in shown.question.options}
        table.play(GM, Steer(cue=shown.cue, to="suggestion"))
