"""The five nouns that all content is written in: Power, Op, Effect, Modifier and Trigger."""

from . import ops
from .areas import Light, Shape, Zone, read_area
from .automation import LABELS, Label, automation, has_mechanics, notes_in
from .conditions import clauses
from .deferring import Deferred
from .durations import ROUND, TICK, Span, read_seconds, read_span
from .entries import Entry
from .formulas import (
    Formula,
    Number,
    Scope,
    averaging,
    expression,
    fill_braces,
    filled,
    names_in,
    number,
)
from .modifiers import Modifier
from .nouns import Effect, Forms, Pool, Power, Requirement
from .ops import Op
from .parts import borrowed_by, parts_of
from .references import AUDITS, faults_in, unknown
from .stat_block import DEFERRED, StatBlock
from .terms import (
    DAMAGE_TYPES,
    NOTHING,
    SIZES,
    SKILLS,
    STATS,
    DamageType,
    Id,
    Moment,
    Order,
    Some,
    Table,
    title,
)
from .triggers import Trigger
from .words import coined_by

__all__ = [
    "AUDITS",
    "DAMAGE_TYPES",
    "DEFERRED",
    "LABELS",
    "NOTHING",
    "ROUND",
    "SIZES",
    "SKILLS",
    "STATS",
    "TICK",
    "DamageType",
    "Deferred",
    "Effect",
    "Entry",
    "Forms",
    "Formula",
    "Id",
    "Label",
    "Light",
    "Modifier",
    "Moment",
    "Number",
    "Op",
    "Order",
    "Pool",
    "Power",
    "Requirement",
    "Scope",
    "Shape",
    "Some",
    "Span",
    "StatBlock",
    "Table",
    "Trigger",
    "Zone",
    "automation",
    "averaging",
    "borrowed_by",
    "clauses",
    "coined_by",
    "expression",
    "faults_in",
    "fill_braces",
    "filled",
    "has_mechanics",
    "names_in",
    "notes_in",
    "number",
    "ops",
    "parts_of",
    "read_area",
    "read_seconds",
    "read_span",
    "title",
    "unknown",
]
