"""Actions with no roll of their own: parries, charges, teleports and quick basic actions."""

import re

from .draft import Data, Draft, id_of
from .passages import Passage

_PARRY = re.compile(
    r".*\bmelee attack\b.* adds (\d+) to its AC against that attack, possibly causing it to miss\."
    r"|The [\w ]+ adds (\d+) to its AC against one melee attack that would hit it\..*"
)
_TELEPORT = re.compile(r"The [\w ]+ teleports up to (\d+) feet to an unoccupied space it can see\.")
_CHARGE = re.compile(
    r"The [\w ]+ moves up to (half )?its Speed(?: or \w+ Speed)? straight toward an enemy "
    r"it can (?:see|sense)\."
)
_DETECT = re.compile(r"The [\w ]+ makes a Wisdom \(Perception\) check\.")
_LEAP = re.compile(r"The [\w -]+ jumps up to (\d+) feet by spending (\d+) feet of movement\.")
_BASIC = "(?:Dash|Disengage|Hide)"
_QUICK = re.compile(rf"The [\w ]+ takes the {_BASIC}(?:,? (?:or )?{_BASIC})* action\.")


def read_manoeuvre(passage: Passage, base: Data, draft: Draft) -> bool:
    power = base | {"target": "self"}
    if found := _PARRY.fullmatch(passage.text):
        bonus = int(found[1] or found[2])
        power |= {"on": "being_hit", "when": "melee", "matters": f"margin < {bonus}"}
        power["ops"] = [{"amend": "roll", "add": -bonus}]
    elif found := _TELEPORT.fullmatch(passage.text):
        power["ops"] = [{"move": "teleport", "feet": int(found[1])}]
    elif _DETECT.fullmatch(passage.text):
        power["ops"] = [{"check": "perception", "dc": 0}]
    elif found := _LEAP.fullmatch(passage.text):
        power["ops"] = [{"move": "dash", "feet": int(found[1]) - int(found[2])}]
    elif found := _CHARGE.fullmatch(passage.text):
        feet = "speed // 2" if found[1] else "speed"
        power = base | {"range": 120, "ops": [{"move": "approach", "feet": feet}]}
    elif _QUICK.fullmatch(passage.text) and base == {"activation": "bonus"}:
        when = " or ".join(re.findall(_BASIC, passage.text)).lower()
        allowed = {"stat": "bonus_action", "grant": "allowed", "when": when}
        draft.modify(id_of(passage.name), allowed)
        return True
    else:
        return False
    draft.add_power(passage.name, power)
    return True
