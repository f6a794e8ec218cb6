"""Content files in, a validated catalogue out."""

from .faults import ContentError
from .installed import ruleset_named, rulesets
from .layers import Changes, Layer
from .loading import built_in, built_in_rules, load, over_built_in

__all__ = [
    "Changes",
    "ContentError",
    "Layer",
    "built_in",
    "built_in_rules",
    "load",
    "over_built_in",
    "ruleset_named",
    "rulesets",
]
