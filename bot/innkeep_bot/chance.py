"""Real dice, from the operating system's randomness, so that past rolls foretell nothing."""

import os
from collections.abc import Iterator
from itertools import chain


def _block() -> memoryview:
    return memoryview(os.urandom(4096)).cast("Q")


# One system call serves 512 dice. A generator would do too, but two threads cannot share one.
_words: Iterator[int] = chain.from_iterable(iter(_block, None))


def fair_die(sides: int) -> int:
    """A face from 1 to `sides`. No face is favoured by more than `sides` parts in 2**64."""
    return next(_words) % sides + 1
