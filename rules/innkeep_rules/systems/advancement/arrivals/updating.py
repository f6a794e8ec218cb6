"""Importing a character again. Its build changes, and what it won or lost in play does not."""

from collections.abc import Iterable

from innkeep_rules.kernel import Event, Refused, Turn, fold
from innkeep_rules.systems import characters, turns
from innkeep_rules.systems.advancement import drafting, figures
from innkeep_rules.systems.advancement.experience import Experience, xp_of
from innkeep_rules.systems.advancement.state import Draft
from innkeep_rules.systems.creatures import Build, Creature
from innkeep_rules.systems.inventory import contents
from innkeep_rules.systems.magic import SPELLS
from innkeep_rules.systems.stats import FEATURES
from innkeep_rules.vocabulary import StatBlock

from .adapting import Adaptation


class CharacterUpdated(Event):
    creature: Creature
    changes: tuple[tuple[str, str, str], ...]
    """What changed, from what and to what."""
    added: tuple[str, ...]
    removed: tuple[str, ...]


def update(
    turn: Turn, me: Creature, adapted: Adaptation, block: StatBlock, corrections: Iterable[str]
) -> CharacterUpdated:
    if turns.in_fight(turn, me.id):
        raise Refused(f"{me.name} is in a fight. Import again when it is over.")
    build, before = turn.get(Build, me.id), figures.readings(turn, me.id)
    turn.put(me.id, turn.get(Experience, me.id).but(xp=xp_of(turn, me.id)))
    turn.put(me.id, Draft(rolls=turn.get(Draft, me.id).rolls))
    turn.put(me.id, build.but(block=block))
    _compare_gear(turn, me, adapted)
    for typed in corrections:
        figures.correct(turn, me.id, typed)
    drafting.rebuild(turn, me.id, turn.get(Build, me.id).block, adapted.career)
    changes = figures.changes(before, figures.readings(turn, me.id))
    was, now = (characters.calling(turn, each) for each in (build.block, block))
    had, has = (_names(turn, each) for each in (build.block, block))
    event = CharacterUpdated(
        creature=me,
        changes=tuple([("Class", was, now)] * (was != now) + changes),
        added=tuple(sorted(has - had)),
        removed=tuple(sorted(had - has)),
    )
    turn.emit(event)
    return event


def _compare_gear(turn: Turn, me: Creature, adapted: Adaptation) -> None:
    carried = {word for h in contents(turn, me.id).items for word in (h.item, fold(h.name))}
    adapted.skipped += [
        f"{thing.name} (not in the bag here)"
        for key, thing in adapted.gear
        if (key or fold(thing.name)) not in carried
    ]
    if (here := figures.figures(turn, me.id)["AC"].read()) != adapted.dossier.ac:
        adapted.doubts.append(
            f"AC is {adapted.dossier.ac} by the file, and {here} with the gear and effects here."
        )


def _names(turn: Turn, block: StatBlock) -> set[str]:
    entries = (
        *map(turn.catalogue[FEATURES].get, block.features),
        *map(turn.catalogue[SPELLS].get, block.spells),
        *block.traits.values(),
        *block.powers.values(),
    )
    return {entry.name for entry in entries if entry}
