"""NumPy and Shapely, loaded at first use: 13 MiB that a host with no maps does not need."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["are_loaded", "np", "shapely"]


def are_loaded() -> bool:
    """Loading them takes about 70 ms."""
    return "shapely" in sys.modules


class _Deferred:
    """`importlib.util.LazyLoader` is not safe in threads before Python 3.12."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> object:
        setattr(self, name, value := getattr(import_module(self._module), name))
        return value


if TYPE_CHECKING:
    import numpy as np
    import shapely
else:
    np, shapely = _Deferred("numpy"), _Deferred("shapely")
