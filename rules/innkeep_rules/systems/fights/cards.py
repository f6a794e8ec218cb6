"""What the table sees of a fight: how each creature stands, and the order."""

from typing import Self

from innkeep_rules.kernel import READ, Event, Figure, Intent, Turn, Value, Viewer, derived
from innkeep_rules.systems import effects, turns, vitals
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.turns import Round
from innkeep_rules.systems.vitals import Health

from .state import Runner, fight_here, system


class ShowOrder(Intent):
    policy = READ


class Glance(Value, Figure):
    creature: Creature
    health: Health
    effects: tuple[str, ...] = ()
    initiative: int | None = None

    def as_known_to(self, viewer: Viewer) -> "Glance":
        if self.creature.open_to(viewer):
            return self
        return self.but(health=self.health.in_a_word())

    def identity(self) -> str:
        return self.creature.id

    def veiled(self) -> Self:
        return type(self)(creature=self.creature.veiled(), health=Health(word="healthy"))


class OrderShown(Event):
    journalled = False
    always_told = True

    round: int
    current: tuple[str, ...]
    run_by: Runner | None
    fighters: tuple[Glance, ...]

    def shown_to(self, viewer: Viewer) -> Self:
        return self.but(fighters=tuple(each.as_known_to(viewer) for each in self.fighters))


@derived
def glance(turn: Turn, creature: str) -> Glance:
    return Glance(
        creature=turn.get(Creature, creature),
        health=vitals.health(turn, creature),
        effects=effects.names(turn, creature),
    )


@system.handles
def show_order(turn: Turn, _intent: ShowOrder) -> None:
    fight, now = fight_here(turn), turn.get(Round, turn.scene)
    fighters = [glance(turn, each.id).but(initiative=each.initiative) for each in fight.order]
    turn.emit(
        OrderShown(
            round=now.number,
            current=tuple(turns.sides.under_way(turn)),
            run_by=fight.run_by,
            fighters=tuple(fighters),
        )
    )
