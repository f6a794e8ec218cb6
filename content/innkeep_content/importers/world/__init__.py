"""The world written one thing to a file, in plain fields, turned into the one vocabulary."""
