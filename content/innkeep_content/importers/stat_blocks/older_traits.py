"""Traits that 2014 stat blocks share. Each is known by its words, and not by its name alone."""

import re
from collections.abc import Callable

from innkeep_rules.vocabulary import DAMAGE_TYPES

from .draft import Data, Draft, id_of
from .passages import Passage

_IT = r"[Tt]he [\w -]+?"
_EXTRA = r"an extra \d+ \((\d+d\d+)\)"
_BESIDE_AN_ALLY = rf"is within 5 (?:feet|ft\.) of an ally of {_IT} that isn’t incapacitated"
_NONMAGICAL = re.compile(
    r"((?:(?:bludgeoning|piercing|slashing)(?:,? and |, )?)+) from nonmagical"
    r"(?: attacks| weapons|(/nonsilver weapons| attacks not made with \w+ weapons"
    r"| (?:attacks|weapons) that aren['’]t \w+))"
)
_MUNDANE = (
    "attack and not magic and not enchanted and not target.magic-weapons and not unarmed or "
    "attack and unarmed and not target.magic-fists"
)
_CHARGE = re.compile(
    rf"If {_IT} moves at least [123]\d (?:ft\.|feet) straight toward a \w+ and then hits it with "
    rf"(?:an?|its) (?P<attack>[\w ]+?)(?: attack)? on the same turn, "
    rf"(?:the target takes an extra \d+ \((?P<dice>\d+d\d+)\) (?P<type>{'|'.join(DAMAGE_TYPES)}) "
    r"damage\. ?)?(?:(?:If the target is a creature, it|that target) must succeed on a DC "
    r"(?P<dc>\d+) Strength saving throw or be knocked prone\. ?)?(?P<rest>.*)"
)


def _saving(*conditions: str) -> Data:
    when = " or ".join(f"against-{each}" for each in conditions)
    return {"modifiers": {"stat": "save", "grant": "advantage", "when": when}}


def _once_a_turn(when: str) -> Callable[[re.Match[str]], Data]:
    def trait(found: re.Match[str]) -> Data:
        extra = {"amend": "damage", "add": found[1]}
        return {"triggers": {"on": "hit", "when": when, "once_per_turn": True, "ops": extra}}

    return trait


_TRAITS: dict[str, Callable[[re.Match[str]], Data]] = {
    rf"{_IT}’s weapon attacks are magical\.(?: [^.]+ \(included in the attacks?\)\.)?": lambda _: {
        "counts_as": "magic-weapons"
    },
    r"A melee weapon deals one extra die [^.]+ \(included in the attack\)\.": lambda _: {},
    rf"{_IT} has advantage on saving throws against being (charmed|frightened)"
    r"(?: or (frightened))?\.": lambda found: _saving(*filter(None, found.groups())),
    rf"{_IT} has advantage on saving throws against being charmed, and magic can’t put {_IT} to "
    r"sleep\.": lambda _: _saving("charmed"),
    rf"While in sunlight, {_IT} has disadvantage on attack rolls, as well as on Wisdom "
    r"\(Perception\) checks that rely on sight\.": lambda _: {
        "modifiers": {
            "stat": ["attack", "perception"],
            "grant": "disadvantage",
            "when": "self.sunlit",
        }
    },
    rf"Once per turn, {_IT} can deal {_EXTRA} damage to a creature it hits with a weapon attack if "
    rf"that creature {_BESIDE_AN_ALLY}\.": _once_a_turn("flanked and not magic"),
    rf"(?:Once per turn, )?{_IT} deals {_EXTRA} damage when it hits a target with a weapon attack "
    rf"and has advantage on the attack roll, or when the target {_BESIDE_AN_ALLY} and {_IT} "
    r"doesn’t have disadvantage on the attack roll\.": _once_a_turn(
        "advantage and not magic or flanked and not disadvantage and not magic"
    ),
}


def read_older_trait(passage: Passage, draft: Draft) -> bool:
    """After the attacks, which a charge adds to."""
    for words, trait in _TRAITS.items():
        if found := re.fullmatch(words, passage.text):
            draft.data.setdefault("traits", {})[id_of(passage.name)] = trait(found)
            return True
    return _read_charge(passage, draft)


def read_nonmagical(label: str, words: str, draft: Draft) -> bool:
    """A Resistance or Immunity that magic overcomes. The table sees to silver and adamantine."""
    if not (found := _NONMAGICAL.fullmatch(words.lower())):
        return False
    grant = {"Resistances": "resistance", "Immunities": "immunity"}.get(label, "vulnerability")
    types = re.findall(r"\w+ing", found[1])
    draft.modify("nonmagical-attacks", {"stat": types, "grant": grant, "when": _MUNDANE})
    if found[2]:
        metal = "silvered" if "silver" in found[2] else "adamantine"
        draft.keep(f"the full damage of {metal} weapons", words)
    return True


def _read_charge(passage: Passage, draft: Draft) -> bool:
    if not (found := _CHARGE.fullmatch(passage.text)) or not (found["dice"] or found["dc"]):
        return False
    key = id_of(found["attack"])
    power = draft.powers.get(key) or draft.powers.get(f"{key}s", {})
    if len(power.get("ops", ())) != 1 or power["ops"][0].get("attack") != "melee":
        return False
    (attack,) = power["ops"]
    blows = sum("damage" in op for op in attack["hit"])
    if found["dice"]:
        extra = {"damage": found["dice"], "type": found["type"], "when": "self.run-up"}
        attack["hit"].insert(blows, extra)
    if found["dc"]:
        trip = {"save": "str", "dc": int(found["dc"]), "fail": {"apply": "prone"}}
        attack["hit"].append(trip | {"when": "self.run-up"})
    power["ops"] = with_run_up(attack)
    draft.keep(f"the rest of {passage.name}", found["rest"])
    return True


def with_run_up(attack: Data) -> list[Data]:
    """With no map, closing in on a creature that is apart is a run of 30 ft."""
    begins = {"apply": "run-up", "to": "self", "when": "charging"}
    return [begins, attack, {"remove": "run-up", "to": "self"}]
