"""A pack that lies over another edition, and keeps of it only what its manifest names."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from innkeep_rules.kernel import Model

from .layers import Layer
from .reading import Pack, Place


class Manifest(Model):
    files: tuple[str, ...]
    """Whole packs, or `pack/file`."""
    without: dict[str, tuple[str, ...]]
    same: dict[str, tuple[str, ...]]
    """These two are ids by domain."""
    stand_ins: dict[str, str]
    """Monsters to name in place of those that are dropped."""


def narrowed(layer: Layer, packs: tuple[Path, ...]) -> Layer:
    """`packs` are those of its layers. The last has a manifest beside it, or nothing is dropped."""
    if not (packs and (path := packs[-1].with_suffix(".toml")).exists()):
        return layer
    manifest = Manifest.model_validate(tomllib.loads(path.read_text("utf-8")))
    inherited = {
        place: file
        for pack, each in zip(packs, layer.packs, strict=True)
        for place, file in each.files.items()
        if pack.name in manifest.files or f"{pack.name}/{file}" in manifest.files
    }
    kept = {*inherited, *_places(manifest.same), *layer.packs[-1].files} - {
        *_places(manifest.without)
    }

    recast = Pack()
    for (domain, key), file in inherited.items():
        written = layer.tables[domain][key]
        if (rewritten := _recast(written, manifest.stand_ins)) != written:
            recast.add(domain, key, rewritten, file)
    return layer.as_base(layer.catalogue.ruleset, layer.registry, kept).under(recast)


def _places(ids: dict[str, tuple[str, ...]]) -> Iterator[Place]:
    return ((domain, key) for domain, keys in ids.items() for key in keys)


def _recast(value: Any, stand_ins: dict[str, str], field: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _recast(inner, stand_ins, key) for key, inner in value.items()}
    if isinstance(value, list):
        return [_recast(each, stand_ins, field) for each in value]
    return stand_ins.get(value, value) if field == "monster" else value
