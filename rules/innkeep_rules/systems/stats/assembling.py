"""Putting a creature's profile together, and doing as little of that as its changes allow."""

from weakref import WeakValueDictionary

from innkeep_rules.kernel import SERVER, Turn, mind_the_time, steady
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.systems.creatures import Build
from innkeep_rules.vocabulary import StatBlock

from .profile import Profile
from .shapes import reshaped
from .state import ACQUIRED, INNATE
from .traits import Rank, Trait

RECENT = 8
"""Effects such as Sapped come and go every round, so the last few profiles are worth keeping."""

Recent = list[tuple[list[Trait], Profile]]
"""Profiles with the acquired traits that they were made of, newest first."""


class _Kind:
    """What the copies of a monster share: their block's traits, and their profiles while alike."""

    def __init__(self, turn: Turn, block: StatBlock) -> None:
        self.block = block
        sources = turn.registry[INNATE].values()
        self.innate = [trait for source in sources for trait in source(turn.catalogue, block)]
        self.recent: Recent = []


class _Parts:
    """What one build's profiles are made of. Records are immutable, so identity tells staleness."""

    def __init__(self, turn: Turn, build: Build) -> None:
        self.build = build
        self.kind = _kind_of(turn, build.block)
        self.acquired: dict[type, tuple[object, list[Trait]]] = {}
        self.recent: Recent = []


@steady
def profile(turn: Turn, creature: str) -> Profile:
    slices = turn.slices(creature)
    parts: _Parts | None = slices.kept.get(_Parts)
    if parts is None or parts.build is not slices[Build]:
        mind_the_time()  # A crowd that has just been loaded.
        parts = slices.kept[_Parts] = _Parts(turn, slices[Build])

    acquired: list[Trait] = []
    for kind, source in turn.registry[ACQUIRED].items():
        if kind not in parts.acquired or parts.acquired[kind][0] is not slices[kind]:
            parts.acquired[kind] = slices[kind], list(source(turn, creature, parts.build.block))
        acquired += parts.acquired[kind][1]

    known = _made_of(acquired, parts.recent)
    if known is None:
        known = _made_of(acquired, parts.kind.recent) or _assemble(turn, parts, acquired)
        parts.recent = [(acquired, known), *parts.recent[: RECENT - 1]]
    return known


def _made_of(acquired: list[Trait], recent: Recent) -> Profile | None:
    for traits, known in recent:
        if traits == acquired:
            return known
    return None


def _assemble(turn: Turn, parts: _Parts, acquired: list[Trait]) -> Profile:
    kind, traits = parts.kind, acquired
    shape = next((trait for trait in reversed(acquired) if trait.form), None)
    if shape and shape.form:
        keeps_mind = shape.effect.shape == "body"
        kind = _Kind(turn, reshaped(turn.catalogue, kind.block, shape.form, keeps_mind=keeps_mind))
        traits = [trait for trait in acquired if trait.rank != Rank.EQUIPMENT]
    bases = edition(turn.catalogue.ruleset).derive(kind.block)
    known = Profile(kind.block, bases, kind.innate + traits)
    if parts.recent:
        known.learn_from(parts.recent[0][1])
    parts.kind.recent = [(acquired, known), *parts.kind.recent[: RECENT - 1]]
    return known


def _kind_of(turn: Turn, block: StatBlock) -> _Kind:
    """Copies that arrive or are loaded together have one block between them."""
    kept = turn.slices(SERVER).kept
    if _Kind not in kept:
        kept[_Kind] = WeakValueDictionary()
    kinds: WeakValueDictionary[int, _Kind] = kept[_Kind]
    if (kind := kinds.get(id(block))) is None:
        kind = kinds[id(block)] = _Kind(turn, block)
    return kind
