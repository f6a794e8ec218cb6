"""Real time: the timers that ring by it, and making up for time that was lost."""
