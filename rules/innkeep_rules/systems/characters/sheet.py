"""A creature's numbers, each with what made it so."""

from typing import Self

from innkeep_rules.kernel import GM_DESK, READ, Event, Intent, Refused, Turn, Value, Viewer
from innkeep_rules.rulesets.d20 import ABILITIES, Ability
from innkeep_rules.systems import checks, effects, pools, powers, scenes, stats, turns, vitals
from innkeep_rules.systems.creatures import Build, Creature
from innkeep_rules.systems.pools import Reading
from innkeep_rules.systems.stats import Breakdown, Context, Rank, Trait
from innkeep_rules.systems.vitals import Health, Vitals
from innkeep_rules.vocabulary import DAMAGE_TYPES, SKILLS, Modifier, filled

from .attack_lines import AttackLine, attack_line
from .making import calling, system

_AMOUNTS = ("base", "bonus", "floor", "cap")


class ShowSheet(Intent):
    policy = READ

    name: str = ""


class Inspect(Intent):
    policy = GM_DESK

    target: str


class AbilityLine(Value):
    ability: Ability
    score: Breakdown
    modifier: int
    save: int


class AtWork(Value):
    """A condition, boon, curse, piece of equipment, feature or spell."""

    name: str
    rank: Rank
    kind: str
    level: int | None = None
    modifiers: tuple[Modifier, ...] = ()
    note: str = ""
    seconds: int | None = None
    real: bool = False
    until: str | None = None
    anchor: str = ""


class Sheet(Value):
    creature: Creature
    calling: str
    health: Health
    death_saves: tuple[int, int] | None
    armor_class: Breakdown
    speed: Breakdown
    max_hp: Breakdown
    proficiency: int
    initiative: int
    abilities: tuple[AbilityLine, ...]
    skills: tuple[tuple[str, int], ...]
    passive_perception: int
    defences: tuple[tuple[str, str], ...]
    attacks: tuple[AttackLine, ...]
    spells: tuple[tuple[int, str], ...]
    spell_dc: int | None
    pools: tuple[Reading, ...]
    at_work: tuple[AtWork, ...]


class SheetShown(Event):
    journalled = False

    sheet: Sheet

    def shown_to(self, viewer: Viewer) -> Self | None:
        return self if self.sheet.creature.open_to(viewer) else None


class Inspected(SheetShown):
    effects: tuple[str, ...]


@system.handles
def show_sheet(turn: Turn, intent: ShowSheet) -> None:
    creature = (
        scenes.find(turn, intent.name, anywhere=True) if intent.name else scenes.own_character(turn)
    )
    if not creature.open_to(turn.caller):
        raise Refused("Only a GM can see a monster's sheet. /fight order shows how it looks.")
    turn.emit(SheetShown(sheet=sheet_of(turn, creature)))


@system.handles
def inspect(turn: Turn, intent: Inspect) -> None:
    creature = scenes.find(turn, intent.target, anywhere=True)
    turn.emit(Inspected(sheet=sheet_of(turn, creature), effects=effects.names(turn, creature.id)))


def sheet_of(turn: Turn, creature: Creature) -> Sheet:
    me, known = creature.id, stats.profile(turn, creature.id)
    life, block = turn.get(Vitals, me), known.block
    spells = [g for g in known.powers.values() if g.power.level is not None]
    trained = [skill for skill in SKILLS if skill in (*block.skills, *block.expertise)]
    return Sheet(
        creature=creature,
        calling=calling(turn, turn.get(Build, me).block),
        health=vitals.health_now(turn, me),
        death_saves=(life.successes, life.failures) if vitals.is_dying(turn, me) else None,
        armor_class=stats.read(turn, me, ("ac",)),
        speed=stats.read(turn, me, ("speed",)),
        max_hp=stats.read(turn, me, ("max_hp",)),
        proficiency=known.value("pb"),
        initiative=checks.bonus_of(turn, me, checks.Kind("check", "dex", "initiative")),
        abilities=tuple(_ability(turn, me, ability) for ability in ABILITIES),
        skills=tuple(
            (skill, checks.bonus_of(turn, me, checks.Kind.check(skill))) for skill in trained
        ),
        passive_perception=checks.passive_perception(turn, me),
        defences=tuple(_defences(turn, me)),
        attacks=tuple(
            line for grant in known.powers.values() if (line := attack_line(turn, me, grant))
        ),
        spells=tuple(sorted((grant.power.level or 0, grant.power.name) for grant in spells)),
        spell_dc=spell_dc(turn, me),
        pools=tuple(pools.readings(turn, me)),
        at_work=tuple(
            _at_work(turn, me, trait) for trait in known.traits if not trait.effect.quiet
        ),
    )


def spell_dc(turn: Turn, me: str) -> int | None:
    known = stats.profile(turn, me)
    spells = (grant for grant in known.powers.values() if grant.power.level is not None)
    return max((powers.context_of(known, me, g, 0).values["dc"] for g in spells), default=None)


def _ability(turn: Turn, me: str, ability: Ability) -> AbilityLine:
    return AbilityLine(
        ability=ability,
        score=stats.read(turn, me, (ABILITIES[ability],)),
        modifier=stats.profile(turn, me).value(ability),
        save=checks.bonus_of(turn, me, checks.Kind("save", ability)),
    )


def _defences(turn: Turn, me: str) -> list[tuple[str, str]]:
    conditions = turn.catalogue[effects.EFFECTS]
    return sorted({
        (str(grant), stat)
        for stat in stats.profile(turn, me).modifiers
        if stat in DAMAGE_TYPES or stat == "all_damage" or stat in conditions
        for _, operation, grant in stats.read(turn, me, (stat,)).changes
        if operation == "grant"
    })  # fmt: skip


def _at_work(turn: Turn, me: str, trait: Trait) -> AtWork:
    effect, origin = trait.effect, trait.origin
    scope = stats.scope(turn, me, Context(), origin)
    modifiers = []
    for each in effect.modifiers:
        amounts = {
            field: filled(text, scope) for field in _AMOUNTS if (text := getattr(each, field))
        }
        if (verdict := stats.settled(turn, each.when, me, origin)) is not False:
            modifiers.append(each.but(when=None if verdict else each.when, **amounts))
    line = AtWork(
        name=f"{origin.name} ({origin.choice})" if trait.form else origin.name,
        rank=trait.rank,
        kind=effect.kind,
        level=origin.values.get("stacks"),
        modifiers=tuple(modifiers),
        note=effect.note,
    )
    instance = next((i for i in effects.instances_of(turn, me) if i.id == origin.instance), None)
    if instance is None:
        return line
    return line.but(
        seconds=effects.seconds_left(turn, me, instance),
        real=instance.real and not turns.in_fight(turn, me),
        until=instance.until,
        anchor=scenes.as_seen(turn, instance.anchor or me).name,
    )
