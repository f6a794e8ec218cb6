"""Moving and aiming on a map, by taps."""

from .pads import feature, plan_move

__all__ = ["feature", "plan_move"]
