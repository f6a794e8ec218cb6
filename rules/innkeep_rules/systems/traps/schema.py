"""A trigger as a GM writes it, with where it lies and whom it affects."""

import re
from collections.abc import Iterator
from typing import Literal, Self

from pydantic import Field, model_validator

from innkeep_rules.grid import read_square
from innkeep_rules.kernel import Catalogue, Domain, System
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems.effects import EFFECTS
from innkeep_rules.vocabulary import (
    Entry,
    Op,
    Trigger,
    faults_in,
    fill_braces,
    ops,
    parts_of,
    read_span,
)
from innkeep_rules.vocabulary.formulas import any_value

system = System(__package__, module="Triggers", serves=is_dnd)

MOST_TRAPS = 50
"""Limit on triggers: triggers in a channel."""
MOST_WRITTEN = 8000
"""Limit on triggers: the length of one trigger with its chain, as it is stored."""
MOMENTS = (
    "enter", "leave", "step", "damaged", "turn_start", "turn_end", "death", "rest", "interaction",
    "chain",
)  # fmt: skip

Affects = Literal["everyone", "party", "enemies"]


class Trap(Trigger, Entry):
    """A trigger that belongs to a place: a trap, a hazard, a lever or an alarm."""

    squares: str = Field(default="", max_length=200)
    """Where it is, as in `B2, D4:F6`. With none it covers the scene."""
    room: bool = False
    """Whether its squares are entered and left as one, and not each by itself."""
    hidden: bool = True
    """Whether it is kept from the players until it is noticed or fires."""
    affects: Affects = "everyone"
    """Who can set it off."""

    @property
    def trigger(self) -> Trigger:
        return Trigger.model_construct(**{key: vars(self)[key] for key in Trigger.model_fields})

    @model_validator(mode="after")
    def _suits_a_scene(self) -> Self:
        if other := set(self.on).difference(MOMENTS):
            raise ValueError(f"A scene has no {min(other)}; use {', '.join(MOMENTS)}")
        if len(self.model_dump_json(exclude_defaults=True)) > MOST_WRITTEN:
            raise ValueError(f"A trigger and its chain hold at most {MOST_WRITTEN:,} characters")
        return self


def steps_of(trap: Trap) -> Iterator[tuple[Op, bool]]:
    """Its ops at any depth short of an effect's own, each with whether it is a whole reaction."""
    for link in trap.links:
        effects = (op.apply for op in parts_of(link.ops) if isinstance(op, ops.Apply))
        borne = {id(part) for effect in effects for part in parts_of(effect)}
        for part in parts_of(link.ops):
            if isinstance(part, ops.Step) and id(part) not in borne:
                yield part, any(part is op for op in link.reactions)  # type: ignore[misc]


def squares_named(trap: Trap) -> Iterator[tuple[str, str]]:
    """Each field of a reaction that names squares, and what it says."""
    for op, _ in steps_of(trap):
        if isinstance(op, ops.Reveal):
            yield "reveal", op.reveal
        elif isinstance(op, ops.Move | ops.Spawn) and op.square:
            yield "square", op.square


def faults_of(trap: Trap, catalogue: Catalogue) -> Iterator[str]:
    yield from faults_in(trap, catalogue)
    for field, text in (("squares", trap.squares or "A1"), *squares_named(trap)):
        corners = [text] if field == "square" else re.findall(r"[^\s,:-]+", text)
        if not (corners and all(map(read_square, corners))):
            like = "a square, like B2" if field == "square" else "squares, like B2 or B2:C4"
            yield f"{field}: “{text}” is not {like}"
    for op, is_whole in steps_of(trap):
        match op:
            case ops.Save(dc="dc") | ops.Check(dc="dc"):
                yield "dc: a trigger has no DC of its own, so each save and check needs one"
            case ops.Attack() if op.bonus is None or not is_whole:
                yield "attack: it needs a bonus, and cannot be inside another op"
            case ops.Apply() if _repeats_without_end(op, catalogue):
                yield "apply: that effect repeats, so it needs a duration in time, such as 30s"
            case ops.Spawn() if op.spawn in catalogue.entries["summons"]:
                yield f"spawn: “{op.spawn}” is a spell's summon, and a trigger needs a monster"


def _repeats_without_end(op: ops.Apply, catalogue: Catalogue) -> bool:
    effect = catalogue[EFFECTS].get(op.apply) if isinstance(op.apply, str) else op.apply
    if not (effect and any("tick" in trigger.on for trigger in effect.triggers)):
        return False
    return not read_span(fill_braces(op.duration or effect.duration or "", any_value)).seconds


TRIGGERS = system.reads(Domain("triggers", Trap, faults_of))
