"""Cover from walls, ground and creatures (SRD p15)."""

from collections.abc import Iterator
from typing import get_args

from innkeep_rules.grid import Space, Terrain, line_between
from innkeep_rules.kernel import Turn, momentary
from innkeep_rules.systems.stats import ACQUIRED, QUESTIONS, Context, Trait
from innkeep_rules.vocabulary import Effect, Modifier, StatBlock

from .fog import unseen_among
from .ground import is_on_the_map, obstacles, space_of, walls
from .layout import layout
from .state import Cover, Spot, system

_DEGREES: tuple[Cover | None, ...] = (None, *get_args(Cover))
_BY_CORNERS: tuple[Cover | None, ...] = (None, "half", "half", "three-quarters", "total")
_BY_TERRAIN: dict[str, Cover] = {Terrain.LOW: "half", Terrain.HIGH: "three-quarters"}
_UNLESS = "not past-cover and not self.half-cover and not self.three-quarters-cover"
"""Cover that a GM has called takes the place of the map's."""


def _sheltering(name: str, degree: Cover, bonus: int) -> Trait:
    word = f"behind-{degree}"
    modifier = Modifier(stat=("ac", "dex_save"), bonus=str(bonus), when=f"{_UNLESS} and {word}")
    return Trait.of(f"map-{degree}", Effect(name=name, quiet=True, modifiers=modifier))


_TRAITS = (
    _sheltering("Half Cover", "half", 2),
    _sheltering("Three-Quarters Cover", "three-quarters", 5),
    Trait.of(
        "map-murk",
        Effect(
            name="Obscured",
            quiet=True,
            modifiers=[
                Modifier(stat="attack", grant="advantage", when="through-murk and self.unseen"),
                Modifier(
                    stat="attack", grant="disadvantage", when="through-murk and target.unseen"
                ),
            ],
        ),
    ),
)


@momentary
def cover_from(turn: Turn, origin: Space, creature: str) -> Cover | None:
    """Only the best of several kinds counts."""
    target, around = space_of(turn, creature), walls(turn)
    if target is None:
        return None
    found = [_BY_CORNERS[around.corners_hidden(origin, target)]]
    ends = {*origin.squares(), *target.squares()}
    if between := set(line_between(origin.centre, target.centre)) - ends:
        found += [_BY_TERRAIN.get(around.board.terrain(square)) for square in between]
        screens: list[tuple[str, Cover | None]] = [
            (other, "half") for other in layout(turn).upon(between)
        ]
        screens += [(o.follows, o.cover) for o in obstacles(turn, creature) if o.squares & between]
        # A bonus with no cause in sight would give its cause away.
        unseen = unseen_among(turn, [other for other, _ in screens if other])
        found += [cover for other, cover in screens if other not in unseen]
    return max(found, key=_DEGREES.index)


def cover_between(turn: Turn, attacker: str, creature: str) -> Cover | None:
    origin = space_of(turn, attacker)
    if origin and attacker != creature and is_on_the_map(turn, creature):
        return cover_from(turn, origin, creature)
    return None


@system.plugs(ACQUIRED, Spot)
def stand_on_a_map(turn: Turn, creature: str, _block: StatBlock) -> Iterator[Trait]:
    return iter(_TRAITS if turn.get(Spot, creature).at else ())


def is_blocked_between(turn: Turn, viewer: str, other: str, what: str) -> bool:
    """Whether something that blocks `sight` or `light` lies on the line between two creatures."""
    here, there = space_of(turn, viewer), space_of(turn, other)
    if not (here and there and is_on_the_map(turn, viewer)):
        return False
    murky = [each.squares for each in obstacles(turn, viewer) if what in each.blocks]
    return any(s in squares for squares in murky for s in line_between(here.centre, there.centre))


@system.plugs(QUESTIONS, "through-murk")
def is_through_murk(turn: Turn, other: str, me: str, _context: Context) -> bool:
    return any(is_blocked_between(turn, me, other, what) for what in ("sight", "light"))


def _cover_in(turn: Turn, other: str, me: str, context: Context) -> Cover | None:
    if not context.power and "attack" not in context.tags:  # What a trigger does is already there.
        return None
    if context.centre and is_on_the_map(turn, me):
        return cover_from(turn, context.centre, me)
    return cover_between(turn, other, me)


@system.plugs(QUESTIONS, "behind-half")
def is_behind_half(turn: Turn, other: str, me: str, context: Context) -> bool:
    return _cover_in(turn, other, me, context) == "half"


@system.plugs(QUESTIONS, "behind-three-quarters")
def is_behind_three_quarters(turn: Turn, other: str, me: str, context: Context) -> bool:
    return _cover_in(turn, other, me, context) == "three-quarters"
