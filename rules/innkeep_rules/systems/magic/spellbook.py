"""The spells and slots that a stat block gives (SRD p25-26, p71)."""

from collections.abc import Iterable, Iterator

from innkeep_rules.kernel import Catalogue, Domain, System, Turn
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.rulesets.d20 import Ability, edition
from innkeep_rules.systems import stats
from innkeep_rules.systems.creatures import CLASSES, Creature
from innkeep_rules.systems.powers import INABILITIES
from innkeep_rules.systems.stats import INNATE, QUESTIONS, Context, Trait
from innkeep_rules.vocabulary import Effect, Pool, Power, StatBlock, faults_in

system = System(__package__, serves=is_dnd)


def _faults(spell: Power, catalogue: Catalogue) -> Iterator[str]:
    if spell.level is None:
        yield "level: a spell needs one, from 0 for a cantrip to 9"
    yield from faults_in(spell, catalogue)


SPELLS = system.reads(Domain("spells", Power, _faults))

_SLOT_GAINED_AT = (
    (1, 1, 2, 3), (3, 3, 4), (5, 5, 6), (7, 8, 9), (9, 10, 18), (11, 19), (13, 20), (15,), (17,),
)  # fmt: skip
"""For each spell level, the caster levels that bring one more slot of it."""
_PACT_SLOT_GAINED_AT = (1, 2, 11, 17)


def slots_of(catalogue: Catalogue, block: StatBlock) -> tuple[int, ...]:
    """Slots by spell level, leaving out pact slots."""
    if block.slots is not None:
        return block.slots
    full, half = (_levels(catalogue, block, caster) for caster in ("full", "half"))
    if edition(catalogue.ruleset).half_casters_round_up:
        return slots_at(sum(full) + sum((level + 1) // 2 for level in half))
    casting = [level for level in half if level > 1]
    if len(casting) == 1 and not full:  # Its own class's table.
        return slots_at((casting[0] + 1) // 2)
    return slots_at(sum(full) + sum(level // 2 for level in casting))


def slots_at(caster_level: int) -> tuple[int, ...]:
    counts = (sum(caster_level >= at for at in gains) for gains in _SLOT_GAINED_AT)
    return tuple(count for count in counts if count)


@system.plugs(INNATE, "spellcasting")
def spellcasting(catalogue: Catalogue, block: StatBlock) -> Iterator[Trait]:
    pools = {
        f"slot-{level}": Pool(name=f"Level {level} slots", max=count, slot=level)
        for level, count in enumerate(slots_of(catalogue, block), start=1)
        if count
    }
    if pact := sum(_levels(catalogue, block, "pact")):
        level = min(5, (pact + 1) // 2)
        count = sum(pact >= at for at in _PACT_SLOT_GAINED_AT)
        name = f"Level {level} pact slots"
        pools["pact-slot"] = Pool(name=name, max=count, slot=level, recovers="short")
    known = {key: catalogue[SPELLS][key] for key in block.spells if key in catalogue[SPELLS]}
    spells = {key: _as_cast_by(catalogue, block, spell) for key, spell in known.items()}
    abilities = [f"casts with {each}" for each in _casting_abilities(catalogue, block.classes)]
    if pools or spells:
        casting = Effect(
            name="Spellcasting", quiet=True, powers=spells, pools=pools, counts_as=abilities
        )
        yield Trait.of("spells", casting)


@system.plugs(INABILITIES, lambda power: power.level is not None)
def cannot_cast(turn: Turn, _power: Power, context: Context) -> str | None:
    me = context.actor
    if blocker := stats.is_blocked(turn, me, "spells", context):
        name = turn.get(Creature, me).name
        return f"{name} cannot cast spells because of {blocker}. End that first."
    return None


@system.plugs(QUESTIONS, "spellcaster")
def is_a_spellcaster(turn: Turn, subject: str, _me: str, _context: Context) -> bool:
    """p206: one that can cast a spell without an item."""
    grants = stats.profile(turn, subject).powers.values()
    return any(grant.power.level is not None and not grant.origin.item for grant in grants)


def _levels(catalogue: Catalogue, block: StatBlock, caster: str) -> list[int]:
    classes = catalogue[CLASSES]
    return [
        n for key, n in block.classes.items() if key in classes and classes[key].caster == caster
    ]


def _as_cast_by(catalogue: Catalogue, block: StatBlock, spell: Power) -> Power:
    """With the ability of a class that has it on its list, else of any of the caster's."""
    if block.spell_ability:
        return spell
    own = [key for key in block.classes if key in catalogue[CLASSES]]
    classes = [key for key in own if key in spell.classes] or own
    return spell.but(ability=_casting_abilities(catalogue, classes) or ("int", "wis", "cha"))


def _casting_abilities(catalogue: Catalogue, classes: Iterable[str]) -> tuple[Ability, ...]:
    known = (catalogue[CLASSES][key] for key in classes if key in catalogue[CLASSES])
    return tuple(each.spell_ability for each in known if each.spell_ability)
