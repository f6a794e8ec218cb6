"""The lines from a stat block's name to its challenge rating."""

import re
from typing import get_args

from innkeep_rules.kernel import Refused
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.vocabulary import DAMAGE_TYPES, SIZES, SKILLS
from innkeep_rules.vocabulary.terms import CreatureType

from .challenge import read_challenge
from .clauses import CONDITIONS
from .draft import Draft, id_of
from .older_traits import read_nonmagical

_LABEL = re.compile(
    r"\b(?:Damage |Condition )?(Armor Class|AC|Initiative|Hit Points|HP|Speed|Saving Throws|Skills"
    r"|Resistances|Vulnerabilities|Immunities|Gear|Senses|Languages|Challenge|CR)\b:?"
)
_ALIASES = {"Armor Class": "AC", "Hit Points": "HP", "Challenge": "CR"}
_WEARERS = ("humanoid", "giant", "fey", "undead", "fiend", "celestial")
_SIGNED = r"[+-]?\d{1,2}"


def read_header(lines: list[str], draft: Draft) -> None:
    text = " ".join(lines[1:])
    kind, *rest = _LABEL.split(text)
    fields: dict[str, str] = {}
    for written, value in zip(rest[::2], rest[1::2], strict=True):
        label = _ALIASES.get(written, written)
        fields[label] = f"{fields.get(label, '')}; {value.strip()}".removeprefix("; ")

    _read_kind(kind.lower(), "Gear" in fields, draft)
    read_challenge(fields.get("CR", ""), draft)
    for label, what in (("AC", "Armor Class"), ("HP", "Hit Points")):
        if not (amount := re.match(r"\d{1,9}", fields.get(label, ""))):
            raise Refused(f"The stat block needs its {what}, on a line such as “{label} 12”.")
        draft.data[label.lower()] = int(amount[0])
    _read_ranges(fields.get("Speed", "").lower(), fields.get("Senses", "").lower(), draft)
    saves = _read_scores(text, draft)
    initiative = re.match(_SIGNED, fields.get("Initiative", ""))
    if initiative and int(initiative[0]) != draft.ability_modifier("dex"):
        draft.data["initiative"] = int(initiative[0])
    _read_training(saves | _bonuses(fields.get("Saving Throws", "")), draft)
    _read_training(_bonuses(fields.get("Skills", "")), draft)
    for label in ("Resistances", "Vulnerabilities", "Immunities"):
        _read_defences(label, fields.get(label, ""), draft)


def _read_kind(line: str, has_gear: bool, draft: Draft) -> None:
    size = re.search("|".join(SIZES), line)
    kind = re.search("|".join(get_args(CreatureType)), line.replace("monstrosities", "monstrosity"))
    if not (size and kind):
        draft.keep("its size and type", line or "None is given.")
    draft.data["type"] = kind[0] if kind else "humanoid"
    draft.data["size"] = size[0] if size else "medium"
    if not has_gear and draft.data["type"] not in _WEARERS:
        draft.data["body"] = []


def _read_ranges(speeds: str, senses: str, draft: Draft) -> None:
    for way, feet in re.findall(
        r"(^|(?:burrow|climb|fly|swim) )(\d+)\b(?! ft\.? \(\w+ form)", speeds
    ):
        draft.data.setdefault(way.strip() or "speed", int(feet))
    for sense, reach in re.findall(r"(blindsight|darkvision|truesight) ([1-9]\d*)", senses):
        draft.data.setdefault("senses", {})[sense] = int(reach)


def _read_scores(text: str, draft: Draft) -> dict[str, int]:
    """Returns the saves, which a 2024 block lists beside the scores."""
    rows = re.findall(rf"(?i)\b({'|'.join(ABILITIES)}) (\d\d?) {_SIGNED} ({_SIGNED})", text)
    scores = [score for _, score, _ in rows] or re.findall(r"(-?\b\d\d?) \([+-]\d\d?\)", text)
    if len(scores) != len(ABILITIES):
        raise Refused("The stat block needs six scores, written as “Str 14 +2 +2” or “14 (+2)”.")
    draft.data["scores"] = [min(max(1, int(score)), 30) for score in scores]
    for name, given, taken in zip(ABILITIES.values(), scores, draft.data["scores"], strict=True):
        if int(given) != taken:
            draft.keep(f"its {name.title()} (given as {given}, taken as {taken})", given)
    return {ability.lower(): int(save) for ability, _, save in rows}


def _bonuses(line: str) -> dict[str, int]:
    return {id_of(name): int(n) for name, n in re.findall(r"([A-Za-z ]+) ([+-]\d\d?)", line)}


def _read_training(bonuses: dict[str, int], draft: Draft) -> None:
    """A bonus that proficiency does not explain is made up by a modifier."""
    proficiency = draft.data["proficiency"]
    for name, bonus in bonuses.items():
        if name not in SKILLS and name not in ABILITIES:
            draft.keep("Skills", f"{name} {bonus:+}")
            continue
        beyond = bonus - draft.ability_modifier(SKILLS.get(name, name))
        times = max(0, min(beyond // proficiency, 2 if name in SKILLS else 1))
        if times:
            field = ("skills", "expertise")[times - 1] if name in SKILLS else "saves"
            draft.data.setdefault(field, []).append(name)
        if rest := beyond - times * proficiency:
            stat = name if name in SKILLS else f"{name}_save"
            draft.modify("listed-bonus", {"stat": stat, "bonus": rest})


def _read_defences(label: str, line: str, draft: Draft) -> None:
    for group in filter(None, map(str.strip, line.split(";"))):
        words = [word.strip().lower() for word in group.split(",")]
        known = [word for word in words if word in (*DAMAGE_TYPES, *CONDITIONS, "exhaustion")]
        if known == words:
            draft.data.setdefault(label.lower(), []).extend(words)
        elif not read_nonmagical(label, group, draft):  # A qualifier covers its whole group.
            draft.keep(label, group)
