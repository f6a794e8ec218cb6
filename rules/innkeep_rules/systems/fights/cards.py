"""What the table sees of a fight: the order, and the turn that waits for someone."""

from typing import Literal, NamedTuple, Self

from pydantic import SkipValidation

from innkeep_rules.kernel import READ, Event, Figure, Intent, Model, Turn, Viewer, derived
from innkeep_rules.systems import effects, positions, powers, scenes, stats, turns, vitals
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.positions import NEAR
from innkeep_rules.systems.turns import Round, economy
from innkeep_rules.systems.vitals import Health

from .ordering import awaited, group_of, next_place
from .passing import result_of
from .state import Fight, fight_here, foes_of, system

MOST_TARGETS = 25


class ShowOrder(Intent):
    policy = READ


class ShowTurn(Intent):
    """The turn card again, aimed at another target."""

    policy = READ

    cue: int
    target: str


class Glance(Model, Figure):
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


class Target(NamedTuple):
    """What anyone at the table can tell of an enemy."""

    id: str
    name: str
    state: tuple[str, ...]
    """One word for its health, and then its effects."""
    feet: int


class OrderShown(Event):
    journalled = False
    always_told = True

    round: int
    current: tuple[str, ...]
    run_by: Literal["gm", "bot"]
    fighters: tuple[Glance, ...]

    def shown_to(self, viewer: Viewer) -> Self:
        return self.but(fighters=tuple(each.as_known_to(viewer) for each in self.fighters))


class TurnOffered(Event):
    journalled = False

    cue: int
    round: int
    fresh: bool
    """Whether the turn has only now come round."""
    calling: tuple[int, ...]
    """The members to ping for it."""
    actor: Glance
    armor_class: int | None
    up_next: str
    also: tuple[Creature, ...] = ()
    """Under side initiative, the others whose turn it is."""
    group: int = 0
    """How many more of its kind the bot could play along with it."""
    able: bool
    targets: SkipValidation[tuple[Target, ...]]
    """The one that the buttons aim at comes first."""
    attack: tuple[str, str] | None
    """The id and name of the best attack that can still be made."""
    has_action: bool
    has_spells: bool
    move: Literal["stand", "away", "approach"] | None
    can_walk: bool
    """On a map."""
    decided: bool

    def shown_to(self, viewer: Viewer) -> Self | None:
        if self.actor.creature.open_to(viewer):
            return self
        if self.actor.creature.id in self.unseen:  # Whoever else is in it, its buttons would tell.
            return None
        return self.but(actor=self.actor.as_known_to(viewer), armor_class=None)


@derived
def glance(turn: Turn, creature: str) -> Glance:
    return Glance(
        creature=turn.get(Creature, creature),
        health=vitals.health(turn, creature),
        effects=effects.names(turn, creature),
    )


@derived
def _as_target(turn: Turn, creature: str) -> tuple[str, str, tuple[str, ...]]:
    seen = glance(turn, creature)
    return creature, seen.creature.name, (seen.health.word.title(), *seen.effects)


@system.handles
def show_order(turn: Turn, _intent: ShowOrder) -> None:
    fight, now = fight_here(turn), turn.get(Round, turn.scene)
    fighters = [glance(turn, each.id).but(initiative=each.initiative) for each in fight.order]
    turn.emit(
        OrderShown(
            round=now.number,
            current=turns.sides.under_way(turn),
            run_by=fight.run_by,
            fighters=fighters,
        )
    )


@system.handles
def show_turn(turn: Turn, intent: ShowTurn) -> None:
    turns.check_cue(turn, intent.cue)
    scenes.controls(turn, turn.get(Creature, turn.get(Round, turn.scene).current), borrowed=True)
    offer_turn(turn, aim=intent.target)


@system.after
def show_what_is_next(turn: Turn) -> None:
    now = turn.get(Round, turn.scene)
    if turn.get(powers.Prompt, turn.scene).frames or not turn.get(Fight, turn.scene).run_by:
        return
    if not now.number and (Fight, turn.scene) in turn.written:
        show_order(turn, ShowOrder())
    elif now.number and ((Round, turn.scene) in turn.written or _resumed(turn)):
        turn.put(turn.scene, now.but(cue=turn.sequence, called=True))
        offer_turn(turn, fresh=not now.called)


def offer_turn(turn: Turn, *, aim: str = "", fresh: bool = False) -> None:
    now = turn.get(Round, turn.scene)
    me, known = now.current, stats.profile(turn, now.current)
    fight, actor = turn.get(Fight, turn.scene), glance(turn, me)
    unseen, on_a_map = positions.unseen(turn), positions.space_of(turn, me) is not None
    feet = positions.distances(turn, me, [foe for foe in foes_of(turn, me) if foe not in unseen])
    foes = sorted(feet, key=lambda foe: (foe != aim, feet[foe]))[:MOST_TARGETS]
    turn.emit(
        TurnOffered(
            cue=now.cue,
            round=now.number,
            fresh=fresh,
            calling=awaited(turn) if fresh else (),
            actor=actor,
            armor_class=stats.read(turn, me, ("ac",)).value,
            up_next=_up_next(turn, fight, me, unseen),
            also=_also_to_act(turn, unseen) if fight.sides else (),
            group=len(group_of(turn, me)) if actor.creature.owner is None else 0,
            able=stats.is_able(turn, me),
            targets=tuple([Target(*_as_target(turn, foe), feet[foe]) for foe in foes]),
            attack=_best_attack(turn, me, foes[0])
            if foes and economy.may_attack(turn, me)
            else None,
            has_action="action" not in now.marks,
            has_spells=known.casts_spells,
            move=_sensible_move(turn, me, feet[foes[0]] if foes else None),
            can_walk=on_a_map and bool(economy.movement_left(turn, me)),
            decided=not foes and result_of(turn) is not None,
        )
    )


def _resumed(turn: Turn) -> bool:
    """An undo that closes a prompt must leave alone a turn that it did not put back."""
    return turn.policy.undoable and (powers.Prompt, turn.scene) in turn.written


def _best_attack(turn: Turn, me: str, foe: str) -> tuple[str, str] | None:
    untouched = not turn.get(Round, turn.scene).marks  # so any one action can be afforded
    for grant in powers.at_will_attacks(turn, me):
        if not powers.plan(turn, me, grant, [foe], free=untouched).objection:
            return grant.id, grant.power.name
    return None


def _sensible_move(
    turn: Turn, me: str, feet_to_target: int | None
) -> Literal["stand", "away", "approach"] | None:
    if "prone" in stats.profile(turn, me).tags:
        return None if powers.cannot_stand(turn, me) else "stand"
    if not (feet_to_target and economy.movement_left(turn, me)):
        return None
    if positions.space_of(turn, me):
        return "approach" if feet_to_target > NEAR else None
    return "away" if positions.near_enemies(turn, me) else "approach"


def _also_to_act(turn: Turn, unseen: set[str]) -> list[Creature]:
    waiting = (each for each in turn.get(turns.Side, turn.scene).waiting if each not in unseen)
    return [turn.get(Creature, each) for each in waiting if stats.is_able(turn, each)]


def _up_next(turn: Turn, fight: Fight, me: str, unseen: set[str]) -> str:
    place = next_place(turn, fight)
    if fight.sides:
        return "the enemy" if fight.order[place].monster else "the party"
    for fighter in fight.order[place:] + fight.order[:place]:
        if not (vitals.is_dead(turn, fighter.id) or fighter.id in unseen):
            return turn.get(Creature, fighter.id).name
    return turn.get(Creature, me).name
