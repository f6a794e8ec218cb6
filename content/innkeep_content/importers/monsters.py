"""From a pasted stat block to one that can fight, and to an entry for a pack."""

from typing import TYPE_CHECKING, Any, NamedTuple

from innkeep_content.likeness import resolved
from innkeep_rules.kernel import fold, slug
from innkeep_rules.systems.creatures import MONSTERS
from innkeep_rules.vocabulary import StatBlock, title

from .stat_blocks import Unread, read_stat_block

if TYPE_CHECKING:
    from innkeep_content.layers import Layer


class Pasted(NamedTuple):
    block: StatBlock
    unread: list[Unread]
    pack: str
    id: str
    table: dict[str, Any]


def monster_from(text: str, layer: "Layer") -> Pasted:
    """Its entry replaces none but an earlier paste's. Raises Refused if it is no stat block."""
    reading = read_stat_block(text, layer.catalogue)
    # A comma would part its name in a list of targets.
    name = reading.data.get("name", title(reading.id)).replace(",", "")
    table = resolved(reading.data, layer.tables) | {"name": name}
    block, key = StatBlock.model_validate(table), slug(name)
    pack = f"pasted-{key}"

    files = layer.files
    if any(
        (other == key or fold(monster.name) == fold(name))
        and files.get(("monsters", other)) != f"{pack}.json"
        for other, monster in layer.catalogue[MONSTERS].items()
    ):
        key, table["name"] = f"{key[:40]}-pasted", f"{name[:50]} (pasted)"
    return Pasted(block, reading.unread, pack, key, table)
