"""Choosing a server's ruleset, and keeping its commands to it."""

from .commands import keep_to_rulesets, usage_of
from .switching import WeighSwitch, feature, rules_menu

__all__ = ["WeighSwitch", "feature", "keep_to_rulesets", "rules_menu", "usage_of"]
