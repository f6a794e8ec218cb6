"""Images that are costly to make and likely to be wanted again."""

import threading
from collections.abc import Callable, Hashable

from cachetools import LRUCache
from PIL import Image

MIB = 2**20
OVERHEAD = 2048


class Kept:
    """The most recently used, up to a number of bytes. Whoever draws on one copies it first."""

    def __init__(self, most_bytes: int) -> None:
        self._images: LRUCache[Hashable, Image.Image] = LRUCache(most_bytes, _bytes_in)
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Image.Image | None:
        with self._lock:
            return self._images.get(key)

    def made(self, key: Hashable, make: Callable[[], Image.Image]) -> Image.Image:
        image = self.get(key)
        if image is None:
            image = make()
            if _bytes_in(image) <= self._images.maxsize / 4:  # Or it would push out all the rest.
                with self._lock:
                    self._images[key] = image
        return image


def _bytes_in(image: Image.Image) -> int:
    return OVERHEAD + image.width * image.height * (1 if image.mode in ("1", "P") else 4)


BACKGROUNDS = Kept(32 * MIB)
SPRITES = Kept(8 * MIB)
