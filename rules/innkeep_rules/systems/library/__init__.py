"""A server's own content packs."""

from .shelving import ChangePacks, Library, Pack, Packs, PacksChanged, system

__all__ = ["ChangePacks", "Library", "Pack", "Packs", "PacksChanged", "system"]
