"""The built-in packs, and packs on the host's own disk."""

import threading
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from innkeep_rules.kernel import Catalogue, Registry, Rules
from innkeep_rules.registry import REGISTRY
from innkeep_rules.rulesets import DEFAULT

from .checking import faults_of
from .editions import narrowed
from .faults import ContentError
from .files import files_of
from .installed import PACKS, installed
from .layers import Layer
from .reading import read_pack
from .zips import UnreadablePack

BUILT_IN = tuple(PACKS / name for name in DEFAULT.packs)

_BASES: dict[tuple[str, Registry], Layer] = {}
_BUILDING = threading.Lock()


def built_in(ruleset: str = DEFAULT.id) -> Layer:
    """A ruleset's own packs. The first call for each is slow, and any thread may make it."""
    known, registry = installed()
    if (ruleset, registry) not in _BASES:
        with _BUILDING:
            rules = known[ruleset]
            own = registry.under(rules)
            layer = _stacked(rules.packs, REGISTRY if own.domains == REGISTRY.domains else own)
            packs = tuple(PACKS / name for name in rules.packs)
            if packs and packs[-1].is_dir():  # A file has no manifest.
                layer = narrowed(layer, packs)
            _BASES.setdefault((ruleset, registry), layer.as_base(rules, own))
    return _BASES[ruleset, registry]


@cache
def _stacked(packs: tuple[str, ...], registry: Registry) -> Layer:
    """Rulesets share the packs that they start with. A test checks their cross-references."""
    if not packs:
        return Layer.empty(registry)
    layer = laid(_stacked(packs[:-1], registry), [PACKS / packs[-1]])
    if layer.faults:
        raise ContentError(layer.faults)
    return layer


def built_in_rules(ruleset: str = DEFAULT.id) -> Rules:
    base = built_in(ruleset)
    return Rules(base.registry, base.catalogue)


def over_built_in(packs: Iterable[Path], ruleset: str = DEFAULT.id) -> Layer:
    """Raises ContentError with all that is wrong with them."""
    return _checked(built_in(ruleset), packs)


def load(packs: Iterable[Path], registry: Registry = REGISTRY) -> Catalogue:
    """The same with nothing beneath them, as for a system that is tried by itself."""
    return _checked(Layer.empty(registry), packs).catalogue


def _checked(base: Layer, packs: Iterable[Path]) -> Layer:
    layer = laid(base, packs)
    if faults := faults_of(layer):
        raise ContentError(faults)
    return layer


def laid(layer: Layer, packs: Iterable[Path]) -> Layer:
    for pack in packs:
        try:
            files = files_of(pack)
        except UnreadablePack as error:
            raise ContentError([f"{pack}: {error}"]) from error
        layer = layer.under(read_pack(str(pack), files, layer.registry.domains, layer.catalogue))
    return layer
