import re
from collections.abc import Iterable
from functools import lru_cache

from innkeep_rules.kernel import Record, Refused, Signal, System, Turn
from innkeep_rules.systems.creatures import Creature, CreatureRemoved, CreatureRenamed
from innkeep_rules.systems.stats import QUESTIONS, Context

system = System(__package__)

_CHANNELS_SCENE = re.compile("s[1-9][0-9]*")


class Scene(Record):
    noun = "seating"

    seated: dict[str, str] = {}
    """Names by id."""

    def links(self) -> Iterable[str]:
        return self.seated


class Seat(Record):
    noun = "seat"

    scene: str = ""


class Unseated(Signal):
    """A creature is leaving a scene. A listener that needs it there refuses."""

    creature: str
    scene: str


class Seated(Signal):
    creature: str


def scene_key(channel: int) -> str:
    return f"s{channel}"


def room_key(room: str) -> str:
    """A room of the world is a scene with no channel. Its timer sorts ahead of any creature's."""
    return f"@{room}"


def room_of(scene: str) -> str:
    """Blank for a channel's scene."""
    return scene[1:] if scene.startswith("@") else ""


def in_world(turn: Turn, creature: str) -> bool:
    return bool(room_of(turn.get(Seat, creature).scene))


@lru_cache(maxsize=4096)
def channel_of(scene: str) -> int:
    """0 where it has none. A channel has one spelling, so that all of a save's can be found."""
    return int(scene[1:]) if _CHANNELS_SCENE.fullmatch(scene) else 0


def is_here(turn: Turn, creature: str) -> bool:
    return turn.get(Seat, creature).scene == turn.scene


def set_listed(turn: Turn, creature: str, *, listed: bool) -> None:
    """One who is not listed keeps its seat, but is neither loaded with its scene nor met there."""
    scene = turn.get(Seat, creature).scene
    seated = turn.get(Scene, scene).seated
    if listed != (creature in seated):
        others = {key: name for key, name in seated.items() if key != creature}
        own = {creature: turn.get(Creature, creature).name} if listed else {}
        turn.put(scene, Scene(seated=others | own))


def seat(turn: Turn, creature: str) -> None:
    if not is_here(turn, creature):
        _unseat(turn, creature)
        turn.put(creature, Seat(scene=turn.scene))
        set_listed(turn, creature, listed=True)
        turn.notify(Seated(creature=creature))


def unseat(turn: Turn, creature: str) -> None:
    _unseat(turn, creature)
    turn.put(creature, Seat.blank)


@system.hears
def free_the_seat(turn: Turn, event: CreatureRemoved) -> None:
    _unseat(turn, event.creature)


@system.hears
def change_the_place_card(turn: Turn, event: CreatureRenamed) -> None:
    scene, name = turn.get(Seat, event.creature).scene, turn.get(Creature, event.creature).name
    if scene:
        seated = turn.get(Scene, scene).seated
        if name in (other for key, other in seated.items() if key != event.creature):
            raise Refused(
                f"There is already someone called {name} at that table. Choose another name."
            )
        turn.put(scene, Scene(seated=seated | {event.creature: name}))


@system.plugs(QUESTIONS, "present")
def shares_a_scene(turn: Turn, subject: str, me: str, _context: Context) -> bool:
    return turn.get(Seat, subject).scene == turn.get(Seat, me).scene


def _unseat(turn: Turn, creature: str) -> None:
    if scene := turn.get(Seat, creature).scene:
        turn.notify(Unseated(creature=creature, scene=scene))
        set_listed(turn, creature, listed=False)
