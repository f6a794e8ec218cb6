"""A higher system adds to the card with no edit to the world's files."""

import pytest

from innkeep_rules.kernel import Event, Refused, Registry, Rules, System, Turn
from innkeep_rules.registry import SYSTEMS
from innkeep_rules.systems import world
from tests.rules.world.exploring import World

system = System(__name__)


class Haggle(world.Exploring):
    pass


class Quoted(Event):
    journalled = False

    price: float


@system.handles
def haggle(turn: Turn, _intent: Haggle):
    world.out_of_a_fight(turn)


@system.plugs(world.OFFERS, "stall")
def offer(turn, _me):
    if "stall" in world.room_here(turn).tags:
        turn.emit(Quoted(price=0))


@system.plugs(world.PAGES, "stall")
def page(turn, me, _about):
    turn.emit(Quoted(price=100 * world.markup(turn, me)))


@system.plugs(world.BARRIERS, "bridge")
def bridge(_turn, _me, _room, to):
    return "Repairs needed." if to == "fen.edge" else None


@pytest.fixture
def land(realm_rules):
    registry = Registry(*(each.system for each in SYSTEMS), system)
    land = World(Rules(registry, realm_rules.catalogue))
    land.explorer("Mira")
    return land


def test_a_room_offers_what_its_tags_say(land):
    assert land.all(Quoted)

    land.go("Mira", "vale.gate")

    assert land.all(Quoted) == []


def test_a_page_is_shown_after_its_intent_and_prices_follow_repute(land):
    land.assault("Mira", "Miller")
    land.until(world.Beaten)

    land.tap("Mira", Haggle(page="stall"))

    assert land.last(world.RoomShown).again.page == "stall"
    assert land.last(Quoted).price == 175


def test_a_barrier_moves_nobody(land):
    with pytest.raises(Refused, match="Repairs needed"):
        land.go("Mira", "fen.edge")
