"""Traits that many creatures share."""

import re
from collections.abc import Collection

from innkeep_rules.vocabulary import DAMAGE_TYPES

from .auras import read_aura
from .draft import Data, Draft, id_of
from .passages import Passage

SHARED = (
    "abduct", "agile", "amphibious", "blood-frenzy", "cunning-action", "evasion", "flyby",
    "immutable-form", "magic-resistance", "nimble-escape", "pack-tactics", "sunlight-sensitivity",
    "swarm", "undead-fortitude", "water-breathing",
)  # fmt: skip

_REGAINS = re.compile(
    r"(?i)The [\w ]+ regains (\d+) Hit Points at the start of (?:each of its turns|its turn)"
    r"(?: if it has at least 1 Hit Point|\. If the [\w ]+ takes (Acid or Fire) damage, this trait "
    r"doesn’t function [^.]+ next turn\. The [\w ]+ dies only if it starts its turn with 0 Hit "
    r"Points and doesn’t regenerate)\."
)
_ABSORBS = re.compile(
    rf"(?i)Whenever the [\w ]+ is subjected to ({'|'.join(DAMAGE_TYPES)}) damage, it "
    r"(?:takes no damage and instead )?regains a number of Hit Points equal to the \1 damage "
    r"dealt\."
)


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
        data.setdefault("traits", {})[key] = _regeneration(int(found[1]), trollish=bool(found[2]))
    elif found := _ABSORBS.fullmatch(passage.text):
        mend = {"heal": f"{found[1].lower()}_damage", "to": "self"}
        trigger = {"on": "being_damaged", "when": found[1].lower(), "ops": mend}
        data.setdefault("traits", {})[key] = {"triggers": trigger}
    else:
        return passage.section == "trait" and read_aura(passage, draft)
    return True


def _regeneration(amount: int, *, trollish: bool) -> Data:
    spared = "not self.seared" if trollish else "hp > 0"
    mend = {"on": "turn_start", "when": f"{spared} and self.hurt", "ops": {"heal": amount}}
    if not trollish:
        return {"triggers": mend}
    return {
        "modifiers": {"stat": "death", "grant": "blocked"},
        "triggers": [
            {"on": "damaged", "when": "acid or fire", "ops": {"apply": "seared", "to": "self"}},
            {"on": "turn_start", "when": "self.seared and hp == 0", "ops": {"become": "dead"}},
            mend,
            {"on": "turn_start", "when": "self.seared", "ops": {"remove": "seared"}},
        ],
    }
