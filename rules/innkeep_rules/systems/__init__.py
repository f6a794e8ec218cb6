"""The features of the game, each in its own package."""
