"""Armor Class: the best of the actor's formulas that suit what it wears."""

from collections.abc import Iterator
from typing import Any

from innkeep_rules.rulesets.d20 import ABILITIES

from .facts import Facts
from .schema import Actor, Item

ARMOR = ("light", "medium", "heavy")

_WORN = "@attributes.ac.armor + @attributes.ac.dex"
_BARE = {"formula": "13 + @abilities.dex.mod", "armored": False}
_DEFENSE = "10 + @abilities.dex.mod + @abilities.{}.mod"
_CALCULATIONS: dict[str, dict[str, Any]] = {
    "default": {"formula": _WORN},
    "armored": {"formula": _WORN, "armored": True},
    "unarmored": {"formula": _WORN, "armored": False},
    "natural": {"formula": "@attributes.ac.flat"},
    "mage": _BARE,
    "draconic": _BARE,
    "unarmoredBarb": _BARE | {"formula": _DEFENSE.format("con")},
    "unarmoredMonk": _BARE | {"formula": _DEFENSE.format("wis"), "shielded": False},
    "unarmoredBard": _BARE | {"formula": _DEFENSE.format("cha"), "shielded": False},
}


def worn(actor: Actor, *kinds: str) -> list[Item]:
    return [i for i in actor.having("equipment") if i.system.equipped and i.kind.value in kinds]


def armor_class(actor: Actor, facts: Facts) -> int:
    def offered(item: Item) -> int:
        magic = facts.worked_out(item.system.armor.magical_bonus, item.name)
        return item.system.armor.value + magic * item.is_awake

    flat, override = facts.number("attributes.ac.flat"), facts.number("attributes.ac.override")
    if override or facts.word("attributes.ac.calc") == "flat":
        return override or flat
    suits, shields = worn(actor, *ARMOR), worn(actor, "shield")
    if suits[1:] or shields[1:]:
        facts.doubts.append("Two suits of armor or two shields are worn. AC counts the first.")
    base, shield = offered(suits[0]) if suits else 10, sum(map(offered, shields[:1]))
    parts = {f"clamped.{a}": _through(suits, facts.names[f"abilities.{a}.mod"]) for a in ABILITIES}
    parts |= {"armor": base, "base": base, "flat": flat, "dex": parts["clamped.dex"]}
    facts.names |= {f"attributes.ac.{name}": each for name, each in parts.items()}
    state = {"armored": bool(suits), "shielded": bool(shields)}
    totals = [
        facts.worked_out(each.get("formula", 0), "AC")
        for each in _formulas(facts)
        if all(each.get(key, value) == value for key, value in state.items())
    ]
    if (best := max(totals, default=0)) <= 0:
        best = base + parts["dex"]
        facts.doubts.append("AC has a formula that was not understood, so it is the armor's.")
    total = best + shield + facts.number("attributes.ac.bonus")
    return max(total, facts.number("attributes.ac.min"))


def _through(suits: list[Item], modifier: int) -> int:
    """As much of a modifier as the armor allows."""
    if suits and suits[0].kind.value == "heavy":
        return 0
    most = suits[0].system.armor.dex if suits else None
    return modifier if most is None else min(modifier, most)


def _formulas(facts: Facts) -> Iterator[dict[str, Any]]:
    """Until dnd5e 6 an actor had one calculation, and since then it has any number."""
    chosen = facts.word("attributes.ac.calc")
    names = [*facts.words("attributes.ac.calcs"), chosen]
    if "attributes.ac.calcs" not in facts.values and chosen not in ("custom", "natural"):
        names.append("default")
    known = _CALCULATIONS | {"custom": {"formula": facts.word("attributes.ac.formula")}}
    yield from (known.get(name, {"formula": name}) for name in names if name)
    for each in facts.listed("attributes.ac.formulas"):
        yield each if isinstance(each, dict) else {"formula": each}
