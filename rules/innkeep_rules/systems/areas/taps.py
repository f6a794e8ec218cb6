"""What the card does in an area."""

from collections.abc import Sequence
from typing import TypeVar

from innkeep_rules.kernel import Refused, Turn
from innkeep_rules.systems import seasons, world

from . import repairs, walking
from .schema import Area, Site, system

S = TypeVar("S", bound=Site)

BED = "bed"


class WalkTo(world.Exploring):
    point: str


class TakeWarp(world.Exploring):
    warp: str


class Contribute(world.Exploring):
    warp: str
    item: str = ""
    """Blank for coin."""


class Sleep(seasons.Resting):
    pass


def in_an_area(turn: Turn) -> Area:
    if area := walking.area_here(turn):
        return area
    raise Refused("That cannot be done here. Look shows what can.")


def id_of(area: Area, place: int) -> str:
    """Of a warp or a point. An old card's cannot be taken for one of another area."""
    return f"{area.room}/{place}"


@system.handles
def walk_to(turn: Turn, intent: WalkTo) -> None:
    me, area = world.out_of_a_fight(turn), in_an_area(turn)
    walking.approach(turn, me.id, area, set(_site(area, area.points, intent.point).squares))


@system.handles
def take_warp(turn: Turn, intent: TakeWarp) -> None:
    me, area = world.out_of_a_fight(turn), in_an_area(turn)
    walking.take(turn, me.id, area, _site(area, area.warps, intent.warp))


@system.handles
def contribute(turn: Turn, intent: Contribute) -> None:
    me, area = world.out_of_a_fight(turn), in_an_area(turn)
    warp = _site(area, area.warps, intent.warp)
    walking.approach(turn, me.id, area, set(warp.squares))
    repairs.contribute(turn, me, area, warp, intent.item)


@system.handles
def sleep(turn: Turn, _intent: Sleep) -> None:
    me = world.out_of_a_fight(turn)
    if BED not in world.room_here(turn).tags:
        raise Refused("There is no bed here. Travel to a place that has one.")
    walking.visit(turn, me.id, BED)
    seasons.lie_down(turn, me.id)


def _site(area: Area, sites: Sequence[S], wanted: str) -> S:
    for place, site in enumerate(sites):
        if id_of(area, place) == wanted:
            return site
    raise Refused("That is not here. Map shows what is.")
