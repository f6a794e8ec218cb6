"""The built-in packs, and packs on the host's own disk."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from innkeep_rules.kernel import Catalogue, Registry, Rules
from innkeep_rules.registry import REGISTRY

from .faults import ContentError
from .files import UnreadablePack, files_of
from .layers import Layer
from .reading import read_pack

PACKS = Path(__file__).parent / "packs"
BUILT_IN = (PACKS / "srd-2024", PACKS / "starter")


@cache
def built_in() -> Layer:
    """Their cross-references are checked by a test, and not at every start."""
    layer = laid(Layer.empty(REGISTRY), BUILT_IN)
    if faults := [fault for each in layer.down_to(None) for fault in each.faults]:
        raise ContentError(faults)
    return layer


@cache
def built_in_rules() -> Rules:
    return Rules(REGISTRY, built_in().catalogue)


def over_built_in(packs: Iterable[Path]) -> Layer:
    """Raises ContentError with all that is wrong with them."""
    return _checked(built_in(), packs)


def load(packs: Iterable[Path], registry: Registry = REGISTRY, *, proven: bool = True) -> Catalogue:
    """A later pack's entry takes the place of an earlier one's with the same id.

    While the built-in packs are taken as `proven`, they are not read and checked again.
    """
    packs = tuple(packs)
    if proven and registry is REGISTRY and packs[: len(BUILT_IN)] == BUILT_IN:
        return over_built_in(packs[len(BUILT_IN) :]).catalogue
    return _checked(Layer.empty(registry), packs).catalogue


def _checked(base: Layer, packs: Iterable[Path]) -> Layer:
    layer = laid(base, packs)
    if faults := layer.faults_over(base):
        raise ContentError(faults)
    return layer


def laid(layer: Layer, packs: Iterable[Path]) -> Layer:
    for pack in packs:
        try:
            files = files_of(pack)
        except UnreadablePack as error:
            raise ContentError([f"{pack}: {error}"]) from error
        layer = layer.under(read_pack(str(pack), files, layer.registry.domains))
    return layer
