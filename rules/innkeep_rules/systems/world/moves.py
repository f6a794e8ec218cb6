"""The pages from which a player picks a power, and whom it is for."""

from innkeep_rules.kernel import Event, Turn, Value
from innkeep_rules.systems import powers, stats, vitals
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Grant

from . import aggro, presence, rounds, spawning
from .paging import PAGES, Leaf, ShowRoom
from .schema import system
from .state import Action, Habit, Move, Stance

GUILD = "guild"
"""The tag of a power that is cast, although it has no level."""


class Knack(Value):
    id: str
    name: str
    spell: bool
    ready: bool
    note: str
    """What it does or, unless it is ready, why it cannot be used just now."""
    asks: bool
    """Whether there is more to choose."""


class Knacks(Value):
    """One leaf of a character's powers, those that are ready first."""

    leaf: Leaf
    spells: tuple[Knack, ...]
    others: tuple[Knack, ...]


class FightShown(Event):
    journalled = False

    action: Action
    power: str
    """The name of the one that is queued."""
    foes: tuple[Creature, ...]
    """The one that is aimed at comes first."""
    knacks: Knacks
    habit: Move
    habit_name: str
    """That of its power, if the character still has it."""


class KnacksShown(Event):
    journalled = False

    knacks: Knacks


class AimAsked(Event):
    journalled = False

    power: str
    name: str
    choices: tuple[tuple[str, str], ...]
    targets: tuple[Creature, ...]


@system.plugs(PAGES, "fight")
def fight(turn: Turn, me: str, asked: ShowRoom) -> None:
    stance, seen = turn.get(Stance, me), {each.id: each for each in spawning.npcs_in_view(turn)}
    grant = stats.profile(turn, me).powers.get(stance.move.power)
    foes = dict.fromkeys((stance.foe, *rounds.foes_in_order(turn, me), *seen))
    habit, known = turn.get(Habit, me).move, _knacks(turn, me)
    turn.emit(
        FightShown(
            action=stance.move.action,
            power=grant.power.name if grant else "",
            foes=tuple(seen[foe] for foe in foes if foe in seen),
            knacks=_on_a_leaf(known, asked),
            habit=habit,
            habit_name=next((each.name for each in known if each.id == habit.power), ""),
        )
    )


@system.plugs(PAGES, "powers")
def knacks(turn: Turn, me: str, asked: ShowRoom) -> None:
    turn.emit(KnacksShown(knacks=_on_a_leaf(_knacks(turn, me), asked)))


@system.plugs(PAGES, "aim")
def aim(turn: Turn, me: str, asked: ShowRoom) -> None:
    grant = powers.find_power(turn, me, asked.about, "power")
    choices = tuple(powers.options_of(turn, grant.power).items())
    targets = () if choices else _targets(turn, me, grant)
    turn.emit(
        AimAsked(power=grant.id, name=grant.power.name, choices=choices, targets=tuple(targets))
    )


def _knacks(turn: Turn, me: str) -> list[Knack]:
    """Attack and Defend stand for plain attacks and the actions that everyone has."""
    plain = {grant.id for grant in powers.at_will_attacks(turn, me)}
    found = []
    for name, grant in powers.powers_of(turn, me, "power").items():
        power = grant.power
        spell = power.level is not None or GUILD in power.tags
        common = grant.id in plain or grant.id in turn.catalogue[powers.ACTIONS]
        if power.on or (common and not spell):
            continue
        objection = powers.plan(turn, me, grant, [me], free=True, aimed=False).objection
        starts_a_fight = power.target == "enemy" and not aggro.is_fighting(turn, me)
        several = power.target == "ally" and len(_targets(turn, me, grant)) > 1
        found.append(
            Knack(
                id=grant.id,
                name=name,
                spell=spell,
                ready=not objection,
                note=objection or power.description,
                asks=bool(power.choices or power.forms or starts_a_fight or several),
            )
        )
    return sorted(found, key=lambda knack: (not knack.ready, knack.name))


def _on_a_leaf(known: list[Knack], asked: ShowRoom) -> Knacks:
    spells = [each for each in known if each.spell]
    others = [each for each in known if not each.spell]
    leaf = asked.leaf_for(spells, others)
    return Knacks(leaf=leaf, spells=tuple(leaf.of(spells)), others=tuple(leaf.of(others)))


def _targets(turn: Turn, me: str, grant: Grant) -> list[Creature]:
    if grant.power.target == "enemy":
        return [npc for npc in spawning.npcs_in_view(turn) if not vitals.is_out(turn, npc.id)]
    return sorted(presence.present_here(turn), key=lambda each: each.id != me)
