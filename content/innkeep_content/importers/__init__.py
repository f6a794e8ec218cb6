"""Outside formats in, the data of our own entries out."""
