"""The lights in a scene, and whom they shine on."""

from typing import NamedTuple

from innkeep_rules.grid import Space
from innkeep_rules.kernel import Turn, momentary
from innkeep_rules.systems import positions, scenes, stats, zones
from innkeep_rules.systems.positions import APART, NEAR
from innkeep_rules.systems.stats import Context, Origin
from innkeep_rules.vocabulary import Light

from .state import Level, Lighting


class Source(NamedTuple):
    light: Light
    bearer: str
    origin: Origin
    space: Space | None
    beside: tuple[str, ...] | None = None
    """With no map, those who are at a light that nobody carries."""

    @property
    def radius(self) -> int:
        return self.light.bright + self.light.dim

    def level_at(self, turn: Turn, creature: str) -> Level:
        there = positions.space_of(turn, creature)
        if self.space and there:
            feet = self.space.feet_to(there)
            if feet <= self.radius and positions.walls(turn).hides(self.space, there):
                return "dark"
        elif self.beside is None:
            feet = positions.distance(turn, self.bearer, creature)
        else:
            feet = NEAR if creature in self.beside else APART
        if max(NEAR, feet) <= self.light.bright:
            return "bright"
        return "dim" if feet <= self.radius else "dark"


@momentary
def sources(turn: Turn) -> list[Source]:
    found = []
    for bearer in turn.get(scenes.Scene, turn.scene).seated:
        known = stats.profile(turn, bearer)
        for trait in known.lights:
            light, origin = trait.effect.light, trait.origin
            if not (light and stats.holds(turn, light.when, bearer, Context(actor=bearer), origin)):
                continue
            if zone := _zone_of(turn, bearer, origin) if trait.effect.zone else None:
                found.append(Source(light, bearer, origin, zone.middle, zone.laid.named))
            elif "dead" not in known.tags:
                found.append(Source(light, bearer, origin, positions.space_of(turn, bearer)))
    return found


def level_at(turn: Turn, creature: str) -> Level:
    """No light brightens magical darkness."""
    ambience = turn.get(Lighting, turn.scene).ambience
    if "in-darkness" in stats.profile(turn, creature).tags:
        return "dark"
    if ambience in ("bright", "sunlight"):
        return "bright"
    levels = {ambience, *(source.level_at(turn, creature) for source in sources(turn))}
    return "bright" if "bright" in levels else "dim" if "dim" in levels else "dark"


def _zone_of(turn: Turn, bearer: str, origin: Origin) -> zones.Live | None:
    """The one that holds a light in place, as an aura does not."""
    fixed = (zone for zone in zones.here(turn, bearer) if not zone.follows)
    return next((zone for zone in fixed if zone.origin == origin), None)
