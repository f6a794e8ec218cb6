"""Checking that the words in an entry mean something, so that a typo is never a silent no-op."""

from collections.abc import Callable, Collection, Iterable, Iterator

from pydantic import BaseModel

from innkeep_rules.kernel import Catalogue, Socket, per_catalogue, suggest
from innkeep_rules.rulesets.d20 import ABILITIES

from . import ops
from .areas import Zone
from .conditions import clauses
from .modifiers import Modifier
from .nouns import Effect, Power
from .parts import WRITTEN, located
from .stat_block import StatBlock
from .terms import SKILLS, STATS
from .words import Words

Reference = tuple[str, str, Iterable[str], Collection[str]]
"""A field, what its words should name, those words, and the ones that exist."""


AUDITS = Socket[str, Callable[[Catalogue], Iterator[tuple[str, str, str]]]]()
"""Each finds faults that lie between entries, as a domain, an id and `field: fault`."""


def faults_in(entry: BaseModel, catalogue: Catalogue) -> Iterator[str]:
    usable = Words(catalogue, entry)
    for path, part in located(entry, ""):
        for field, what, words, known in _references(part, catalogue, usable):
            if words:
                yield from unknown(path + field, what, words, known)


def unknown(
    field: str,
    what: str,
    words: Iterable[str],
    known: Collection[str],
    spelt: Callable[[str], str] = str,
) -> Iterator[str]:
    """A fault for each word that is not among those known."""
    for word in words:
        if word not in known:
            hints = (f"did you mean {spelt(each)}?" for each in suggest(word, known, 1))
            hint = next(hints, "name one that exists, or remove it")
            yield f"{field}: there is no {what} “{spelt(word)}”; {hint}"


def _references(part: BaseModel, catalogue: Catalogue, words: Words) -> Iterator[Reference]:
    tables = catalogue.entries
    yield from _of_conditions(part, words)
    match part:
        case Modifier():
            yield "stat", "stat", part.stat, _stats(catalogue)
        case Effect():
            yield "includes", "effect", part.includes, tables["effects"]
        case Power():
            yield "cost", "pool", part.cost, words
            yield "clears", "word", filter(None, [part.clears]), words
            if part.usual and not part.amount:  # With an amount, the choice is a number.
                yield "usual", "choice", [part.usual], part.choices
            yield "areas", "choice", part.areas, part.choices
            yield "classes", "class", part.classes, tables["classes"]
        case Zone(inside=str(effect)):
            yield "inside", "effect", [effect], tables["effects"]
        case ops.Step():
            yield from _of_op(part, catalogue, words)
        case StatBlock():
            yield from _of_stat_block(part, catalogue)


def _of_op(op: ops.Step, catalogue: Catalogue, words: Collection[str]) -> Iterator[Reference]:
    tables = catalogue.entries
    match op:
        case ops.Save():
            yield "against", "effect", op.against, tables["effects"]
        case ops.Choose():
            yield "choose", "choice", op.choose, words
        case ops.Apply():
            if op.form:
                yield "form", "monster", [op.form], tables["monsters"]
            if isinstance(op.apply, str):
                yield "apply", "effect", [op.apply], tables["effects"]
        case ops.Heal(pool=str(word)):
            yield "pool", "pool", [word], words
        case ops.Remove(remove=word) | ops.Use(use=word) | ops.Resource(resource=word):
            yield type(op).__name__.lower(), "id", [word], words
        case ops.Spawn():
            yield "spawn", "summon or monster", [op.spawn], _spawnable(catalogue)
        case ops.Check():
            yield "check", "skill or ability", op.check, {*SKILLS, *ABILITIES, "spellcasting"}
            yield "versus", "skill or ability", op.versus, {*SKILLS, *ABILITIES}


def _of_conditions(part: BaseModel, words: Collection[str]) -> Iterator[Reference]:
    for field in ("when", "matters", "needs", "condition", "among", "advantage", "disadvantage"):
        if condition := vars(part).get(field):
            asked = [
                a.text.removeprefix("my-").removeprefix("chose-")
                for atoms in clauses(condition)
                for a in atoms
                if a.about != "comparison"
            ]
            yield WRITTEN.get(field, field), "word", asked, words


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
