"""What can be caught, where and when."""

from collections.abc import Iterator

from pydantic import Field

from innkeep_rules.kernel import Catalogue, Domain, System, per_catalogue
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems import world
from innkeep_rules.systems.inventory import ITEMS
from innkeep_rules.systems.seasons import SEASONS, Season, Today, Weather
from innkeep_rules.vocabulary import Entry, Id, Some

system = System(__package__, module="World", serves=is_dnd)


class Fish(Entry):
    """Something to catch."""

    item: Id
    """The item that is landed."""
    habitats: Some[Id] = Field(min_length=1)
    """The waters that it lives in, as areas name them."""
    seasons: Some[Season] = SEASONS
    """When it bites."""
    weather: Some[Weather] = ()
    """The weather that it bites in. With none, any."""
    odds: int = Field(default=10, ge=1, le=1000)
    """Its weight against the others that are biting."""

    def bites(self, today: Today) -> bool:
        suits = not self.weather or today.weather in self.weather
        return suits and today.season in self.seasons


@per_catalogue
def living_in(catalogue: Catalogue, habitat: str) -> list[Fish]:
    return [fish for fish in catalogue[FISH].values() if habitat in fish.habitats]


def _faults(fish: Fish, catalogue: Catalogue) -> Iterator[str]:
    return world.missing("item", "item", [fish.item], catalogue[ITEMS])


FISH: Domain[Fish] = system.reads(Domain("fish", Fish, _faults))
