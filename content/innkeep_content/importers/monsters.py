"""From a pasted stat block to one that can fight."""

from innkeep_content.likeness import resolved
from innkeep_rules.kernel import Catalogue
from innkeep_rules.systems.magic import SPELLS
from innkeep_rules.vocabulary import StatBlock

from .stat_blocks import Unread, read_stat_block


def monster_from(pasted: str, catalogue: Catalogue) -> tuple[StatBlock, list[Unread]]:
    """Raises Refused if the text is no stat block."""
    reading = read_stat_block(pasted, catalogue)
    spells = {key: s.model_dump(exclude_defaults=True) for key, s in catalogue[SPELLS].items()}
    return StatBlock.model_validate(resolved(reading.data, {"spells": spells})), reading.unread
