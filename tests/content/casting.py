"""What the stories about spells share."""

from innkeep_rules.systems.inventory import GiveItem
from tests.table import GM


def mage(table, spells, name="Ada", **more):
    """A level 20 wizard: +10 to hit, DC 18, and 2,000 gp."""
    table.character(name, "Wizard 20", 200, scores="10 10 10 18 10 10", spells=spells, **more)
    table.play(GM, GiveItem(targets=[name], item="gp", count=2000))
    return name


def ones(_sides):
    return 1
