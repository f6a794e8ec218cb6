"""The `innkeep` command."""
