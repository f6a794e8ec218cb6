"""Spells of light and of darkness end each other where they meet (SRD p122)."""

from dataclasses import dataclass

from innkeep_rules.grid import Space
from innkeep_rules.kernel import Frame, Turn
from innkeep_rules.systems import effects, positions, zones
from innkeep_rules.systems.stats import Origin, Reshaped

from .sources import Source, sources
from .state import system


@dataclass(kw_only=True)
class Contest(Frame):
    def start(self, turn: Turn) -> None:
        for darkness in (each for each in zones.here(turn) if "light" in each.zone.blocks):
            for source in list(sources(turn)):
                wins = _outranks(source.light.dispels, darkness.origin)
                loses = _outranks(darkness.zone.dispels, source.origin)
                if (wins or loses) and _meet(turn, source, darkness):
                    ended: Source | zones.Live = darkness if wins else source
                    effects.end(turn, ended.bearer, ended.origin.instance, "broken")
                    if wins:
                        break


@system.hears
def contend_after_a_change(turn: Turn, _event: Reshaped) -> None:
    _contend(turn)


@system.hears
def contend_in_a_new_place(turn: Turn, _event: zones.ZoneLaid) -> None:
    _contend(turn)


def _contend(turn: Turn) -> None:
    if turn.get(zones.Zones, turn.scene).laid:
        turn.queue(Contest())


def _outranks(dispels: int | None, origin: Origin) -> bool:
    return dispels is not None and origin.level is not None and origin.level <= dispels


def _meet(turn: Turn, source: Source, darkness: zones.Live) -> bool:
    """With no map, a light meets the darkness that it shines on someone in, or reaches anywhere."""
    if not source.space:
        lit = (source.level_at(turn, each) != "dark" for each in darkness.occupants())
        return source.radius >= positions.APART or any(lit)
    squares = (Space(*square) for square in darkness.squares)
    near = (each for each in squares if source.space.feet_to(each) <= source.radius)
    return not all(positions.walls(turn).hides(source.space, each) for each in near)
