from innkeep_bot.features.play.guide import leaves
from innkeep_bot.features.play.pages import Manual
from innkeep_bot.features.play.topics import AVRAES, TOPICS
from innkeep_bot.ui.features import MOST_OPTIONS, Usage
from tests.bot.reading import text


async def test_menus_lead_from_the_topics_to_one_command_and_back(inn):
    card = front = await inn.slash(inn.player, "help")
    assert "System Reference Documents 5.2.1" in text(front)

    for title in ("Running a game", "/gm", "/gm damage"):
        card = await inn.pick(inn.player, card, title)

    assert card.id == front.id
    assert "`amount` (needed)" in text(card)
    assert "New here?" in text(await inn.click(inn.player, card, "All commands"))


async def test_a_command_is_found_as_it_is_typed(inn):
    assert "`amount` (needed)" in text(await inn.slash(inn.player, "help", command="/GM damage"))
    assert "`!init madd` is `/fight add`" in text(
        await inn.slash(inn.player, "help", command="avrae")
    )
    assert "fight add" in await inn.suggestions(inn.player, "help", "command", "fight a")


async def test_every_command_is_reached_by_menus_and_the_topics_name_only_real_ones(inn):
    known = leaves(inn.bot.tree)
    manual = Manual({leaf: Usage(leaf.description) for leaf in known.values()}, d20=True)
    titles = [""]
    for title in titles:
        onward = manual.page(title).onward
        assert len(onward) <= MOST_OPTIONS
        titles += onward

    assert {f"/{name}" for name in known} <= set(titles)
    assert set(AVRAES.values()).union(*TOPICS.values()) <= manual.commands.keys()
