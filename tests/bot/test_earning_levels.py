from tests.bot.reading import text


async def hero(inn, member=None, name="Mira", class_="fighter"):
    await inn.slash(member or inn.player, "char pregen", class_=class_, name=name)


async def level_up(inn, **options):
    return text(await inn.slash(inn.player, "char levelup", choose_for_me=True, **options))


async def test_xp_is_split_exactly_and_gates_levels(inn):
    await hero(inn)
    await hero(inn, inn.other, "Bo")
    assert "Only a GM" in text(await inn.slash(inn.player, "char rules", levels="XP"))
    assert "Only a GM" in text(await inn.slash(inn.player, "gm award", targets="Mira", xp=1))
    await inn.slash(inn.gm, "char rules", levels="XP")
    assert "takes 300 XP, and Mira has 0" in await level_up(inn)

    news = text(await inn.slash(inn.gm, "gm award", targets="party", xp=599, reason="The mill"))

    assert "**Mira** gains 300 XP (300 in all). `/char levelup` can reach level 2." in news
    assert "**Bo** gains 299 XP (299 of 300).\nReason: The mill" in news
    assert "takes 900 XP" in await level_up(inn, levels=2)
    assert "is now Fighter 2" in await level_up(inn)
    assert "300 of 900" in text(await inn.slash(inn.player, "sheet"))


async def test_an_award_is_undone_and_an_open_card_is_checked_again(inn):
    await hero(inn)
    await inn.slash(inn.gm, "char rules", levels="XP")
    await inn.slash(inn.gm, "gm award", targets="Mira", xp=300)
    await inn.slash(inn.gm, "undo")
    assert "Mira has 0" in await level_up(inn)

    await inn.slash(inn.gm, "char rules", levels="milestone")
    card = await inn.slash(inn.player, "char levelup")
    await inn.slash(inn.gm, "char rules", levels="XP")
    assert "takes 300 XP" in text(await inn.click(inn.player, card, "Finish"))


async def test_a_fight_that_the_bot_ran_awards_its_monsters_xp(inn):
    await inn.slash(inn.gm, "char rules", levels="XP")
    await inn.duel(count=2)

    news = text(await inn.slash(inn.gm, "gm damage", targets="enemies", amount="50"))

    assert "**Mira** gains 100 XP (100 of 300)." in news
    await inn.slash(inn.gm, "undo")
    assert "\n0 of 300" in text(await inn.slash(inn.player, "sheet"))


async def test_a_gm_can_require_leave_and_limit_hit_point_methods(inn):
    await hero(inn)
    await inn.slash(inn.gm, "char rules", levels="milestone with a GM's leave", hp="max, roll")
    assert "maximum, roll" in text(await inn.slash(inn.player, "char rules"))
    assert "leave for level 2" in await level_up(inn)

    await inn.slash(inn.gm, "gm award", targets="Mira", levels=1)

    assert "maximum or roll" in await level_up(inn, hp="average")
    assert "maximum: 10 on the d10" in await level_up(inn)
    assert "leave for level 3" in await level_up(inn)


async def test_an_award_that_allows_a_level_has_a_button_for_it(inn):
    await inn.slash(inn.player, "char pregen", class_="fighter", name="Mira")
    await inn.slash(inn.gm, "char rules", levels="XP")
    award = await inn.slash(inn.gm, "gm award", targets="Mira", xp=300)

    draft = await inn.click(inn.player, award, "Level up")

    assert draft.ephemeral
    assert "is now Fighter 2" in text(await inn.click(inn.player, draft, "Finish"))
