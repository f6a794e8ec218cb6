"""Plots, crops and animals."""

from .herding import Tend, Tended
from .schema import CROPS, system
from .viewing import Beast, Bed, FarmOffered, FarmShown, Planting
from .work import PlotWorked, WorkPlot

__all__ = [
    "CROPS",
    "Beast",
    "Bed",
    "FarmOffered",
    "FarmShown",
    "Planting",
    "PlotWorked",
    "Tend",
    "Tended",
    "WorkPlot",
    "system",
]
