from tests.bot.reading import labels, text


async def hit_the_wizard(inn):
    """The goblin's 14 would hit AC 11, and miss AC 16."""
    card = await inn.duel("wizard")
    return await inn.click(inn.player, card, "End turn", faces=[10])


async def test_a_prompt_is_neutral_in_public_and_answered_in_private_after_a_restart(inn):
    prompt = await hit_the_wizard(inn)
    assert "Shield" not in text(prompt)
    assert "nothing to respond with" in (await inn.click(inn.other, prompt, "Respond")).content
    await inn.pass_time(3 * 3600)
    await inn.restart()

    choices = await inn.click(inn.player, prompt, "Respond")
    assert choices.ephemeral
    assert labels(choices) == ["Shield", "Pass"]
    result = await inn.click(inn.player, choices, "Shield")

    assert "**Goblin Warrior 1** misses **Mira**" in text(result)
    assert "Mira's turn · Round 2" in text(result)
    assert "has passed" in (await inn.click(inn.player, choices, "Pass")).content


async def test_at_the_deadline_play_goes_on_with_a_post_that_pings(inn):
    await inn.slash(inn.gm, "setup", reaction_wait="60s")
    await hit_the_wizard(inn)
    await inn.slash(inn.gm, "gm heal", targets="Mira", amount="50", temporary=True)

    await inn.pass_time(60)

    post = inn.channel.last_message
    assert "Nobody responded" in text(post)
    assert "hits **Mira**" in text(post)
    assert [member.id for member in post.mentions] == [inn.player.id]


async def test_a_standing_order_spares_the_prompt(inn):
    card = await inn.duel("wizard")
    await inn.slash(
        inn.player, "char tactics", reaction="shield", order="if it changes the outcome"
    )

    result = await inn.click(inn.player, card, "End turn", faces=[10])

    assert "casts **Shield**" in text(result)


async def test_a_players_undo_of_a_roll_takes_one_tap_from_a_gm_and_marks_the_message(inn):
    card = await inn.duel(monster="Ogre")
    attack = await inn.click(inn.player, card, "Longsword", faces=[15, 8])

    request = await inn.click(inn.player, attack, "Undo")
    assert "Only a GM" in (await inn.click(inn.player, request, "Approve undo")).content
    undone = await inn.click(inn.gm, request, "Approve undo")

    assert (await inn.inspect("Ogre"))["hp"] == 68
    assert "This was undone" in attack.content
    assert labels(attack) == []
    assert "out of date" in (await inn.click(inn.player, card, "Dodge")).content
    assert "hits" in text(await inn.click(inn.player, undone, "Longsword", faces=[15, 1]))


async def test_a_player_undoes_their_own_action_if_it_rolled_nothing(inn):
    await inn.duel()
    await inn.slash(inn.player, "use", power="Dodge")

    reply = await inn.slash(inn.player, "undo")

    assert "Undone: Mira's Dodge" in text(reply)
    assert (await inn.inspect("Mira"))["effects"] == []
