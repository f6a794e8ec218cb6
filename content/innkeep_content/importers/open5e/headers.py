"""A creature's columns, as the lines that open a stat block."""

from fractions import Fraction

from innkeep_content.importers.stat_blocks.challenge import XP_BY_CR
from innkeep_rules.rulesets.d20 import ABILITIES, modifier
from innkeep_rules.vocabulary import title

from .prose import Paragraph
from .rows import Creature

_WAYS = ("burrow", "climb", "fly", "swim")
_SENSES = ("blindsight", "darkvision", "tremorsense", "truesight")
_WEAPON_DAMAGE = ("bludgeoning", "piercing", "slashing")


def facts_of(row: Creature, *, attacks: bool, has_lair: bool) -> list[Paragraph]:
    ways = [f"{way.title()} {n} ft." for way in _WAYS if (n := getattr(row, way))]
    senses = [f"{s.title()} {n} ft." for s in _SENSES if (n := getattr(row, f"{s}_range"))]
    scores = [
        f"{name.title()} {n} ({modifier(n):+})"
        for name, n in zip(ABILITIES, row.scores, strict=True)
    ]
    saves = [f"{name[:3].title()} {bonus:+}" for name, bonus in row.saving_throw.items()]
    xp = f"{_xp(row, attacks=attacks):,}" + "; has a lair" * has_lair
    facts = {
        "": f"{row.size.title()} {row.type.title()}, {row.alignment}".strip(", "),
        "AC": str(row.armor_class),
        "Initiative": "" if row.initiative_bonus is None else f"{row.initiative_bonus:+}",
        "HP": str(row.hit_points),
        "Speed": ", ".join([f"{row.walk} ft.", *ways]) + " (hover)" * row.hover,
        "Scores": ", ".join(scores),
        "Saving Throws": ", ".join(saves),
        "Skills": ", ".join(f"{title(k)} {n:+}" for k, n in sorted(row.skill_bonus.items())),
        "Vulnerabilities": _defences(
            row.damage_vulnerabilities_display, row.damage_vulnerabilities
        ),
        "Resistances": _defences(
            row.damage_resistances_display,
            row.damage_resistances,
            nonmagical=row.nonmagical_attack_resistance,
        ),
        "Damage Immunities": _defences(
            row.damage_immunities_display,
            row.damage_immunities,
            nonmagical=row.nonmagical_attack_immunity,
        ),
        "Condition Immunities": _defences(
            row.condition_immunities_display, row.condition_immunities
        ),
        "Senses": ", ".join(senses),
        "Languages": row.languages_desc,
        "CR": f"{Fraction(row.challenge_rating)} (XP {xp})",
    }
    return [(label, text) for label, text in facts.items() if text]


def _xp(row: Creature, *, attacks: bool) -> int:
    if row.experience_points_integer is not None:
        return row.experience_points_integer
    return XP_BY_CR[row.challenge_rating] if attacks or row.challenge_rating else 0


def _defences(printed: str, listed: list[str], *, nonmagical: bool = False) -> str:
    """The printed words come first, since a list leaves out their limits."""
    if printed or not nonmagical:
        return printed or ", ".join(listed)
    others = ", ".join(kind for kind in listed if kind not in _WEAPON_DAMAGE)
    return f"{others}; {', '.join(_WEAPON_DAMAGE)} from nonmagical attacks".removeprefix("; ")
