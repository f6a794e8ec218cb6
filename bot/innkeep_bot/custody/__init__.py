"""A server's save as it changes hands: packed, vetted, exported, and with members erased."""
