"""What can be caught, where and when."""

from collections.abc import Iterator

from pydantic import Field

from innkeep_rules.kernel import Catalogue, Domain, System
from innkeep_rules.systems import world
from innkeep_rules.systems.inventory import ITEMS
from innkeep_rules.systems.seasons import SEASONS, Season, Today, Weather
from innkeep_rules.vocabulary import Entry, Id, Some

system = System(__package__, module="World")


class Fish(Entry):
    item: Id
    habitats: Some[Id] = Field(min_length=1)
    seasons: Some[Season] = SEASONS
    weather: Some[Weather] = ()
    """With none, it bites in any."""
    odds: int = Field(default=10, ge=1, le=1000)

    def bites(self, habitat: str, today: Today) -> bool:
        suits = not self.weather or today.weather in self.weather
        return suits and habitat in self.habitats and today.season in self.seasons


def _faults(fish: Fish, catalogue: Catalogue) -> Iterator[str]:
    return world.missing("item", "item", [fish.item], catalogue[ITEMS])


FISH: Domain[Fish] = system.reads(Domain("fish", Fish, _faults))
