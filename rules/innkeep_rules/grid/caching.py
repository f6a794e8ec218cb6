"""A cache for one object's method."""

from collections.abc import Callable
from functools import lru_cache, partial
from types import MethodType
from typing import ParamSpec, TypeVar, cast
from weakref import proxy

P = ParamSpec("P")
T = TypeVar("T")


def cached(method: Callable[P, T], most: int | None) -> Callable[P, T]:
    """It holds its object weakly. Kept on that object, it would otherwise make a cycle."""
    assert isinstance(method, MethodType)
    return cast("Callable[P, T]", lru_cache(most)(partial(method.__func__, proxy(method.__self__))))
