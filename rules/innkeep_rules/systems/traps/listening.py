"""The happenings that set triggers off."""

from collections.abc import Callable

from innkeep_rules.grid import Space, Square
from innkeep_rules.kernel import Turn, only_with
from innkeep_rules.systems import effects, positions, powers, rests, scenes, turns, vitals
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.powers import Mount, rearm
from innkeep_rules.systems.stats import Context

from .schema import system
from .springing import spring
from .state import Laid, Traps


@system.hears
def step(turn: Turn, event: positions.Stepped) -> None:
    if event.how == "placed" or not turn.get(Traps, turn.scene).laid:
        return
    before, after = (
        {*space.squares()} if space else set() for space in (event.before, event.after)
    )
    mover = Context(actor=event.creature, centre=_ahead(event.before, event.after))
    spring(turn, "leave", mover, _crossing(after, before))
    spring(turn, "enter", mover, _crossing(before, after))
    spring(turn, "step", mover)


def _ahead(before: Space | None, after: Space | None) -> Space | None:
    """A push from there sends a creature back the way that it came."""
    if before and after:
        return Space(2 * after.x - before.x, 2 * after.y - before.y, after.size)
    return None


def _crossing(outside: set[Square], inside: set[Square]) -> Callable[[Laid], bool]:
    def is_crossed(laid: Laid) -> bool:
        if laid.trap.room and not laid.squares.isdisjoint(outside):
            return False
        return not laid.squares.isdisjoint(inside - outside)

    return is_crossed


@system.hears
def come_in(turn: Turn, event: scenes.Seated) -> None:
    """Monsters and summons are put into a scene, and do not walk in."""
    if turn.get(Creature, event.creature).is_character:
        spring(turn, "enter", Context(actor=event.creature), _covers_the_scene)


@system.hears
def go_out(turn: Turn, event: scenes.Unseated) -> None:
    if turn.get(Creature, event.creature).is_character:
        spring(turn, "leave", Context(actor=event.creature), _covers_the_scene, event.scene)


def _covers_the_scene(laid: Laid) -> bool:
    return not laid.squares


@system.hears
def take_damage(turn: Turn, event: vitals.Damaged) -> None:
    scene = turn.get(scenes.Seat, event.creature.id).scene
    if turn.get(Traps, scene).laid and event.amount and not event.unattended:
        kinds = frozenset(part.type for part in event.parts if part.type)
        seen = Context(actor=event.creature.id, tags=kinds, values={"damage": event.amount})
        spring(turn, "damaged", seen)


@system.hears
def die(turn: Turn, event: vitals.Died) -> None:
    if event.why != "vanished":
        powers.announce_own(turn, "death", event.creature.id)
        spring(turn, "death", Context(actor=event.creature.id))


@system.hears
def rest(turn: Turn, event: rests.Rested) -> None:
    if event.kind and not isinstance(turn.intent, rests.SpendHitDie):
        spring(turn, "rest", Context(actor=event.creature.id, tags=frozenset({event.kind})))


@system.hears
@only_with(Traps)
def start_a_turn(turn: Turn, event: turns.TurnStarted) -> None:
    if turn.get(Traps, turn.scene).laid and not vitals.is_dead(turn, event.creature):
        spring(turn, "turn_start", Context(actor=event.creature))


@system.hears
@only_with(Traps)
def end_a_turn(turn: Turn, event: turns.TurnEnded) -> None:
    if turn.get(Traps, turn.scene).laid and not vitals.is_dead(turn, event.creature):
        spring(turn, "turn_end", Context(actor=event.creature))


@system.hears
def rearm_a_renewed_effect(turn: Turn, event: effects.EffectApplied) -> None:
    rearm(turn, Mount(event.creature.id, event.name))


@system.hears
def rearm_an_ended_effect(turn: Turn, event: effects.InstanceEnded) -> None:
    rearm(turn, Mount(event.bearer, event.instance.origin.name))
