"""Checking that the words in an entry mean something, so that a typo is never a silent no-op."""

from collections.abc import Callable, Collection, Iterable, Iterator

from pydantic import BaseModel

from innkeep_rules.kernel import Catalogue, Socket, per_catalogue, slug, suggest
from innkeep_rules.rulesets.d20 import ABILITIES

from . import ops
from .areas import Zone
from .conditions import clauses
from .nouns import Effect, Entry, Modifier, Power
from .stat_block import StatBlock
from .terms import DAMAGE_TYPES, SKILLS, STATES, STATS, TAGS

Reference = tuple[str, str, Iterable[str], Collection[str]]
"""A field, what its words should name, those words, and the ones that exist."""


def parts_of(value: object) -> Iterator[BaseModel]:
    """Every model inside a value, outermost first."""
    return (part for _, part in _located(value, ""))


AUDITS = Socket[str, Callable[[Catalogue], Iterator[tuple[str, str, str]]]]()
"""Each finds faults that lie between entries, as a domain, an id and `field: fault`."""


def faults_in(entry: BaseModel, catalogue: Catalogue) -> Iterator[str]:
    for path, part in _located(entry, ""):
        for field, what, words, known in _references(part, catalogue):
            for word in words:
                if word not in known:
                    nearest = "".join(f"; did you mean {n}?" for n in suggest(word, known, 1))
                    yield f"{path}{field}: there is no {what} “{word}”{nearest}"


def borrowed_by(entry: Entry, catalogue: Catalogue) -> list[Entry]:
    """The features, spells and effects that an entry names, and those that they name in turn.

    Conditions are left out: what one leaves to the table is the same whoever imposes it.
    """
    found, seen = [entry], set()
    for each in found:
        for domain, key in (named for part in parts_of(each) for named in _named_by(part)):
            other = catalogue.entries[domain].get(key)  # A `spawn` may name a monster instead.
            if other and (domain, key) not in seen and getattr(other, "kind", "") != "condition":
                seen.add((domain, key))
                found.append(other)
    return found[1:]


def _named_by(part: BaseModel) -> Iterator[tuple[str, str]]:
    match part:
        case ops.Apply(apply=str(key)) | Zone(inside=str(key)):
            yield "effects", key
        case ops.Spawn():
            yield "summons", part.spawn
        case Effect():
            yield from (("effects", key) for key in part.includes)
        case StatBlock():
            yield from (("features", key) for key in part.features)
            yield from (("spells", key) for key in part.spells)


def _located(value: object, path: str) -> Iterator[tuple[str, BaseModel]]:
    if isinstance(value, BaseModel):
        yield path, value
        value = value.__dict__
    if isinstance(value, dict | tuple):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if inner and type(inner) not in _PLAIN:
                yield from _located(inner, f"{path}{_WRITTEN.get(key, key)}.")


_PLAIN = frozenset({str, int, bool, float})
_WRITTEN: dict[object, str] = {"condition": "if", "otherwise": "else"}


def _references(part: BaseModel, catalogue: Catalogue) -> Iterator[Reference]:
    tables, words = catalogue.entries, _Words(catalogue)
    yield from _of_conditions(part, words)
    if isinstance(part, ops.Save):
        yield "against", "effect", part.against, tables["effects"]
    if isinstance(part, ops.Apply) and part.form:
        yield "form", "monster", [part.form], tables["monsters"]
    match part:
        case Modifier():
            yield "stat", "stat", part.stat, _stats(catalogue)
        case Effect():
            yield "includes", "effect", part.includes, tables["effects"]
        case Power():
            yield "cost", "pool", part.cost, words
            yield "clears", "word", filter(None, [part.clears]), words
            yield "usual", "choice", filter(None, [part.usual] * (not part.amount)), part.choices
            yield "areas", "choice", part.areas, part.choices
            yield "classes", "class", part.classes, tables["classes"]
        case ops.Choose():
            yield "choose", "choice", part.choose, words
        case ops.Apply(apply=str(effect)) | Zone(inside=str(effect)):
            yield (
                "inside" if isinstance(part, Zone) else "apply",
                "effect",
                [effect],
                tables["effects"],
            )
        case (
            ops.Remove(remove=word)
            | ops.Use(use=word)
            | ops.Resource(resource=word)
            | ops.Heal(pool=str(word))
        ):
            yield type(part).__name__.lower(), "id", [word], words
        case ops.Spawn():
            yield "spawn", "summon or monster", [part.spawn], _spawnable(catalogue)
        case ops.Check():
            yield "check", "skill or ability", part.check, {*SKILLS, *ABILITIES, "spellcasting"}
            yield "versus", "skill or ability", part.versus, {*SKILLS, *ABILITIES}
        case StatBlock():
            yield from _of_stat_block(part, catalogue)


def _of_conditions(part: BaseModel, words: Collection[str]) -> Iterator[Reference]:
    for field in ("when", "matters", "needs", "condition", "among", "advantage", "disadvantage"):
        if condition := vars(part).get(field):
            asked = [
                a.text.removeprefix("my-").removeprefix("chose-")
                for atoms in clauses(condition)
                for a in atoms
                if a.about != "comparison"
            ]
            yield _WRITTEN.get(field, field), "word", asked, words


def _of_stat_block(block: StatBlock, catalogue: Catalogue) -> Iterator[Reference]:
    tables = catalogue.entries
    kinds: list[tuple[str, str, Collection[str]]] = [
        (
            "resistances vulnerabilities immunities",
            "damage type or condition",
            _stats(catalogue),
        ),
        ("skills expertise", "skill", SKILLS),
        ("classes", "class", tables["classes"]),
        ("features", "feature", tables["features"]),
        ("spells", "spell", tables["spells"]),
        ("gear masteries", "item", tables["items"]),
    ]
    for fields, what, known in kinds:
        for field in fields.split():
            yield field, what, getattr(block, field), known


@per_catalogue
def _stats(catalogue: Catalogue) -> frozenset[str]:
    return STATS.union(catalogue.entries["effects"])


@per_catalogue
def _spawnable(catalogue: Catalogue) -> set[str]:
    return {*catalogue.entries["summons"], *catalogue.entries["monsters"]}


_FIXED = frozenset(
    {
        *TAGS,
        *STATES,
        *("again", "slots", "pact-slot", "mana", "endurance"),
        *(f"slot-{level}" for level in range(1, 10)),
        *(f"hit-d{size}" for size in (6, 8, 10, 12)),
    }
)


class _Words(Collection[str]):
    """Gathering them all looks at every entry, so it waits for a word that is not a fixed one."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def __contains__(self, word: object) -> bool:
        return word in _FIXED or word in _words(self._catalogue)

    def __iter__(self) -> Iterator[str]:
        return iter(_words(self._catalogue))

    def __len__(self) -> int:
        return len(_words(self._catalogue))


@per_catalogue
def _words(catalogue: Catalogue) -> frozenset[str]:
    """The fixed words, and every id and tag that the catalogue itself brings in."""
    words = {*_FIXED, *(key for table in catalogue.entries.values() for key in table)}
    words.update(f"immune-{key}" for key in (*catalogue.entries["effects"], *DAMAGE_TYPES))
    words.update(f"against-{key}" for key in catalogue.entries["effects"])
    for part in parts_of(dict(catalogue.entries)):
        fields = vars(part)
        for field in fields.keys() & {"powers", "pools", "traits", "tags", "choices", "counts_as"}:
            words.update(fields[field])
        if (own := fields.get("apply") or fields.get("inside")) and isinstance(own, Effect):
            words.add(slug(own.name))
    return frozenset(words)
