"""The attack, save or healing that a spell opens with, where it is worded in the usual way."""

import re
from typing import NamedTuple

from innkeep_content.importers.stat_blocks.clauses import CONDITION
from innkeep_content.importers.stat_blocks.draft import Data
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.vocabulary import DAMAGE_TYPES

from .prose import sentences
from .rows import Spell
from .spell_aims import read_aim

_DICE = r"[1-9]\d?d[1-9]\d?(?: \+ \d{1,3})?"
_BLOW = re.compile(rf"({_DICE}) ({'|'.join(DAMAGE_TYPES)}) damage")
_DAMAGE = rf"(?P<damage>{_BLOW.pattern}(?: and {_BLOW.pattern})?)"
_ONE = r"(?:it|(?:the|a|each) (?:target|creature))"
_SAVES = (
    r"(?:makes|must make|must succeed on) an? (?:successful )?"
    rf"(?P<save>{'|'.join(ABILITIES.values())}) saving throw"
)
_HALF = r"on a failed save,? or half as much damage on a successful one"
_END = r"(?P<rest>(?:\.|,? and (?!\d)).*)"
_ATTACK = re.compile(
    r"make a (?P<kind>melee|ranged) spell attack against "
    r"(?:the target|(?:a|one) (?:creature|target)(?: within (?:range|reach)| you can reach)?)"
    rf"\. on a hit, {_ONE} takes {_DAMAGE}{_END}"
)
_HALVING = re.compile(rf"{_SAVES}(?:, taking|\. {_ONE} takes) {_DAMAGE} {_HALF}{_END}")
_HALVING_AT_LENGTH = re.compile(
    rf"{_SAVES}\. on a failed save, {_ONE} takes {_DAMAGE}(?P<rider>,? and (?!\d)[^.]{{1,200}})?\. "
    rf"on a successful save, {_ONE} takes half as much damage(?: only)?{_END}"
)
_AVOIDING = re.compile(rf"{_SAVES} or take {_DAMAGE}{_END}")
_HOLDING = re.compile(
    rf"{_SAVES} or (?:be|become|have the) (?P<condition>{CONDITION})(?: condition)? "
    r"(?:for the duration|until the spell ends)(?P<repeats>\. at the end of each of its turns, the "
    r"target (?:repeats the save, ending the spell on itself on a success|can make another "
    rf"(?P=save) saving throw\. on a success, the spell ends on the target))?{_END}"
)
_HEALING = re.compile(
    rf"regains? (?:a number of )?hit points equal to (?P<dice>{_DICE}) (?:\+|plus) your "
    rf"spellcasting ability modifier{_END}"
)
_SETS_ALIGHT = re.compile(
    r"\. (?:(?:it|the \w+) ignites (?:any )?|a )?flammable objects? [a-z’ ]{1,80} worn or carried"
    r"(?: start burning)?(?=\.)"
)
"""The game holds no objects, so this needs no note."""
_BY_SLOT = re.compile(
    r"(?:(?:when|if) you cast this spell using a spell slot of \w+ level o[rf] higher, )?the "
    r"(?:base )?(?:damage|healing) increases by (\d)(d\d+) for each (?:spell )?slot level above "
    r"(\d)(?:st|nd|rd|th)?"
)
_BY_TIER = re.compile(
    r"(?:the|the spell’s|this spell’s) damage increases by 1(d\d+) when you reach "
    r"(?:levels 5|5th level) \(2\1\), 11(?:th level)? \(3\1\), and 17(?:th level)? \(4\1\)"
)


class Rolls(NamedTuple):
    fields: Data
    needs_sight: bool
    left: list[str]
    """What the table must still play."""


def read_rolls(row: Spell) -> Rolls | None:
    """None unless it is clear who is rolled for, and that it happens as the spell is cast."""
    text = ". ".join(sentences(row.desc)) + "."
    forms = (_ATTACK, _HALVING, _HALVING_AT_LENGTH, _AVOIDING, _HOLDING, _HEALING)
    matches = (found for form in forms if (found := form.search(text)))
    found = min(matches, key=re.Match.start, default=None)
    if not found or (aim := read_aim(text[: found.start()], row.range_text)) is None:
        return None
    is_lasting = row.concentration or row.duration not in ("instantaneous", "1 round")
    is_timed = row.duration[0].isdigit()
    lasts_as_read = is_timed if found.re is _HOLDING else not is_lasting
    if not lasts_as_read or (found.re is _ATTACK and aim.keys() & {"area", "count"}):
        return None

    ops, dice = _ops(found)
    rest = _SETS_ALIGHT.sub("", found["rest"]).strip(". ") or found.groupdict().get("rider")
    left = ["the rest of its text"] * bool(rest)
    if row.higher_level and not _scale(dice, row):
        left.append("what higher levels add")
    side = {"target": "ally"} if found.re is _HEALING else {}
    return Rolls(aim | side | {"ops": ops}, "can see" in text[: found.start()], left)


def _ops(found: re.Match[str]) -> tuple[Data, list[Data]]:
    """Its op, and those of it that roll damage or healing."""
    if found.re is _HEALING:
        return (heal := {"heal": f"{found['dice']} + mod"}), [heal]
    if found.re is _HOLDING:
        save = {"save": found["save"][:3]}
        effect: Data = {"per_source": True, "includes": found["condition"]}
        if found["repeats"]:
            effect["triggers"] = {"on": "turn_end", "ops": save | {"success": {"remove": "this"}}}
        return {**save, "fail": {"apply": effect}}, []
    blows = [{"damage": dice, "type": kind} for dice, kind in _BLOW.findall(found["damage"])]
    if found.re is _ATTACK:
        return {"attack": found["kind"], "hit": blows}, blows
    return {"save": found["save"][:3], "fail" if found.re is _AVOIDING else "half": blows}, blows


def _scale(rolled: list[Data], row: Spell) -> bool:
    """Makes a lone roll grow as the row says. Returns whether all of that was understood."""
    if len(rolled) != 1:
        return False
    op, growth = rolled[0], ". ".join(sentences(row.higher_level))
    field = "heal" if "heal" in op else "damage"
    number, _, rest = op[field].partition("d")
    die = f"d{rest.split()[0]}"
    by_slot, by_tier = _BY_SLOT.fullmatch(growth), _BY_TIER.fullmatch(growth)
    if by_slot and (by_slot[2], int(by_slot[3])) == (die, row.level):
        op[field] = f"{{{number} + {by_slot[1]} * (slot - {row.level})}}d{rest}"
    elif by_tier and (by_tier[1], number, row.level) == (die, "1", 0):
        op[field] = f"{{tier}}d{rest}"
    else:
        return False
    return True
