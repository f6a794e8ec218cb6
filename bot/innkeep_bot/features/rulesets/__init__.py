"""Choosing a server's ruleset, and keeping its commands to it."""

from .switching import WeighSwitch, feature, rules_menu

__all__ = ["WeighSwitch", "feature", "rules_menu"]
