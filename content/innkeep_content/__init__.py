"""Content files in, a validated catalogue out."""

from .checking import faults_brought, faults_of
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
    "faults_brought",
    "faults_of",
    "load",
    "over_built_in",
    "ruleset_named",
    "rulesets",
]
