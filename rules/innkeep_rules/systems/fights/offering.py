"""The turn that waits for someone, with what they could do in it."""

from typing import Literal, NamedTuple, Self

from innkeep_rules.kernel import READ, Event, Intent, Turn, Viewer, derived
from innkeep_rules.systems import effects, positions, powers, scenes, stats, turns, vitals
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.positions import NEAR
from innkeep_rules.systems.turns import Round, economy

from .cards import Glance, ShowOrder, glance, show_order
from .ordering import awaited, group_of, next_place
from .passing import result_of
from .state import Fight, foes_of, system

MOST_TARGETS = 25


class ShowTurn(Intent):
    """The turn card again, aimed at another target."""

    policy = READ

    cue: int
    target: str


class Target(NamedTuple):
    """What anyone at the table can tell of an enemy."""

    id: str
    name: str
    state: str
    """One word for its health, and then its effects."""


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
    targets: tuple[Target, ...]
    """The one that the buttons aim at comes first."""
    feet: tuple[int, ...]
    """To each of them."""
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
def _as_target(turn: Turn, creature: str) -> Target:
    state = (vitals.health(turn, creature).word.title(), *effects.names(turn, creature))
    return Target(creature, turn.get(Creature, creature).name, ", ".join(state))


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
    now, fight = turn.get(Round, turn.scene), turn.get(Fight, turn.scene)
    me, unseen = now.current, turn.unseen_among(turn.get(scenes.Scene, turn.scene).seated)
    foes, feet = _aims(turn, me, aim, unseen)
    may_attack = foes and economy.may_attack(turn, me)
    on_a_map = positions.space_of(turn, me) is not None
    turn.emit(
        TurnOffered(
            cue=now.cue,
            round=now.number,
            fresh=fresh,
            calling=tuple(awaited(turn)) if fresh else (),
            actor=glance(turn, me),
            armor_class=stats.read(turn, me, ("ac",)).value,
            up_next=_up_next(turn, fight, me, unseen),
            also=_also_to_act(turn, unseen) if fight.sides else (),
            group=len(group_of(turn, me)),
            able=stats.is_able(turn, me),
            targets=tuple([_as_target(turn, foe) for foe in foes]),
            feet=tuple(feet),
            attack=_best_attack(turn, me, foes[0], spent=bool(now.marks)) if may_attack else None,
            has_action="action" not in now.marks,
            has_spells=stats.profile(turn, me).casts_spells,
            move=_sensible_move(turn, me, feet[0] if feet else None, on_a_map=on_a_map),
            can_walk=on_a_map and bool(economy.movement_left(turn, me)),
            decided=not foes and result_of(turn) is not None,
        )
    )


def _aims(turn: Turn, me: str, aim: str, unseen: set[str]) -> tuple[list[str], list[int]]:
    """The foes in view, from the one aimed at and then the nearest, and the feet to each."""
    foes = foes_of(turn, me)
    feet = positions.distances(turn, me, [f for f in foes if f not in unseen] if unseen else foes)
    foes = sorted(feet, key=feet.__getitem__)
    if aim in feet:
        foes.insert(0, foes.pop(foes.index(aim)))
    del foes[MOST_TARGETS:]
    return foes, list(map(feet.__getitem__, foes))


def _resumed(turn: Turn) -> bool:
    """An undo that closes a prompt must leave alone a turn that it did not put back."""
    return turn.policy.undoable and (powers.Prompt, turn.scene) in turn.written


def _best_attack(turn: Turn, me: str, foe: str, *, spent: bool) -> tuple[str, str] | None:
    """Until something of a turn is `spent`, any one action can be afforded."""
    for grant in powers.at_will_attacks(turn, me):
        if not powers.plan(turn, me, grant, [foe], free=not spent).objection:
            return grant.id, grant.power.name
    return None


def _sensible_move(
    turn: Turn, me: str, feet_to_target: int | None, *, on_a_map: bool
) -> Literal["stand", "away", "approach"] | None:
    if "prone" in stats.profile(turn, me).tags:
        return None if powers.cannot_stand(turn, me) else "stand"
    if not (feet_to_target and economy.movement_left(turn, me)):
        return None
    if on_a_map:
        return "approach" if feet_to_target > NEAR else None
    return "away" if positions.near_enemies(turn, me) else "approach"


def _also_to_act(turn: Turn, unseen: set[str]) -> tuple[Creature, ...]:
    waiting = (each for each in turn.get(turns.Side, turn.scene).waiting if each not in unseen)
    return tuple(turn.get(Creature, each) for each in waiting if stats.is_able(turn, each))


def _up_next(turn: Turn, fight: Fight, me: str, unseen: set[str]) -> str:
    place = next_place(turn, fight)
    if fight.sides:
        return "the enemy" if fight.order[place].monster else "the party"
    for fighter in fight.order[place:] + fight.order[:place]:
        if not (vitals.is_dead(turn, fighter.id) or fighter.id in unseen):
            return turn.get(Creature, fighter.id).name
    return turn.get(Creature, me).name
