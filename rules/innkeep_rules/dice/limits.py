"""What keeps any one roll quick."""

MAX_LENGTH = 200
"""Limit on dice: the length of a roll, with its label."""
MAX_NESTING = 20
"""Limit on dice: brackets and signs inside one another."""
MAX_DIGITS = 9
"""Limit on dice: digits in a number."""
MAX_DICE = 1_000
"""Limit on dice: dice in a roll, with its repeats."""
MAX_REPEATS = 20
"""Limit on dice: repeats."""
MAX_MODIFIERS = 6
"""Limit on dice: modifiers on one group of dice."""
MAX_FACES = 2_000
"""Limit on dice: dice in a roll, after rerolls and explosions."""
MAX_CHAIN = 100
"""Limit on dice: rerolls or explosions of one die."""
MAX_RESULT = 10**15  # exact as a JSON number and as a SQLite integer
"""Limit on dice: a product or quotient."""
