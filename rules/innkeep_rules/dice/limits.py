"""What keeps any one roll quick. docs/reference/dice.md states the same numbers."""

MAX_LENGTH = 200
MAX_NESTING = 20
MAX_DIGITS = 9
MAX_DICE = 1_000
MAX_REPEATS = 20
MAX_MODIFIERS = 6
MAX_FACES = 2_000
MAX_CHAIN = 100
MAX_RESULT = 10**15  # exact as a JSON number and as a SQLite integer
