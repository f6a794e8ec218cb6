"""A map's picture and its text, made from one viewer's `MapView` and nothing else."""

from .chart import chart
from .easel import Painting, paint
from .prose import in_brief, in_full
from .scene import Scene

__all__ = ["Painting", "Scene", "chart", "in_brief", "in_full", "paint"]
