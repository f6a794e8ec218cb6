import pytest

from innkeep_bot.client import Innkeep
from innkeep_bot.features.play.guide import leaves
from innkeep_rules.registry import REGISTRY
from tests.discord_limits import check_commands


@pytest.fixture
async def bot(tmp_path):
    bot = Innkeep(tmp_path)
    await bot.add_features()
    return bot


async def test_the_whole_tree_is_within_discords_limits(bot):
    tree = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]

    check_commands(tree)

    assert {"play", "char", "fight", "gm", "roll"} <= {command["name"] for command in tree}


async def test_every_command_and_option_is_described_in_full(bot):
    described = [each for leaf in leaves(bot.tree).values() for each in (leaf, *leaf.parameters)]

    assert [each.name for each in described if each.description.endswith("…")] == []


async def test_every_event_in_the_journal_has_a_card(bot):
    kept = {
        kind for kind in REGISTRY.events.values() if kind.journalled and not kind.__subclasses__()
    }

    assert kept - bot.game.gallery.drawers.keys() == set()


async def test_no_privileged_intent_is_asked_for(bot):
    assert [name for name, wanted in bot.intents if wanted] == ["guilds"]
