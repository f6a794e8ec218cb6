"""A creature's rows, set out as a stat block for the stat-block reader."""

import re
from collections.abc import Iterator
from fractions import Fraction

from innkeep_content.importers.stat_blocks import SECTIONS, Passage
from innkeep_rules.vocabulary import title

from .prose import Paragraph, lines_in, paragraphs, plain
from .rows import Creature, CreatureAction, CreatureTrait

# SRD, "Experience Points by Challenge Rating".
_XP_BELOW_1 = {0: 10, 0.125: 25, 0.25: 50, 0.5: 100}
_XP = (
    200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000,
    15_000, 18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000,
    105_000, 120_000, 135_000, 155_000,
)  # fmt: skip
XP: dict[float, int] = _XP_BELOW_1 | dict(enumerate(_XP, start=1))

_HEADINGS = {
    "trait": "traits",
    "action": "actions",
    "bonus_action": "bonus actions",
    "reaction": "reactions",
    "legendary_action": "legendary actions",
    "lair_action": "lair actions",
}
_WAYS = ("burrow", "climb", "fly", "swim")
_SENSES = ("blindsight", "darkvision", "tremorsense", "truesight")
_BRACKETED = re.compile(r"(.+?) ?\(([^()]*)\)")
_BREATH = re.compile(r"(?:- )?\*\*([\w ]+ Breath)\.\*\*(.*)")
_NO_HIT = re.compile(r"(Attack Roll: [^:]{1,200}? (?:ft|feet)\.) (?!Hit:)(?=[\dA-Z])")


class Block:
    def __init__(
        self, row: Creature, traits: list[CreatureTrait], actions: list[CreatureAction]
    ) -> None:
        self._row = row
        ordered = sorted(actions, key=lambda action: action.order_in_statblock)
        self._parts = [
            (heading, part)
            for kind, heading in _HEADINGS.items()
            for part in (traits if kind == "trait" else ordered)
            if getattr(part, "action_type", "trait") == kind
        ]

    def header(self) -> list[str]:
        return [self._row.name, *(f"{label} {text}".strip() for label, text in self._facts())]

    def passages(self) -> Iterator[Passage]:
        for heading, part in self._parts:
            # A lair's actions are the GM's to play, as a trait that is not understood is.
            section, lines = SECTIONS.get(heading, "trait"), lines_in(part.desc)
            breaths = [found for line in lines[1:] if (found := _BREATH.fullmatch(line))]
            is_a_choice = len(breaths) == len(lines) - 1 > 0
            text = plain(lines[0] if is_a_choice else part.desc)
            name, limit = _name_and_limit(part)
            yield Passage(section, name, limit, _NO_HIT.sub(r"\1 Hit: ", text))
            for found in breaths if is_a_choice else ():
                yield Passage(section, found[1], "", plain(found[2]))

    def text(self) -> Iterator[Paragraph]:
        yield from ((f"{label}:" * bool(label), text) for label, text in self._facts())
        last = ""
        for heading, part in self._parts:
            if heading != last:
                yield (last := heading).title(), ""
            name, limit = _name_and_limit(part)
            yield from paragraphs(part.desc, f"{name} ({limit})." if limit else f"{name}.")

    def _facts(self) -> list[Paragraph]:
        row = self._row
        ways = [f"{way.title()} {n} ft." for way in _WAYS if (n := getattr(row, way))]
        senses = [f"{s.title()} {n} ft." for s in _SENSES if (n := getattr(row, f"{s}_range"))]
        scores = [f"{score} ({(score - 10) // 2:+})" for score in row.scores]
        saves = [f"{name[:3].title()} {bonus:+}" for name, bonus in row.saving_throw.items()]
        facts = {
            "": f"{row.size.title()} {row.type.title()}, {row.alignment}".strip(", "),
            "AC": str(row.armor_class),
            "Initiative": "" if row.initiative_bonus is None else f"{row.initiative_bonus:+}",
            "HP": str(row.hit_points),
            "Speed": ", ".join([f"{row.walk} ft.", *ways]) + " (hover)" * row.hover,
            "Scores": ", ".join(scores),
            "Saving Throws": ", ".join(saves),
            "Skills": ", ".join(f"{title(name)} {n:+}" for name, n in row.skill_bonus.items()),
            "Vulnerabilities": _defences(row, "damage_vulnerabilities"),
            "Resistances": _defences(row, "damage_resistances"),
            "Immunities": _defences(row, "damage_immunities", "condition_immunities"),
            "Senses": ", ".join(senses),
            "Languages": row.languages_desc,
            "CR": self._challenge(),
        }
        return [(label, text) for label, text in facts.items() if text]

    def _challenge(self) -> str:
        rating, xp = self._row.challenge_rating, self._row.experience_points_integer
        is_harmless = not rating and not any("Attack" in part.desc for _, part in self._parts)
        usual = 0 if is_harmless else XP[rating]
        lair = any("lair" in f"{heading} {part.name}".lower() for heading, part in self._parts)
        return f"{Fraction(rating)} (XP {usual if xp is None else xp:,}{'; has a lair' * lair})"


def _defences(row: Creature, *kinds: str) -> str:
    """The printed words come first, since the lists leave out such limits as "nonmagical"."""
    each = (getattr(row, f"{kind}_display") or ", ".join(getattr(row, kind)) for kind in kinds)
    return "; ".join(filter(None, each))


def _name_and_limit(part: CreatureTrait) -> tuple[str, str]:
    name = plain(part.name).removesuffix(".")
    name, written = found.groups() if (found := _BRACKETED.fullmatch(name)) else (name, "")
    if not isinstance(part, CreatureAction):
        return name, written
    uses, cost = _uses(part), part.legendary_action_cost
    limits = (
        "" if re.search("(?i)recharge|/day", written) else uses,
        f"Costs {cost} Actions" * (cost > 1 and "cost" not in written.lower()),
        written,
        part.limited_to_form,
    )
    return name, "; ".join(dict.fromkeys(filter(None, limits)))


def _uses(action: CreatureAction) -> str:
    match action.uses_type, action.uses_param:
        case "per_day", times if times:
            return f"{times}/Day"
        case "recharge" | "recharge_on_roll", face if face:
            return f"Recharge {face}" + "-6" * (face < 6)
        case "recharge_after_rest", _:
            return "Recharges after a Short or Long Rest"
        case other, _:
            return title(other)
