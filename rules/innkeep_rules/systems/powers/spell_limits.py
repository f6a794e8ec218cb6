"""How many spells fit in one turn (SRD 5.2.1 p105, SRD 5.1 p101)."""

from innkeep_rules.kernel import Turn
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.systems import turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.vocabulary import Power

_BONUS_RULE = "{} can cast only a cantrip that takes an action in a turn with a Bonus Action spell."
_CLASHES = {
    "slot": (("slot",), "{} has spent a spell slot this turn. Cast a cantrip instead."),
    "bonus spell": (("bonus spell", "spell"), _BONUS_RULE),
    "spell": (("bonus spell",), _BONUS_RULE),
}
"""For each kind of casting, the kinds that it cannot follow."""


def objection(turn: Turn, caster: str, spell: Power, slot: str | None) -> str | None:
    if kind := _kind(turn, spell, slot):
        earlier, rule = _CLASHES[kind]
        if any(turns.marked(turn, f"{each} {caster}") for each in earlier):
            return rule.format(turn.get(Creature, caster).name)
    return None


def count(turn: Turn, caster: str, spell: Power, slot: str | None, *, undo: bool = False) -> None:
    if kind := _kind(turn, spell, slot):
        turns.mark(turn, f"{kind} {caster}", undo=undo)


def _kind(turn: Turn, spell: Power, slot: str | None) -> str | None:
    """None for a casting that is free of the limit."""
    if edition(turn.catalogue.ruleset).spell_limit == "one slot":
        return "slot" if slot else None
    if spell.activation == "bonus":
        return "bonus spell"
    return None if (spell.level, spell.activation) == (0, "action") else "spell"
