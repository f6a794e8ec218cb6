"""How /help sorts the commands. One that is in no topic is listed under `OTHERS`."""

TOPICS = {
    "Your character": ("play", "char", "sheet", "bag", "rest", "ledger"),
    "In a fight": ("attack", "cast", "use", "move", "interact", "map", "fight", "undo", "away"),
    "Dice and rules": ("roll", "odds", "lookup", "table"),
    "The story": ("adventure", "recap", "journal", "whisper", "inbox"),
    "Between games": ("explore", "guild", "shop", "craft", "farm", "world"),
    "Running a game": ("fight", "gm", "paste", "atlas", "trigger", "content", "setup"),
}
OTHERS = "Everything else"

FROM_AVRAE = "Coming from Avrae"
AVRAES = {
    "!import": "char import",
    "!sheet": "sheet",
    "!roll, !check, !save": "roll",
    "!attack": "attack",
    "!cast": "cast",
    "!action": "use",
    "!game longrest": "rest",
    "!init begin": "fight start",
    "!init madd": "fight add",
    "!init join": "fight join",
    "!init next": "fight next",
    "!init list": "fight order",
    "!init end": "fight end",
    "!init hp": "gm damage",
    "!init effect": "gm effect",
    "!spell, !monster": "lookup",
}
"""Avrae's commands, and ours for the same job."""
