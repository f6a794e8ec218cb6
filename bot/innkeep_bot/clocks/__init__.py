"""Real time: the heartbeat, the timers that it rings, and making up for time that was lost."""
