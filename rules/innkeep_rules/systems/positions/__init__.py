"""Where creatures stand when there is no map: engaged at 5 feet, or apart at 30."""

from .engagement import (
    APART,
    NEAR,
    Moved,
    Position,
    distance,
    engage,
    near_enemies,
    part,
    system,
    withdraw,
)

__all__ = [
    "APART",
    "NEAR",
    "Moved",
    "Position",
    "distance",
    "engage",
    "near_enemies",
    "part",
    "system",
    "withdraw",
]
