"""One D20 Test, with every term and every source of advantage (SRD p6-8)."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Literal, NamedTuple

from innkeep_rules.dice import parse
from innkeep_rules.kernel import Turn, Value
from innkeep_rules.rulesets import d20
from innkeep_rules.rulesets.d20 import ABILITIES, Ability, Mode
from innkeep_rules.systems import stats
from innkeep_rules.systems.stats import Breakdown, Context
from innkeep_rules.vocabulary import SKILLS

Term = tuple[str, int]

_AMOUNT = itemgetter(1)
_OF_A_TEST = frozenset({*ABILITIES, *SKILLS, "attack", "save", "check", "death", "initiative"})


class Kind(NamedTuple):
    """What is tested."""

    test: Literal["attack", "save", "check"]
    ability: Ability | None = None
    subject: str = ""
    """A skill, `initiative` or `death`."""

    @classmethod
    def check(cls, what: str) -> "Kind":
        if what in SKILLS:
            return cls("check", SKILLS[what], what)
        return cls("check", next(ability for ability in ABILITIES if ability == what))

    def stats(self) -> tuple[str, ...]:
        subject = "death_save" if self.subject == "death" else self.subject
        return "d20", self.test, f"{self.ability}_{self.test}", subject

    def within(self, context: Context, more: tuple[str, ...] = ()) -> Context:
        """A context whose words describe this test, and not one that led to it."""
        return context.but(tags=(context.tags - _OF_A_TEST).union(filter(None, self + more)))


class D20Roll(Value):
    faces: tuple[int, ...]
    die: int
    total: int
    terms: tuple[Term, ...] = ()
    advantage: tuple[str, ...] = ()
    disadvantage: tuple[str, ...] = ()

    @property
    def mode(self) -> Mode:
        return _mode(self.advantage, self.disadvantage)

    def plus(self, source: str, amount: int) -> "D20Roll":
        return self.but(terms=(*self.terms, (source, amount)), total=self.total + amount)

    def lifted(self, source: str, floor: int) -> "D20Roll":
        """With a term that brings a low die up to `floor`, in place of any from before a reroll."""
        label = f"{source} (a die of {floor})"
        terms = tuple(term for term in self.terms if term[0] != label)
        plain = self.but(terms=terms, total=self.die + sum(amount for _, amount in terms))
        return plain.plus(label, floor - self.die) if self.die < floor else plain

    def rerolled(self, face: int) -> "D20Roll":
        """With its lowest die replaced."""
        faces = (face, *sorted(self.faces)[1:])
        die = d20.counted(faces, self.mode)
        return self.but(faces=faces, die=die, total=self.total - self.die + die)


def roll_d20(
    turn: Turn,
    creature: str,
    kind: Kind,
    modifiers: Breakdown,
    *,
    advantage: Iterable[str] = (),
    disadvantage: Iterable[str] = (),
    proficient: bool | None = None,
    flat: int | None = None,
) -> D20Roll:
    """`flat` is a stat block's bonus, which stands for both ability and proficiency."""
    known = stats.profile(turn, creature)
    ahead = (*modifiers.sources("advantage"), *advantage)
    behind = (*modifiers.sources("disadvantage"), *disadvantage)
    ability = ABILITIES[kind.ability] if kind.ability and flat is None else None
    times = training(known, kind) if proficient is None else int(proficient and flat is None)
    score = known.value(ability) if ability else 10
    check = d20.Check(score, times > 0, known.value("pb"), _mode(ahead, behind))
    faces, die, modifier, proficiency, _ = turn.catalogue.ruleset.resolve_check(check, turn.dice)
    terms = [(ability.title(), modifier)] if ability else []
    if times:
        terms += [("Proficiency", proficiency), ("Expertise", proficiency)][:times]
    if flat is not None:
        terms.append(("Stat block", flat))
    for source, operation, amount in modifiers.changes:
        if operation == "bonus":
            terms.append((source, int(amount)))
        elif operation == "dice":
            terms.append((f"{source} ({amount})", parse(str(amount)).roll(turn.dice).total))
    return D20Roll(
        faces=faces,
        die=die,
        total=die + sum(map(_AMOUNT, terms)),
        terms=tuple(terms),
        advantage=ahead,
        disadvantage=behind,
    )


def bonus_of(turn: Turn, creature: str, kind: Kind) -> int:
    """The fixed part of a save or check, as a sheet shows it."""
    known = stats.profile(turn, creature)
    context = situation(turn, creature, kind, Context(actor=creature))
    modifiers = stats.read(turn, creature, kind.stats(), context)
    ability = known.value(kind.ability) if kind.ability else 0
    return ability + training(known, kind) * known.value("pb") + modifiers.value


def best_of(turn: Turn, creature: str, kinds: list[Kind]) -> Kind:
    return kinds[0] if len(kinds) == 1 else max(kinds, key=lambda k: bonus_of(turn, creature, k))


def situation(
    turn: Turn, creature: str, kind: Kind, context: Context, about: tuple[str, ...] = ()
) -> Context:
    """The context of a save or check, which also says whether the creature is `proficient`."""
    trained = training(stats.profile(turn, creature), kind)
    return kind.within(context, (*about, "proficient") if trained else about)


def training(known: stats.Profile, kind: Kind) -> int:
    """How many times the proficiency bonus is added."""
    if kind.test == "save":
        return kind.ability in known.block.saves
    return 2 if kind.subject in known.block.expertise else kind.subject in known.block.skills


def _mode(advantage: tuple[str, ...], disadvantage: tuple[str, ...]) -> Mode:
    if bool(advantage) == bool(disadvantage):
        return "normal"
    return "advantage" if advantage else "disadvantage"
