"""Spell lists, and passages that cast one of a few spells."""

import re
from bisect import bisect
from collections.abc import Mapping

from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.vocabulary import Power

from .draft import LONGEST_NAME, Data, Draft, id_of
from .passages import Passage

_ABILITY = re.compile(rf"(?i)(?:using|ability is) ({'|'.join(ABILITIES.values())})")
_FREQUENCY = re.compile(
    r"(?i)(At Will|\d/Day(?: Each)?|Cantrips \(at will\)|[1-9]\w\w level \(\d slots?\)) ?: "
)
_SLOTS = re.compile(r"(\d)\w\w level \((\d)")
_CASTER = re.compile(r"(\d\d?)\w\w ?-level spellcaster")
_TIERS = (5, 11, 17)
_COMMA = re.compile(r"(?:,? or | ?, ?)(?![^(]*\))")
_CASTS = re.compile(
    r"The [\w ’-]+? (?:casts|uses Spellcasting to cast) (?:the )?(.+?)(?: spell)?( on itself)?"
    r"(?: in response to the spell’s trigger)?(?:, (?:requiring|using) [^.]*?)?"
    r"(?:(, and the duration [^.]*))?\.(.*)"
)
_LEVEL = re.compile(r"level (\d) version")


def read_casting(passage: Passage, base: Data, draft: Draft, spells: Mapping[str, Power]) -> bool:
    opening, *lists = _FREQUENCY.split(passage.text)
    single = _CASTS.fullmatch(passage.text)
    if not (lists or (single and all(_key(n) in spells for n in _COMMA.split(single[1])))):
        return False
    base = base | _read_numbers(opening, draft)
    caster = _CASTER.search(opening)
    if caster and bisect(_TIERS, int(caster[1])) != bisect(_TIERS, draft.data["cr"]):
        draft.keep("its cantrips’ dice", f"They follow its CR here, and not level {caster[1]}.")
    for often, names in zip(lists[::2], lists[1::2], strict=True):
        _read_list(often, _COMMA.split(names.strip(" .")), base, draft, spells)
    if single and not lists:
        _read_single(single, passage, base, draft, spells)
    return True


def _read_list(
    often: str, names: list[str], base: Data, draft: Draft, spells: Mapping[str, Power]
) -> None:
    if slots := _SLOTS.match(often.lower()):
        draft.data.setdefault("slots", [0] * 9)[int(slots[1]) - 1] = int(slots[2])
    limit = {"uses": {"max": int(often[0])}} if often[1] == "/" else {}
    for name in names:
        if (key := _key(name)) not in spells:
            draft.keep(name.partition(" (")[0], name)
        elif often.endswith(")"):
            draft.data.setdefault("spells", []).append(key)
        else:
            draft.powers[key] = _cast(name, base | limit, draft, spells)


def _read_single(
    found: re.Match[str], passage: Passage, base: Data, draft: Draft, spells: Mapping[str, Power]
) -> None:
    names, own = _COMMA.split(found[1]), id_of(passage.name)
    if len(names) > 1 and "uses" in base:
        draft.data.setdefault("pools", {})[own] = base.pop("uses")
        base["cost"] = base.get("cost", {}) | {own: 1}
    for name in names:
        power = _cast(name, base | ({"target": "self"} if found[2] else {}), draft, spells)
        if len(names) == 1 and own != _key(name):
            draft.powers[own] = {"like": power["like"], "name": passage.name[:LONGEST_NAME]} | power
        else:
            draft.powers[_key(name)] = power
    draft.keep(f"the rest of {passage.name}", f"{found[3] or ''}{found[4]}")


def _key(name: str) -> str:
    return id_of(name.partition(" (")[0])


def _cast(name: str, base: Data, draft: Draft, spells: Mapping[str, Power]) -> Data:
    spell, level = spells[_key(name)], _LEVEL.search(name)
    power = {"like": f"spells.{_key(name)}", "cast_at": int(level[1]) if level else spell.level}
    title, _, aside = name.partition(" (")
    if aside == "self only)":
        power["target"] = "self"
    elif not level and aside != "included in AC)":
        draft.keep(f"the changes to {title}", aside.removesuffix(")"))
    power |= base
    if power.get("activation") == spell.activation:
        del power["activation"]
    return power


def _read_numbers(text: str, draft: Draft) -> Data:
    """Make the save DC and attack bonus come out as written. Returns what a power must add."""
    if not (found := _ABILITY.search(text)):
        return {}
    ability = found[1][:3].lower()
    if draft.data.setdefault("spell_ability", ability) != ability:
        return {"ability": ability}
    usual = draft.data["proficiency"] + draft.ability_modifier(ability)
    if (dc := re.search(r"save DC (\d+)", text)) and (gap := int(dc[1]) - 8 - usual):
        draft.modify("spellcasting", {"stat": "dc", "bonus": gap})
    if (hit := re.search(r"\+(\d+) to hit", text)) and (gap := int(hit[1]) - usual):
        draft.modify("spellcasting", {"stat": "attack", "bonus": gap, "when": "spell"})
    return {}
