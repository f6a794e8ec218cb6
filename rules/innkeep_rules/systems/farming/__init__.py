"""Plots, crops and animals."""

from .herding import Tend, Tended
from .schema import CROPS, system
from .viewing import Beast, FarmOffered, FarmShown, Planting
from .work import PlotWorked, WorkPlot

__all__ = [
    "CROPS",
    "Beast",
    "FarmOffered",
    "FarmShown",
    "Planting",
    "PlotWorked",
    "Tend",
    "Tended",
    "WorkPlot",
    "system",
]
