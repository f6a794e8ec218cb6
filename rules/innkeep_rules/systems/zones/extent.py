"""What a zone covers, and what that means for those who move and look."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

from innkeep_rules.grid import Space, Square, Walls, covered
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import creatures, positions, scenes, stats
from innkeep_rules.systems.positions import Obstacle
from innkeep_rules.systems.stats import Context, Trait
from innkeep_rules.vocabulary import DAMAGE_TYPES, Shape, Zone, fill_braces, read_area

from .state import Laid, Zones, system


@lru_cache(maxsize=256)
def _covered(walls: Walls, shape: Shape, user: Space, aim: tuple[Square, ...]) -> frozenset[Square]:
    return frozenset(covered(walls, shape, user, aim))


class Live:
    """A zone whose effect is at work."""

    def __init__(self, turn: Turn, laid: Laid, trait: Trait, zone: Zone) -> None:
        self._turn, self.laid, self.zone, self.origin = turn, laid, zone, trait.origin
        self.bearer, self.name = laid.bearer, trait.origin.name
        self.context = Context(
            actor=self.bearer,
            name=self.name,
            origin=self.origin,
            values=self.origin.values,
            damage_type=next((kind for kind in DAMAGE_TYPES if kind == self.origin.choice), None),
        )
        scope = stats.scope(turn, self.bearer, self.context)
        self.shape = read_area(fill_braces(zone.area or "", scope))
        self.follows = bool(self.shape and self.shape.form == "emanation")

    @cached_property
    def squares(self) -> frozenset[Square]:
        turn = self._turn
        user = positions.space_of(turn, self.bearer) if self.follows else self.laid.anchor
        if not (self.shape and user and positions.board(turn)):
            return frozenset()
        return _covered(positions.walls(turn), self.shape, user, self.laid.aim)

    def affects(self, creature: str) -> bool:
        if self.zone.affects in ("all", "others"):
            return self.zone.affects == "all" or creature != self.bearer
        is_ally = creatures.same_side(self._turn, self.bearer, creature)
        return is_ally == (self.zone.affects == "allies")

    def occupants(self) -> tuple[str, ...]:
        seated = self._turn.get(scenes.Scene, self._turn.scene).seated
        alive = (c for c in seated if "dead" not in stats.profile(self._turn, c).tags)
        return tuple(c for c in alive if self.affects(c) and self._holds(c))

    def _holds(self, creature: str) -> bool:
        space = positions.space_of(self._turn, creature)
        if space and self.shape:
            return not self.squares.isdisjoint(space.squares())
        feet = positions.distance(self._turn, self.bearer, creature)
        within = self.follows and self.shape is not None and feet <= self.shape.feet
        return within or creature in self.laid.named


def key_of(trait: Trait) -> str:
    return trait.origin.instance or trait.key


def live(turn: Turn, laid: Laid) -> Live | None:
    if not scenes.is_here(turn, laid.bearer):
        return None
    known = stats.profile(turn, laid.bearer)
    trait = next((trait for trait in known.zones if key_of(trait) == laid.key), None)
    if not (trait and (zone := trait.effect.zone)):
        return None
    found = Live(turn, laid, trait, zone)
    lapsed = found.follows and "dead" in known.tags
    return None if lapsed or not stats.holds(turn, zone.when, laid.bearer, found.context) else found


def here(turn: Turn) -> list[Live]:
    return [found for laid in turn.get(Zones, turn.scene).laid if (found := live(turn, laid))]


@system.plugs(positions.OBSTACLES, "zones")
def in_the_way(turn: Turn, creature: str) -> Iterator[Obstacle]:
    for each in here(turn):
        zone = each.zone
        if (zone.cost > 1 or zone.blocks or zone.cover) and each.affects(creature):
            follows = each.bearer if each.follows else ""
            yield Obstacle(each.squares, zone.cost, zone.blocks, zone.cover, follows)


@system.plugs(positions.HAZARDS, "zones")
def to_be_avoided(turn: Turn, creature: str) -> Iterator[Square]:
    for each in here(turn):
        harmful = each.zone.triggers and each.zone.affects != "allies" and each.affects(creature)
        if harmful and not (
            each.follows and (each.bearer == creature or _is_unseen(turn, each, creature))
        ):
            yield from each.squares


def _is_unseen(turn: Turn, aura: Live, creature: str) -> bool:
    return aura.bearer in positions.outlook_of(turn, creature).unseen
