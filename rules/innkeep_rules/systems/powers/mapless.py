"""Closing in and backing off, where there is no map."""

from collections.abc import Callable

from innkeep_rules.kernel import Refused, Socket, Turn, fold, slug
from innkeep_rules.systems import positions, scenes, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.positions import APART, NEAR, Moved
from innkeep_rules.systems.stats import Context
from innkeep_rules.systems.turns import economy
from innkeep_rules.vocabulary import title

from .moments import announce_to_all
from .running import Contextual

AREAS = Socket[str, Callable[[Turn, str, str], bool]]()
"""With no map: take a creature to the area of this name, or `away` from all, and say if it went."""


def move_without_a_map(turn: Turn, mover: Creature, typed: str) -> None:
    changed_area = any(go(turn, mover.id, typed) for go in turn.registry[AREAS].values())
    if fold(typed) == "away" and not (changed_area or positions.neighbours(turn, mover.id)):
        raise Refused(f"{mover.name} is not next to anyone. Name a creature to close with.")
    if changed_area or fold(typed) == "away":
        into = "" if fold(typed) == "away" else title(slug(typed))
        turn.queue(Withdrawing(context=Context(actor=mover.id, name="Withdrawal"), into=into))
    else:
        other = scenes.find(turn, typed)
        if positions.distance(turn, mover.id, other.id) <= NEAR:
            raise Refused(f"{mover.name} is already next to {other.name}. Name another, or away.")
        turns.limit(turn, cannot_approach(turn, Context(actor=mover.id, target=other.id)))
        turn.emit(Moved(creature=mover, how="approach", other=other))
        positions.engage(turn, mover.id, other.id)
    economy.walk(turn, mover.id, APART)


def cannot_approach(turn: Turn, context: Context) -> str | None:
    me, name = context.actor, turn.get(Creature, context.target).name
    if fear := stats.is_blocked(turn, me, "approach", context):
        why = f"{turn.get(Creature, me).name} cannot go closer to {name} while {fear}."
    elif not economy.speed_of(turn, me):
        why = f"{name} is out of reach, with a Speed of 0."
    else:
        return None
    return f"{why} Use something with range."


class Withdrawing(Contextual):
    """With no map. p15: opportunity attacks come just before the mover leaves."""

    into: str = ""
    """The name of an area."""

    def start(self, turn: Turn) -> str:
        mover = self.context.actor
        if not stats.is_blocked(turn, mover, "provoking"):
            announce_to_all(turn, "foe_leaving", positions.near_enemies(turn, mover), self.context)
        return "leave"

    def leave(self, turn: Turn) -> None:
        mover = self.context.actor
        if economy.speed_of(turn, mover) and "dead" not in stats.profile(turn, mover).tags:
            turn.emit(Moved(creature=turn.get(Creature, mover), how="withdraw", to=self.into))
            positions.withdraw(turn, mover)
