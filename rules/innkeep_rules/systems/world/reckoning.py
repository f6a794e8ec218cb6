"""What comes of a round: the slain, the defeated, and those who get away."""

from itertools import chain
from typing import Literal

from innkeep_rules.kernel import Event, Turn
from innkeep_rules.systems import effects, fights, inventory, scenes, summons, turns, vitals
from innkeep_rules.systems.creatures import Build, Creature
from innkeep_rules.systems.fights import Fight

from . import aggro, earnings, errands, furnishing, presence, repute, spawning, walking
from .geography import exits_of
from .schema import ROOMS, system
from .state import Denizen, Stance, Stirred, Wayfarer


class Beaten(Event):
    """An NPC is out of the world until it respawns."""

    creature: Creature
    slain: bool


class Withdrew(Event):
    creature: Creature
    how: Literal["fled", "cornered", "retreated", "defeated"]
    to: str = ""
    """The name of a room."""


def reckon(turn: Turn) -> None:
    scene = turn.scene
    for creature in scenes.at_table(turn):
        if creature.is_character or creature.summoner or not vitals.is_out(turn, creature.id):
            continue
        _beat(turn, creature)
    for creature in scenes.at_table(turn):
        if creature.is_character and vitals.is_out(turn, creature.id):
            _defeat(turn, creature)
            turn.enter(scene)
    if turn.get(summons.Departed, scene).creatures:
        summons.see_off(turn)
    _part_the_unconcerned(turn)
    if not (fights.standing(turn, monsters=True) and characters_fighting(turn)):
        break_up(turn)


def characters_fighting(turn: Turn) -> list[Creature]:
    fighters = (turn.get(Creature, each.id) for each in turn.get(Fight, turn.scene).order)
    return [each for each in fighters if each.is_character]


def break_up(turn: Turn) -> None:
    for character in characters_fighting(turn):
        walking.stand_down(turn, character.id)
    for fighter in turn.get(Fight, turn.scene).order:
        fights.discharge(turn, fighter.id)
    turn.put(turn.scene, Fight.blank)


def retreat_the_idle(turn: Turn) -> None:
    for character in characters_fighting(turn):
        if not presence.is_present(turn, character.id):
            walking.stand_down(turn, character.id)
            turn.emit(Withdrew(creature=character, how="retreated"))
            presence.tell_later(turn, character.id, "You drew back from a fight.")


def flee(turn: Turn, me: Creature) -> None:
    """Back the way that it came, if it can."""
    room, back = scenes.room_of(scene := turn.scene), turn.get(Wayfarer, me.id).came_from
    ways = sorted(exits_of(turn.catalogue, room).values(), key=lambda to: to != back)
    if to := next((to for to in ways if not walking.obstacle(turn, me.id, room, to)), None):
        turn.emit(Withdrew(creature=me, how="fled", to=turn.catalogue[ROOMS][to].name))
        walking.arrive(turn, me.id, to)
        turn.run()
        turn.enter(scene)
    else:
        turn.emit(Withdrew(creature=me, how="cornered"))


def _part_the_unconcerned(turn: Turn) -> None:
    """A room has one fight, but nobody stays in it for the sake of another's quarrel."""
    order = turn.get(Fight, turn.scene).order
    npcs = [each.id for each in order if each.monster]
    party = [each.id for each in characters_fighting(turn)]
    pairs = [(npc, me) for npc in npcs for me in party if aggro.is_at_odds(turn, npc, me)]
    concerned = set(chain.from_iterable(pairs))
    for me in party:
        if me not in concerned:
            walking.stand_down(turn, me)
    for npc in npcs:
        if npc not in concerned:
            fights.discharge(turn, npc)


def _beat(turn: Turn, creature: Creature) -> None:
    denizen, npc = turn.get(Denizen, creature.id), spawning.npc_of(turn, creature.id)
    fighters = characters_fighting(turn) if turns.in_fight(turn, creature.id) else []
    victors = [each for each in fighters if aggro.is_at_odds(turn, creature.id, each.id)]
    xp = turn.get(Build, creature.id).block.xp
    turn.emit(Beaten(creature=creature, slain=vitals.is_dead(turn, creature.id)))
    spawning.remove(turn, creature, back_in=npc.respawn_ticks)
    furnishing.strew(turn, (item for item in npc.drops if _is_found(turn, victors, item)))
    shares = [inventory.shares(each, len(victors) or 1) for each in (xp, round(100 * npc.gold))]
    for victor, *share in zip(victors, *shares, strict=False):
        earnings.earn(turn, victor.id, share[0], share[1], f"Beat {creature.name}")
        errands.count_a_kill(turn, victor.id, denizen.npc)
        presence.tell_later(turn, victor.id, f"You beat {creature.name}.")
        if victor.id in denizen.wronged_by:
            repute.mark(turn, victor.id, repute.KILLING)
        if (stance := turn.get(Stance, victor.id)).foe == creature.id:
            turn.put(victor.id, stance.but(foe=""))


def _is_found(turn: Turn, victors: list[Creature], item: str) -> bool:
    """A drop counts towards one victor's daily cap, unless an errand is waiting for it."""
    if any(errands.lacks(turn, each.id, item) for each in victors):
        return True
    return not victors or any(earnings.find(turn, each.id, 1) for each in victors)


def _defeat(turn: Turn, me: Creature) -> None:
    """Being beaten by the guards settles a region's score."""
    foes = fights.foes_of(turn, me.id) if turns.in_fight(turn, me.id) else []
    home = walking.home_of(turn, me.id)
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


@system.hears
def fall(turn: Turn, event: vitals.Damaged) -> None:
    if not event.health.hp:
        _reckon_soon(turn, event.creature.id)


@system.hears
def die(turn: Turn, event: vitals.Died) -> None:
    _reckon_soon(turn, event.creature.id)


def _reckon_soon(turn: Turn, creature: str) -> None:
    """A trap or a GM can fell someone between ticks."""
    if scenes.in_world(turn, creature):
        presence.set_listed(turn, creature, listed=True)
        turn.notify(Stirred(scene=turn.get(scenes.Seat, creature).scene))
