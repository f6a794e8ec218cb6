"""A game of the Generic ruleset as the five boxes of a form, and the ready-made ones."""

import re
import tomllib
from functools import cache
from typing import Self

from innkeep_rules.kernel import Model, Refused
from innkeep_rules.rulesets.generic import Game
from innkeep_rules.systems.generic import GAME, IN_PLAY, GameEntry

from .installed import PACKS
from .writing import toml_heading, toml_line, toml_lines

_LINE = re.compile(r"([^=:]+?) *[=:] *(.+)")


class GameForm(Model):
    attributes: str
    derived: str
    pools: str
    check: str
    initiative: str

    @classmethod
    def of(cls, game: Game) -> Self:
        boxes = {box: getattr(game, box) for box in cls.model_fields}
        lists = {box: _text(value) for box, value in boxes.items() if isinstance(value, dict)}
        return cls(**boxes | lists)

    def pack(self) -> bytes:
        lines = [toml_heading(GAME.name, IN_PLAY)]
        lines += toml_lines({"check": self.check.strip(), "initiative": self.initiative.strip()})
        for box in ("attributes", "derived", "pools"):
            lines += ["", f"[{GAME.name}.{IN_PLAY}.{box}]"]
            lines += [toml_line(*pair) for pair in _table(getattr(self, box)).items()]
        return "\n".join([*lines, ""]).encode()


@cache
def ready_games() -> dict[str, GameEntry]:
    files = sorted((PACKS / "generic").glob("*.toml"))
    tables = {file.stem: tomllib.loads(file.read_text("utf-8")) for file in files}
    return {key: GameEntry(**table[GAME.name][IN_PLAY]) for key, table in tables.items()}


def _text(table: dict[str, str]) -> str:
    return "\n".join(f"{name} = {value}" for name, value in table.items())


def _table(text: str) -> dict[str, str]:
    table: dict[str, str] = {}
    for line in filter(None, map(str.strip, text.splitlines())):
        if not (found := _LINE.fullmatch(" ".join(line.split()))):
            raise Refused(f"“{line[:60]}” needs a name, an = and a value, as in Might = 1 to 5.")
        if found[1] in table:
            raise Refused(f"{found[1][:60]} is there twice. Remove or rename one.")
        table[found[1]] = found[2]
    return table
