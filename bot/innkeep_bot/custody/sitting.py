"""The rules at work on a save that no running game has open."""

import sqlite3

from innkeep_bot.chance import fair_die
from innkeep_bot.store import saves
from innkeep_bot.store.writes import Batch
from innkeep_rules.dice import Tape
from innkeep_rules.kernel import (
    SERVER,
    Caller,
    Intent,
    Missing,
    Outcome,
    Request,
    Row,
    Rules,
    State,
    decide,
)

NOWHERE = "nowhere"
"""A scene with no channel."""


class Sitting:
    """Time stands still in it. Its writes belong to whatever transaction the caller has begun."""

    def __init__(self, save: sqlite3.Connection, rules: Rules, wall: int) -> None:
        self._save = save
        self._rules = rules
        self._wall = wall
        self.state = State(rules.registry.records, *saves.latest_entry(save))
        self._load([SERVER])

    def decide(self, request: Request) -> Outcome:
        tape = Tape(fair_die)
        while True:
            try:
                return decide(self.state, request, self._rules, tape.rewound(), self._wall)
            except Missing as missing:
                self._load([missing.key])

    def play(self, intent: Intent, scene: str = NOWHERE, *, by: int = 0) -> Outcome:
        outcome = self.decide(Request(intent, Caller(by, manages_server=True), scene))
        if outcome.entry:
            (batch := Batch()).add_decision(self.state, outcome, None)
            self._save.execute(batch.statement, batch.values)
            outcome.apply(self.state)
        return outcome

    def _load(self, keys: list[str]) -> None:
        for key in keys:
            if key not in self.state.records:
                found = self._save.execute("SELECT * FROM records WHERE key = ?", [key])
                keys += self.state.load([key], [Row(*row) for row in found])
