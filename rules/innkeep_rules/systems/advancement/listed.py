"""Adding and removing the skills, spells, features and masteries that a stat block lists."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, Self

from innkeep_rules.kernel import (
    TOPICS,
    Catalogue,
    Names,
    Refused,
    Suggest,
    Turn,
    choose,
    fold,
    per_catalogue,
    suggest,
    take_time,
)
from innkeep_rules.systems import scenes
from innkeep_rules.systems.characters.quick import offered_features
from innkeep_rules.systems.creatures import Build, Creature
from innkeep_rules.systems.inventory import ITEMS, plain_arms
from innkeep_rules.systems.magic import SPELLS
from innkeep_rules.systems.stats import FEATURES
from innkeep_rules.vocabulary import SKILLS, title

from . import drafting, lists, spells
from .options import system

_KINDS = {
    "skills": "skill", "expertise": "expertise", "spells": "spell", "features": "feature",
    "masteries": "mastery",
}  # fmt: skip
_OFFERED = 25
_SKILLED = ("skills", "expertise")


class Listed(NamedTuple):
    field: str
    key: str
    name: str

    @property
    def label(self) -> str:
        return f"{self.name} ({_KINDS[self.field]})"


class _Menu(NamedTuple):
    labelled: Names[Listed]
    plain: Names[Listed]
    """Without its kind, unless several kinds share its name. A bare skill is not Expertise."""

    @classmethod
    def of(cls, among: list[Listed]) -> Self:
        plain = [each for each in among if each.field != "expertise"]
        counts = Counter(each.name for each in plain)
        return cls(
            Names((each.label, each) for each in among),
            Names((each.name if counts[each.name] == 1 else each.label, each) for each in plain),
        )


def add(turn: Turn, me: Creature, typed: str) -> str:
    """A spell is put on no class's list, so it is always ready and takes no room."""
    take_time()
    block, career = turn.get(Build, me.id).block, drafting.career_of(turn, me.id)
    found = _find(typed, _addable(turn.catalogue), "skill, spell, feature or weapon")
    if found.key in (own := getattr(block, found.field)):
        raise Refused(f"{me.name} already has {found.label}. Leave it out of add.")
    struck = tuple(key for key in career.struck if key != found.key)
    block = block.but(**{found.field: (*own, found.key)})
    drafting.rebuild(turn, me.id, block, career.but(struck=struck))
    return found.label


def remove(turn: Turn, me: Creature, typed: str) -> str:
    block, career = turn.get(Build, me.id).block, drafting.career_of(turn, me.id)
    found = _find(
        typed, _Menu.of(_own(turn, me.id)), f"skill, spell, feature or mastery of {me.name}'s"
    )
    for field in _SKILLED if found.field == "skills" else (found.field,):
        block = block.but(**{field: tuple(k for k in getattr(block, field) if k != found.key)})
    if found.field == "spells":
        career = lists.off_the_lists(career, [found.key])
        free = spells.free_key(found.key)
        block = block.but(powers={key: each for key, each in block.powers.items() if key != free})
    struck = tuple(dict.fromkeys((*career.struck, found.key)))
    drafting.rebuild(turn, me.id, block, career.but(struck=struck))
    return found.label


@system.plugs(TOPICS, "addable")
def _to_add(turn: Turn, ask: Suggest) -> list[str]:
    take_time()  # The first to ask has every spell and feature indexed.
    own = {each.label for each in _own(turn, scenes.own_character(turn, ask.actor).id)}
    found = suggest(ask.typed, _addable(turn.catalogue).labelled, _OFFERED + len(own))
    return [label for label in found if label not in own]


@system.plugs(TOPICS, "removable")
def _to_remove(turn: Turn, ask: Suggest) -> list[str]:
    return [each.label for each in _own(turn, scenes.own_character(turn, ask.actor).id)]


def _own(turn: Turn, creature: str) -> list[Listed]:
    block, entries = turn.get(Build, creature).block, turn.catalogue.entries
    own = [Listed(field, key, title(key)) for field in _SKILLED for key in getattr(block, field)]
    for field, domain in (("spells", SPELLS), ("features", FEATURES), ("masteries", ITEMS)):
        table = entries[domain.name]
        own += [
            Listed(field, key, table[key].name) for key in getattr(block, field) if key in table
        ]
    return own


@per_catalogue
def _addable(catalogue: Catalogue) -> _Menu:
    names: dict[str, Mapping[str, str]] = {
        **{field: {title(skill): skill for skill in SKILLS} for field in _SKILLED},
        "spells": catalogue.names(SPELLS),
        "features": offered_features(catalogue),
        "masteries": {item.name: k for k, item in plain_arms(catalogue).items() if item.weapon},
    }
    return _Menu.of([Listed(f, key, name) for f in names for name, key in names[f].items()])


def _find(typed: str, menu: _Menu, what: str) -> Listed:
    wanted = fold(typed)
    for label in menu.labelled.starting(wanted, 1):
        if fold(label) == wanted:
            return menu.labelled[label]
    namesakes = (menu.plain[name] for name in menu.plain.starting(wanted))
    exact = {each.label: each for each in namesakes if fold(each.name) == wanted}
    return choose(typed, exact or menu.plain, what)
