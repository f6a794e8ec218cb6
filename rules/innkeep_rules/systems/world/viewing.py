"""What a player sees of the room that their character is in, and of nowhere else."""

from typing import Literal, Self

from innkeep_rules.kernel import Event, Turn, Value, Viewer
from innkeep_rules.systems import characters, fights, guilds, inventory, scenes, turns, vitals
from innkeep_rules.systems.creatures import Build, Creature
from innkeep_rules.systems.fights import Glance
from innkeep_rules.systems.inventory import Bag

from . import aggro, presence, repute, spawning
from .geography import region_name, rooms_in_play
from .paging import PAGES, ShowRoom
from .schema import ROOMS, Room, system

Mood = Literal["fighting", "hostile", "wary", ""]

MOST_NAMED = 10
"""Of the other players in a room."""


class Sighting(Value):
    glance: Glance
    description: str = ""
    kind: str = ""
    """Its race and class."""
    mood: Mood = ""


class RoomShown(Event):
    journalled = False

    again: ShowRoom
    scene: str
    name: str
    region: str
    description: str
    me: Glance
    gauges: tuple[guilds.Gauge, ...]
    guild: guilds.Progress | None
    fighting: bool
    npcs: tuple[Sighting, ...]
    others: tuple[Sighting, ...]
    unnamed: int
    """How many more players are here."""
    ground: Bag

    def shown_to(self, viewer: Viewer) -> Self:
        """A GM who explores is a player there."""
        npcs = (each.but(glance=each.glance.as_known_to(Viewer(viewer.user))) for each in self.npcs)
        return self.but(npcs=tuple(npcs))


class NotInTheWorld(Event):
    journalled = False

    creature: Creature


class WorldOffered(Event):
    journalled = False


@system.hears
def offer_the_world(turn: Turn, event: characters.HomeShown) -> None:
    busy = event.engrossed or event.pregens or scenes.channel_of(event.fighting_in)
    if event.character and rooms_in_play(turn.catalogue) and not busy:
        turn.emit(WorldOffered())


@system.handles
def show_room(turn: Turn, intent: ShowRoom) -> None:
    me = scenes.own_character(turn)
    if scenes.in_world(turn, me.id):
        show(turn, me.id, intent)
    else:
        turn.emit(NotInTheWorld(creature=me))


def show(turn: Turn, me: str, again: ShowRoom) -> None:
    turn.enter(turn.get(scenes.Seat, me).scene)
    key, pages = scenes.room_of(turn.scene), turn.registry[PAGES]
    room, fighting = room_here(turn), aggro.is_fighting(turn, me)
    is_open = again.page in (("", "aim") if fighting else pages)
    if not is_open or again.scene != turn.scene:
        again = ShowRoom()
    here, spared = scenes.in_view(turn), presence.spared_here(turn)
    npcs = [each.id for each in here if each.owner is None and not vitals.is_dead(turn, each.id)]
    party = (each for each in here if each.owner is not None and each.id != me)
    others = [each.id for each in party if (each.summoner or each.id) not in spared]
    turn.emit(
        RoomShown(
            again=again,
            scene=turn.scene,
            name=room.name,
            region=region_name(key),
            description=room.description,
            me=_glance(turn, me),
            gauges=tuple(guilds.gauges(turn, me)),
            guild=guilds.earning(turn, me),
            fighting=fighting,
            npcs=tuple(_npc(turn, each, me) for each in npcs),
            others=tuple(_player(turn, each) for each in others[:MOST_NAMED]),
            unnamed=len(others[MOST_NAMED:]),
            ground=inventory.bag_of(turn, turn.scene),
        )
    )
    pages["fight" if fighting and not again.page else again.page](turn, me, again)


def room_here(turn: Turn) -> Room:
    return turn.catalogue[ROOMS][scenes.room_of(turn.scene)]


def _glance(turn: Turn, creature: str) -> Glance:
    return fights.glance(turn, creature).but(health=vitals.health_now(turn, creature))


def _player(turn: Turn, creature: str) -> Sighting:
    mood: Mood = "fighting" if turns.in_fight(turn, creature) else ""
    return Sighting(glance=_glance(turn, creature), mood=mood)


def _npc(turn: Turn, creature: str, me: str) -> Sighting:
    return Sighting(
        glance=_glance(turn, creature),
        description=spawning.npc_of(turn, creature).description,
        kind=turn.get(Build, creature).block.description,
        mood=_mood(turn, creature, me),
    )


def _mood(turn: Turn, npc: str, me: str) -> Mood:
    if turns.in_fight(turn, npc):
        return "fighting"
    if aggro.is_hostile(turn, npc, me):
        return "hostile"
    return "wary" if repute.marks(turn, me) else ""
