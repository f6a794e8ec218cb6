"""A character's tools. Each is an item, and its level is the character's own."""

from typing import Annotated

from pydantic import Field, JsonValue

from innkeep_rules.kernel import Record, Refused, Turn
from innkeep_rules.systems import inventory, shops
from innkeep_rules.systems.advancement import KEEPSAKES, Keepsake
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.vocabulary import Id

from .schema import BEST_LEVEL, system


class Toolkit(Record):
    noun = "tools"

    levels: dict[Id, Annotated[int, Field(ge=1, le=BEST_LEVEL)]] = {}
    """Of those that have been improved, by item."""


def tool_level(turn: Turn, character: str, tool: str) -> int:
    """From 1."""
    return turn.get(Toolkit, character).levels.get(tool, 1)


def wield(turn: Turn, character: str, tool: str) -> int:
    """Its level, for work that needs it in the bag. One who has never had it is given it."""
    if not inventory.count_of(turn, character, tool):
        me, (goods,) = turn.get(Creature, character), inventory.goods_of(turn, {tool: 1})
        if inventory.count_of(turn, shops.own_chest(character), tool):
            raise Refused(f"{me.name}'s {goods.name} is in the chest. Take it out first.")
        inventory.grant(turn, character, goods)
        turn.emit(inventory.ItemsMoved(how="granted", taker=me, goods=goods, reason="A first tool"))
    return tool_level(turn, character, tool)


def improve(turn: Turn, character: str, tool: str, level: int) -> None:
    if (now := wield(turn, character, tool)) != level - 1:
        raise Refused(
            f"That is for a tool at level {level - 1}, not {now}. /craft shows what is next."
        )
    turn.put(character, Toolkit(levels=turn.get(Toolkit, character).levels | {tool: level}))


def _pack(turn: Turn, character: str) -> JsonValue:
    return turn.get(Toolkit, character).as_plain()


def _unpack(turn: Turn, character: str, value: JsonValue) -> None:
    turn.put(character, Toolkit.from_plain(value))


system.plugs(KEEPSAKES, "tools")(Keepsake(_pack, _unpack))
