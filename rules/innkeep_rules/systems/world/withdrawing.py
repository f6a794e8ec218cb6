"""The ways out of a fight that a character has not won."""

from typing import Literal

from innkeep_rules.kernel import Event, Turn
from innkeep_rules.systems import effects, fights, scenes, turns, vitals
from innkeep_rules.systems.creatures import Creature

from . import aggro, presence, repute, routes, spawning, walking
from .geography import exits_of
from .schema import ROOMS
from .state import Wayfarer


class Withdrew(Event):
    creature: Creature
    how: Literal["fled", "cornered", "retreated", "defeated"]
    to: str = ""
    """The name of a room."""


def retreat_the_idle(turn: Turn) -> None:
    for character in aggro.characters_fighting(turn):
        if not presence.is_exposed(turn, character.id):
            walking.stand_down(turn, character.id)
            turn.emit(Withdrew(creature=character, how="retreated"))
            presence.tell_later(turn, character.id, "You drew back from a fight.")


def flee(turn: Turn, me: Creature) -> None:
    """Back the way that it came, if it can."""
    room, back = scenes.room_of(scene := turn.scene), turn.get(Wayfarer, me.id).came_from
    ways = sorted(exits_of(turn.catalogue, room).values(), key=lambda to: to != back)
    if to := next((to for to in ways if not routes.obstacle(turn, me.id, room, to)), None):
        turn.emit(Withdrew(creature=me, how="fled", to=turn.catalogue[ROOMS][to].name))
        walking.arrive(turn, me.id, to)
        turn.run()
        turn.enter(scene)
    else:
        turn.emit(Withdrew(creature=me, how="cornered"))


def defeat(turn: Turn, me: Creature) -> None:
    """Being beaten by the guards settles a region's score."""
    foes = fights.foes_of(turn, me.id) if turns.in_fight(turn, me.id) else []
    home = routes.home_of(turn, me.id)
    name = turn.catalogue[ROOMS][home].name
    turn.emit(Withdrew(creature=me, how="defeated", to=name))
    if any(spawning.npc_of(turn, foe).guard for foe in foes):
        repute.mark(turn, me.id, -repute.MOST_MARKS)
    for instance in effects.instances_of(turn, me.id):
        if instance.key != "dead" and _is_of_the_world(turn, instance):
            effects.end(turn, me.id, instance.id, "removed", silently=True)
    vitals.revive(turn, me.id)
    walking.stand_down(turn, me.id)
    turn.run()
    if vitals.is_out(turn, me.id):  # What keeps it down is not the world's to lift.
        walking.leave_the_world(turn, me.id)
        return
    vitals.restore(turn, me.id)
    presence.tell_later(turn, me.id, f"You were defeated, and woke in {name}.")
    walking.arrive(turn, me.id, home)
    turn.run()


def _is_of_the_world(turn: Turn, instance: effects.Instance) -> bool:
    """Of what came from a table, a curse stays, and so does whatever a GM or a rest must end."""
    effect = instance.effect(turn.catalogue)
    passing = instance.real or instance.until in ("start", "end")
    plain = effect.kind == "condition" and effect.levels == 1 and not instance.included
    return (
        instance.worldly
        or instance.key == "down"
        or (effect.kind != "curse" and (passing or plain))
    )
