"""Discord lists the same commands on every server. This says which its ruleset has."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from discord import Interaction, app_commands

from innkeep_bot.game import Game
from innkeep_bot.slash import Leaf
from innkeep_bot.talking.glancing import glance
from innkeep_bot.ui.features import Gallery, Usage
from innkeep_content import rulesets
from innkeep_rules.kernel import SERVER, no_part_of
from innkeep_rules.rulesets import AnyRuleset, is_dnd
from innkeep_rules.systems.library import Library

_COMMON = (
    "help", "odds", "setup", "undo", "admin", "journal", "table", "inbox", "whisper", "gm say",
    "gm pause", "privacy", "content list", "content remove", "content export",
)  # fmt: skip
_REWORDED = {
    "content upload": Usage(
        "GM: check a pack of this server's own content, and then apply it.", "file", "name"
    ),
    "content template": Usage(
        "GM: get a file to fill in and upload.", "format", kind="Such as tables"
    ),
    "content rollback": Usage("GM: take back the last change of packs."),
}
_OF_A_TURN = ("attack", "cast", "use", "move")
"""They go straight to the rules, which refuse them in the same words, and so need no check."""


def usage_of(leaf: Leaf, ruleset: AnyRuleset, gallery: Gallery) -> Usage | None:
    """None if it is no part of the ruleset."""
    name = leaf.qualified_name
    serving = [feature for feature in gallery.features if feature.serves(ruleset)]
    for usages in (*(feature.usages for feature in reversed(serving)), _reworded(ruleset)):
        if name in usages:
            return usages[name]
    is_served = any(type(leaf.binding) in feature.cogs for feature in serving)
    if not (is_served or {name, name.split()[0]} & set(_COMMON)):
        return None
    return Usage(leaf.description, *(option.display_name for option in leaf.parameters))


def keep_to_rulesets(leaves: Iterable[Leaf], game: Game) -> None:
    """It spares a member a form or an upload that the rules would only then refuse."""
    for leaf in leaves:
        lacking = {k for k, each in rulesets().items() if not usage_of(leaf, each, game.gallery)}
        if lacking and leaf.qualified_name not in _OF_A_TURN:
            leaf.checks = [partial(_applies, game, lacking), *leaf.checks]


async def _applies(game: Game, lacking: set[str], interaction: Interaction[Any]) -> bool:
    state = await glance(game, interaction)
    if state and (ruleset := state.get(Library, SERVER).ruleset) in lacking:
        raise app_commands.CheckFailure from no_part_of(rulesets()[ruleset])
    return True


def _reworded(ruleset: AnyRuleset) -> dict[str, Usage]:
    return {} if is_dnd(ruleset) else _REWORDED
