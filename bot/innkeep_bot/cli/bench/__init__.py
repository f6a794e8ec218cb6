"""The benchmark behind `innkeep bench`."""
