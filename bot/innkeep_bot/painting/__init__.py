"""A map's picture and its text, made from one viewer's `MapView` and nothing else.

`easel.paint` is left out, so that a process that draws no map need not load Pillow.
"""

from .chart import chart
from .prose import in_brief, in_full
from .scene import Scene

__all__ = ["Scene", "chart", "in_brief", "in_full"]
