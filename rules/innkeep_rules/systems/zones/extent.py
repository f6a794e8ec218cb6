"""What a zone covers, and whom."""

import math
from functools import cached_property

from innkeep_rules.grid import FEET, Space, Square
from innkeep_rules.kernel import Turn, steady
from innkeep_rules.systems import creatures, positions, scenes, stats
from innkeep_rules.systems.stats import Context, Trait
from innkeep_rules.vocabulary import Zone, fill_braces, read_area

from .state import Laid, Zones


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
            choice=self.origin.choice,
            damage_type=self.origin.damage_type,
        )
        scope = stats.scope(turn, self.bearer, self.context)
        area = zone.areas.get(self.origin.choice, zone.area)
        self.shape = read_area(fill_braces(area or "", scope))
        self.follows = bool(self.shape and self.shape.form == "emanation")

    @property
    def middle(self) -> Space | None:
        if self.follows:
            return positions.space_of(self._turn, self.bearer)
        pointed = self.shape and self.shape.from_self
        return Space(*self.laid.aim[0]) if self.laid.aim and not pointed else self.laid.anchor

    @cached_property
    def squares(self) -> frozenset[Square]:
        turn = self._turn
        user = positions.space_of(turn, self.bearer) if self.follows else self.laid.anchor
        if not (self.shape and user and positions.board(turn)):
            return frozenset()
        return positions.walls(turn).covered(self.shape, user, self.laid.aim)

    def known_to_players(self) -> frozenset[Square]:
        """An aura would give away a bearer that they cannot see."""
        if self.follows and positions.unseen_among(self._turn, [self.bearer]):
            return frozenset()
        return positions.evident(self._turn, self.bearer, self.squares)

    def affects(self, creature: str) -> bool:
        if self._is_kept_from(creature):
            return False
        if self.zone.affects in ("all", "others"):
            return self.zone.affects == "all" or creature != self.bearer
        is_ally = creatures.same_side(self._turn, self.bearer, creature)
        return is_ally == (self.zone.affects == "allies")

    def occupants(self) -> tuple[str, ...]:
        seated = self._turn.get(scenes.Scene, self._turn.scene).seated
        placed = positions.layout(self._turn)
        apart = placed.spaces.keys() - placed.upon(self.squares) if self.shape else ()
        return tuple(each for each in seated if each not in apart and self.has_inside(each))

    def has_inside(self, creature: str) -> bool:
        """For one that is at this table."""
        return (
            self._holds(creature)
            and "dead" not in stats.profile(self._turn, creature).tags
            and self.affects(creature)
        )

    def bars(self, creature: str) -> bool:
        about = self.context.but(target=creature)
        return self.affects(creature) and stats.holds(
            self._turn, self.zone.bars, self.bearer, about
        )

    def _is_kept_from(self, creature: str) -> bool:
        turn, level = self._turn, self.origin.level
        if level is None or "zones" not in stats.profile(turn, creature).modifiers:
            return False
        about = self.context.but(target=creature, values={"spell_level": level})
        return bool(stats.is_blocked(turn, creature, "zones", about))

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
    found = Live(turn, _with_its_whole(turn, laid, trait), trait, zone)
    lapsed = found.follows and "dead" in known.tags
    return None if lapsed or not stats.holds(turn, zone.when, laid.bearer, found.context) else found


@steady
def reach_of(turn: Turn, bearer: str) -> float:
    """The feet past which none of its zones lies. Only for plain auras is that known at once."""
    zones = [zone for trait in stats.profile(turn, bearer).zones if (zone := trait.effect.zone)]
    areas = [area or "" for zone in zones for area in (zone.area, *zone.areas.values())]
    shapes = [None if "{" in area else read_area(area) for area in areas]
    reaches = (each.feet if each and each.form == "emanation" else math.inf for each in shapes)
    return FEET + max(reaches, default=math.inf)


def here(turn: Turn, bearer: str = "") -> list[Live]:
    """The scene's, or only those of one creature."""
    wanted = [laid for laid in turn.get(Zones, turn.scene).laid if bearer in ("", laid.bearer)]
    return [found for laid in wanted if (found := live(turn, laid))]


def stance_of(turn: Turn, creature: str) -> object:
    """All of it that decides which zones it is in and what its own cover, if that is so simple."""
    space = positions.space_of(turn, creature) if scenes.is_here(turn, creature) else None
    if not space or "zones" in (known := stats.profile(turn, creature)).modifiers:
        return None
    own = [(z.laid.key, z.laid.named, z.laid.fresh, z.squares) for z in here(turn, creature)]
    side = turn.get(creatures.Creature, creature).owner
    return turn.scene, space, side, "dead" in known.tags, known.zones, own


def _with_its_whole(turn: Turn, laid: Laid, trait: Trait) -> Laid:
    """The zone of an included effect lies where that of the whole does."""
    for whole in turn.get(Zones, turn.scene).laid if trait.origin.parent else ():
        if (whole.bearer, whole.key) == trait.origin.parent:
            return laid.but(anchor=whole.anchor, aim=whole.aim, named=whole.named)
    return laid
