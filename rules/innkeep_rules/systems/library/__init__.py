"""A server's own content packs."""

from innkeep_rules.kernel import System

system = System(__package__)
