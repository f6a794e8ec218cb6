"""What cards share: escaping, limits and buttons."""
