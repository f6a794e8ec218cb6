"""Pinging a table again after a crash. tests/process has the kill itself."""

from innkeep_bot.talking.recalling import call_again
from innkeep_rules.systems.scenes import scene_key
from tests.bot.rulesets.playing import create, switch
from tests.bot.test_reactions_and_undo import hit_the_wizard


async def pinged_again(inn):
    await inn.delivered()
    before, game = len(list(inn.channel.history())), inn.bot.game
    await call_again(game, game.servers[inn.server.id], scene_key(inn.channel.id))
    await inn.pass_time(0)
    return [each.id for post in list(inn.channel.history())[before:] for each in post.mentions]


async def test_whoever_can_react_is_pinged(inn):
    await hit_the_wizard(inn)

    assert await pinged_again(inn) == [inn.player.id]


async def test_under_another_ruleset_only_a_fight_under_way_pings(inn):
    await switch(inn, "generic")
    await create(inn, inn.other, "Rook", "might 1")
    await inn.slash(inn.gm, "fight add", monster="Thug", faces=[1])
    await inn.slash(inn.other, "fight join")
    assert await pinged_again(inn) == []

    await inn.slash(inn.gm, "fight next")

    assert await pinged_again(inn) == [inn.other.id]
