"""A whole system in one file, kept out of the live registry. See docs/contributing.md."""
