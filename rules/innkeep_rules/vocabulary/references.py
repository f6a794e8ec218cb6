"""Checking that the words in an entry mean something, so that a typo is never a silent no-op."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from pydantic import BaseModel

from innkeep_rules.kernel import Catalogue, slug, suggest
from innkeep_rules.rulesets.d20 import ABILITIES

from . import ops
from .conditions import clauses
from .nouns import Effect, Modifier, Power
from .stat_block import StatBlock
from .terms import DAMAGE_TYPES, SKILLS, STATES, STATS, TAGS

Reference = tuple[str, Iterable[str], Collection[str]]


def parts_of(value: object) -> Iterator[BaseModel]:
    """Every model inside a value, outermost first."""
    if isinstance(value, BaseModel):
        yield value
        yield from parts_of(value.__dict__)
    elif isinstance(value, dict | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from parts_of(inner)


def faults_in(entry: BaseModel, catalogue: Catalogue) -> Iterator[str]:
    for part in parts_of(entry):
        for what, words, known in _references(part, catalogue):
            for word in words:
                if word not in known:
                    nearest = "".join(f"; did you mean {n}?" for n in suggest(word, known, 1))
                    yield f"there is no {what} “{word}”{nearest}"


def _references(part: BaseModel, catalogue: Catalogue) -> Iterator[Reference]:
    tables, words = catalogue.entries, _words(catalogue)
    for field in ("when", "matters", "needs", "condition"):
        atoms = [a for clause in clauses(getattr(part, field, None) or "hit") for a in clause]
        yield "word", [a.text for a in atoms if a.about != "comparison"], words
    match part:
        case Modifier():
            yield "stat", part.stat, STATS.union(tables["effects"])
        case Effect():
            yield "effect", part.includes, tables["effects"]
        case Power():
            yield "pool", part.cost, words
        case ops.Apply(apply=str(effect)):
            yield "effect", [effect], tables["effects"]
        case ops.Remove(remove=word) | ops.Use(use=word) | ops.Resource(resource=word):
            yield "id", [word], words
        case ops.Check():
            yield "skill or ability", part.check, {*SKILLS, *ABILITIES}
        case StatBlock():
            defences = (*part.resistances, *part.vulnerabilities, *part.immunities)
            yield "damage type or condition", defences, STATS.union(tables["effects"])
            yield "skill", (*part.skills, *part.expertise), SKILLS
            yield "class", part.classes, tables["classes"]
            yield "feature", part.features, tables["features"]
            yield "spell", part.spells, tables["spells"]
            yield "item", (*part.gear, *part.masteries), tables["items"]


@lru_cache(maxsize=2)
def _words(catalogue: Catalogue) -> frozenset[str]:
    """The fixed words, and every id and tag that the catalogue itself brings in."""
    words = {
        *TAGS,
        *STATES,
        "again",
        "slots",
        *(key for table in catalogue.entries.values() for key in table),
    }
    words.update(f"immune-{key}" for key in (*catalogue.entries["effects"], *DAMAGE_TYPES))
    for part in parts_of(dict(catalogue.entries)):
        for field in ("powers", "pools", "traits", "tags", "choices", "counts_as"):
            words.update(getattr(part, field, ()))
        if isinstance(part, ops.Apply) and isinstance(part.apply, Effect):
            words.add(slug(part.apply.name))
    return frozenset(words)
