"""Adding and removing the skills, spells, features and masteries that a stat block lists."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from innkeep_rules.kernel import TOPICS, Refused, Suggest, Turn, choose, fold
from innkeep_rules.systems import scenes
from innkeep_rules.systems.characters.quick import offered_features
from innkeep_rules.systems.creatures import Build, Creature
from innkeep_rules.systems.inventory import ITEMS
from innkeep_rules.systems.magic import SPELLS
from innkeep_rules.systems.stats import FEATURES
from innkeep_rules.vocabulary import SKILLS, title

from . import drafting, lists, spells
from .options import system

_KINDS = {
    "skills": "skill", "expertise": "expertise", "spells": "spell", "features": "feature",
    "masteries": "mastery",
}  # fmt: skip


class Listed(NamedTuple):
    field: str
    key: str
    name: str

    @property
    def label(self) -> str:
        return f"{self.name} ({_KINDS[self.field]})"


def add(turn: Turn, me: Creature, typed: str) -> str:
    """A spell is put on no class's list, so it is always ready and takes no room."""
    block, career = turn.get(Build, me.id).block, drafting.career_of(turn, me.id)
    found = _find(typed, _all(turn, offered_features(turn)), "skill, spell, feature or weapon")
    if found.key in (own := getattr(block, found.field)):
        raise Refused(f"{me.name} already has {found.label}.")
    struck = tuple(key for key in career.struck if key != found.key)
    block = block.but(**{found.field: (*own, found.key)})
    drafting.rebuild(turn, me.id, block, career.but(struck=struck))
    return found.label


def remove(turn: Turn, me: Creature, typed: str) -> str:
    block, career = turn.get(Build, me.id).block, drafting.career_of(turn, me.id)
    found = _find(typed, _own(turn, me.id), f"skill, spell, feature or mastery of {me.name}'s")
    for field in (found.field, *["expertise"] * (found.field == "skills")):
        block = block.but(**{field: tuple(k for k in getattr(block, field) if k != found.key)})
    if found.field == "spells":
        career = lists.off_the_lists(career, [found.key])
        free = spells.free_key(found.key)
        block = block.but(powers={key: each for key, each in block.powers.items() if key != free})
    struck = tuple(dict.fromkeys((*career.struck, found.key)))
    drafting.rebuild(turn, me.id, block, career.but(struck=struck))
    return found.label


@system.plugs(TOPICS, "addable")
def _addable(turn: Turn, ask: Suggest) -> list[str]:
    block = turn.get(Build, scenes.own_character(turn, ask.actor).id).block
    every = _all(turn, offered_features(turn))
    return [each.label for each in every if each.key not in getattr(block, each.field)]


@system.plugs(TOPICS, "removable")
def _removable(turn: Turn, ask: Suggest) -> list[str]:
    return [each.label for each in _own(turn, scenes.own_character(turn, ask.actor).id)]


def _own(turn: Turn, creature: str) -> list[Listed]:
    block, every = turn.get(Build, creature).block, _all(turn, turn.catalogue.names(FEATURES))
    return [each for each in every if each.key in getattr(block, each.field)]


def _all(turn: Turn, features: Mapping[str, str]) -> list[Listed]:
    items = turn.catalogue[ITEMS].items()
    names = {
        "skills": {title(skill): skill for skill in SKILLS},
        "expertise": {title(skill): skill for skill in SKILLS},
        "spells": turn.catalogue.names(SPELLS),
        "features": features,
        "masteries": {item.name: k for k, item in items if item.weapon and item.weapon.kind == k},
    }
    return [Listed(field, key, name) for field in names for name, key in names[field].items()]


def _find(typed: str, among: list[Listed], what: str) -> Listed:
    """A name that several kinds share needs its kind after it. A bare skill is not Expertise."""
    labelled = {fold(each.label): each for each in among}
    plain = [each for each in among if each.field != "expertise"]
    counts = Counter(each.name for each in plain)
    options = {each.name if counts[each.name] == 1 else each.label: each for each in plain}
    if shared := {each.label: each for each in plain if fold(each.name) == fold(typed)}:
        options = shared
    return labelled.get(fold(typed)) or choose(typed, options, what)
