"""/gm world."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from innkeep_rules.kernel import (
    GM_DESK,
    TOPICS,
    Event,
    Intent,
    Refused,
    Suggest,
    Turn,
    choose,
    slug,
    suggest,
)
from innkeep_rules.systems import scenes
from innkeep_rules.systems.creatures import MONSTERS, Player, player_key

from . import furnishing, populace, presence, reckoning, seeing, spawning, walking
from .exploring import Barred, check_can_leave_the_table
from .geography import rooms_by_name, rooms_in_play
from .presence import WORLD, Notice
from .schema import NPCS, ROOMS, Npc, system
from .state import Denizen


class _Overseeing(Intent):
    policy = GM_DESK


class Teleport(_Overseeing):
    targets: tuple[str, ...] = Field(min_length=1)
    room: str


class SpawnNpcs(_Overseeing):
    npc: str
    room: str
    count: int = Field(default=1, ge=1, le=spawning.MOST_NPCS)


class ResetRoom(_Overseeing):
    room: str


class Announce(_Overseeing):
    text: str


class Bar(_Overseeing):
    """A member or, without one, this table's party. The same again lifts it."""

    user: int | None = None


class Overseen(Event):
    deed: Literal["teleported", "spawned", "reset"]
    what: str = ""
    room: str


class Announced(Event):
    text: str


class BarChanged(Event):
    user: int | None
    barred: bool


@system.handles
def teleport(turn: Turn, intent: Teleport) -> None:
    room, origin = _room(turn, intent.room), turn.scene
    travellers = dict.fromkeys(scenes.targets(turn, intent.targets, anywhere=True))
    name = turn.catalogue[ROOMS][room].name
    for each in travellers:
        if not each.is_character:
            raise Refused(f"{each.name} is not a character. /gm world spawn places monsters.")
        if turn.get(Barred, player_key(each.owner or 0)).barred:
            raise Refused(f"{each.name}'s player is barred. /gm world bar lifts that.")
        check_can_leave_the_table(turn, each)
        presence.sign_in(turn, each.id)
        walking.arrive(turn, each.id, room)
        presence.tell_later(turn, each.id, f"A GM moved you to {name}.")
        turn.run()
    turn.enter(origin)
    turn.emit(Overseen(deed="teleported", what=", ".join(t.name for t in travellers), room=name))


@system.handles
def spawn(turn: Turn, intent: SpawnNpcs) -> None:
    room, origin, catalogue = _room(turn, intent.room), turn.scene, turn.catalogue
    key, is_npc = choose(intent.npc, _spawnable(turn, intent.npc), "NPC or monster")
    turn.enter(scenes.room_key(room))
    seeing.catch_up(turn)
    if len(spawning.npcs_here(turn)) + intent.count > spawning.MOST_NPCS:
        raise Refused(f"A room holds at most {spawning.MOST_NPCS} NPCs. /gm world reset clears it.")
    entry = catalogue[NPCS][key] if is_npc else catalogue[MONSTERS][key]
    for _ in range(intent.count):
        if isinstance(entry, Npc):
            denizen = Denizen(npc=key, hostile=entry.hostile)
            spawning.let_loose(turn, spawning.block_of(turn, entry), denizen)
        else:
            spawning.let_loose(turn, entry, Denizen(hostile=True))
    turn.enter(origin)
    what = f"{entry.name} ×{intent.count}" if intent.count > 1 else entry.name
    turn.emit(Overseen(deed="spawned", what=what, room=catalogue[ROOMS][room].name))


@system.handles
def reset(turn: Turn, intent: ResetRoom) -> None:
    room, origin = _room(turn, intent.room), turn.scene
    turn.enter(scenes.room_key(room))
    reckoning.break_up(turn)
    populace.reset(turn)
    furnishing.reset(turn)
    seeing.catch_up(turn)
    seeing.set_pulse(turn)
    turn.run()
    turn.enter(origin)
    turn.emit(Overseen(deed="reset", room=turn.catalogue[ROOMS][room].name))


@system.handles
def announce(turn: Turn, intent: Announce) -> None:
    """Those who are away are told the latest one when they come back."""
    origin = turn.scene
    turn.put(WORLD, Notice(text=intent.text, at=turn.now))
    present = presence.present_anywhere(turn)
    for scene in dict.fromkeys((*(turn.get(scenes.Seat, each).scene for each in present), origin)):
        turn.enter(scene)
        turn.emit(Announced(text=intent.text))


@system.handles
def bar(turn: Turn, intent: Bar) -> None:
    origin, key = turn.scene, player_key(intent.user) if intent.user else turn.scene
    barred = not turn.get(Barred, key).barred
    turn.put(key, Barred(barred=barred))
    for character in turn.get(Player, key).characters:
        if barred and scenes.in_world(turn, character):
            walking.leave_the_world(turn, character)
            turn.run()
    turn.enter(origin)
    turn.emit(BarChanged(user=intent.user, barred=barred))


@system.plugs(TOPICS, "room")
def rooms(turn: Turn, _ask: Suggest) -> Iterable[str]:
    return rooms_by_name(turn.catalogue) if turn.caller.gm else ()


@system.plugs(TOPICS, "npc")
def npcs(turn: Turn, ask: Suggest) -> Iterable[str]:
    return _spawnable(turn, ask.typed) if turn.caller.gm else ()


def _room(turn: Turn, typed: str) -> str:
    """By its name, or its id as it is written."""
    key = ".".join(slug(part.replace("_", " ")) for part in typed.split(":"))
    if key in rooms_in_play(turn.catalogue):
        return key
    return choose(typed, rooms_by_name(turn.catalogue), "room")


def _spawnable(turn: Turn, typed: str) -> dict[str, tuple[str, bool]]:
    """The likely ones by name, each with its id and whether that is an NPC's."""
    monsters, npcs = turn.catalogue.names(MONSTERS), turn.catalogue.names(NPCS)
    return {
        name: (names[name], names is npcs)
        for names in (monsters, npcs)
        for name in suggest(typed, names)
    }
