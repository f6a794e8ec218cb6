"""The one error of the dice language."""


class DiceError(ValueError):
    """Dice that cannot be read or rolled. The message is plain text, written for a player."""


def quoted(text: str) -> str:
    """Enough of what was typed for a player to find the place."""
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= 24 else f'"{text[:23]}…"'
