"""Traits and actions that many creatures share."""

import re
from collections.abc import Collection

from .draft import Data, Draft, id_of
from .passages import Passage

SHARED = (
    "agile", "blood-frenzy", "evasion", "flyby", "magic-resistance", "nimble-escape",
    "pack-tactics", "undead-fortitude",
)  # fmt: skip

_REGAINS = re.compile(
    r"(?i)The [\w ]+ regains (\d+) Hit Points at the start of (?:each of its turns|its turn)"
    r" if it has at least 1 Hit Point\."
)
_AURA = re.compile(
    r"At the end of each of the [\w ]+’s turns, each creature (of the [\w ]+’s choice )?in a "
    r"5-foot Emanation originating from the [\w ]+ takes \d+ \((\d+d\d+)\) (\w+) damage"
    r"( unless the [\w ]+ has the Incapacitated condition)?\."
)
_PARRY = re.compile(
    r".*\bmelee attack\b.* adds (\d+) to its AC against that attack, possibly causing it to miss\."
    r"|The [\w ]+ adds (\d+) to its AC against one melee attack that would hit it\..*"
)
_TELEPORT = re.compile(r"The [\w ]+ teleports up to (\d+) feet to an unoccupied space it can see\.")


def read_trait(passage: Passage, draft: Draft, features: Collection[str]) -> bool:
    key, data = id_of(passage.name), draft.data
    daily = re.match(r"(?i)(\d+)/Day", passage.limit)
    if key == "legendary-resistance" and daily:
        if (counted := key if daily[1] == "3" else f"{key}-{daily[1]}") not in features:
            return False
        data.setdefault("features", []).append(counted)
    elif key in SHARED and key in features:
        data.setdefault("features", []).append(key)
    elif found := _REGAINS.fullmatch(passage.text):
        trigger: Data = {"on": "turn_start", "when": "hp > 0 and self.hurt"}
        trigger["ops"] = {"heal": int(found[1])}
        data.setdefault("traits", {})[key] = {"triggers": trigger}
    elif found := _AURA.fullmatch(passage.text):
        burn = {"each": "near_enemy", "ops": {"damage": found[2], "type": found[3].lower()}}
        when = "not self.incapacitated" if found[4] else "not self.dead"
        data.setdefault("traits", {})[key] = {
            "triggers": {"on": "turn_end", "when": when, "ops": burn}
        }
        if not found[1]:
            draft.keep(f"{passage.name} on its allies", passage.text)
    else:
        return False
    return True


def read_manoeuvre(passage: Passage, base: Data, draft: Draft) -> bool:
    power = base | {"target": "self"}
    if found := _PARRY.fullmatch(passage.text):
        bonus = int(found[1] or found[2])
        power |= {"on": "being_hit", "when": "melee", "matters": f"margin < {bonus}"}
        power["ops"] = [{"amend": "roll", "add": -bonus}]
    elif found := _TELEPORT.fullmatch(passage.text):
        power["ops"] = [{"move": "teleport", "feet": int(found[1])}]
    else:
        return False
    draft.add_power(passage.name, power)
    return True
