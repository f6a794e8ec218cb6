"""Content files in, a validated catalogue out."""

from .loading import ContentError, built_in_rules, load

__all__ = ["ContentError", "built_in_rules", "load"]
