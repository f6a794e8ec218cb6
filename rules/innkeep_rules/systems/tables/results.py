"""Rolling on a table, and on the dice and tables inside its result."""

import re
from bisect import bisect_left

from innkeep_rules.dice import DiceError, Roll, parse
from innkeep_rules.kernel import Turn, fold

from .schema import BRACKETED, DEEPEST, MOST_ROLLS, TABLES, RollTable, keys_by_name

_DICE_TO_A_ROLL = 50
_BARE_DICE = (
    r"\b(?:[1-9]\d{0,2}[dD]|d)[1-9]\d{0,3}"
    r"(?: ?[-+−] ?\d{1,4}\b)?(?: ?[x×*] ?\d{1,4}(?:,\d{3})?)?\b"
)
_ROLLABLE = re.compile(f"{BRACKETED.pattern}|{_BARE_DICE}")


class Reading:
    """One result. Past a limit, what is left stays as it is written."""

    def __init__(self, turn: Turn) -> None:
        self.cut_short = False
        self._turn, self._rolls = turn, 0

    def of(self, table: RollTable, depth: int = 0) -> tuple[Roll, str]:
        roll = parse(table.notation).roll(self._turn.dice)
        row = table.rows[bisect_left(table.rows, roll.total, key=lambda row: row.high)]
        return roll, _ROLLABLE.sub(lambda found: self._rolled(found, depth + 1), row.text)

    def _rolled(self, found: re.Match[str], depth: int) -> str:
        catalogue = self._turn.catalogue
        key = found[1] and keys_by_name(catalogue).get(fold(found[1]))
        self._rolls += 1
        if self._rolls > MOST_ROLLS or (key and depth > DEEPEST):
            self.cut_short = True
            return found[0]
        if key:
            return self.of(catalogue[TABLES][key], depth)[1]
        try:
            dice = parse(found[1] or found[0].replace(",", "").replace("x", "*"))
            self._rolls += dice.count // _DICE_TO_A_ROLL
            total = dice.roll(self._turn.dice).total
        except DiceError:
            return found[0]
        return f"{total:,}" if found[1] else f"{total:,} ({found[0]})"
