"""What a host's process adds to the game: settings, shards, health, logs and upkeep."""
