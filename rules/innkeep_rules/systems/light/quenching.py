"""Spells of light and of darkness end each other where they meet (SRD p122)."""

from innkeep_rules.grid import Space
from innkeep_rules.kernel import Frame, Turn, only_with, steady
from innkeep_rules.systems import effects, positions, stats, zones
from innkeep_rules.systems.stats import Origin, Reshaped

from .sources import Source, sources
from .state import system


class Contest(Frame):
    def start(self, turn: Turn) -> None:
        for darkness in (each for each in zones.here(turn) if "light" in each.zone.blocks):
            for source in sources(turn):
                light, dark = source.light, darkness.origin
                if _outranks(light.dispels, dark) and _meet(turn, source, light.bright, darkness):
                    effects.end(turn, darkness.bearer, dark.instance, "broken")
                    break
                weaker = _outranks(darkness.zone.dispels, source.origin)
                if weaker and _meet(turn, source, source.radius, darkness):
                    effects.end(turn, source.bearer, source.origin.instance, "broken")


@system.hears
@only_with(zones.Zones)
def contend_after_a_change(turn: Turn, _event: Reshaped) -> None:
    _contend(turn)


@system.hears
def contend_in_a_new_place(turn: Turn, _event: zones.ZoneLaid) -> None:
    _contend(turn)


def _contend(turn: Turn) -> None:
    if any(_bears_darkness(turn, laid.bearer) for laid in turn.get(zones.Zones, turn.scene).laid):
        turn.queue(Contest())


@steady
def _bears_darkness(turn: Turn, creature: str) -> bool:
    borne = (trait.effect.zone for trait in stats.profile(turn, creature).zones)
    return any(zone and "light" in zone.blocks for zone in borne)


def _outranks(dispels: int | None, origin: Origin) -> bool:
    return dispels is not None and origin.level is not None and origin.level <= dispels


def _meet(turn: Turn, source: Source, feet: int, darkness: zones.Live) -> bool:
    """With no map, they meet if the light shines on someone inside, or as far as those apart."""
    if not source.space:
        lit = (source.level_at(turn, each) != "dark" for each in darkness.occupants())
        return feet >= positions.APART or any(lit)
    squares = (Space(*square) for square in darkness.squares)
    near = (each for each in squares if source.space.feet_to(each) <= feet)
    return not all(positions.walls(turn).hides(source.space, each) for each in near)
