"""Content files in, a validated catalogue out."""
