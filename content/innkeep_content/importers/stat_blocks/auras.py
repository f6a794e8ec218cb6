"""Traits that act on those around a creature: auras, and the burst when it dies."""

import re

from .aims import read_aim
from .draft import Data, Draft, id_of
from .passages import Passage
from .saves import SAVE, save_op

_BURNING = re.compile(
    r"At the (start|end) of each of the [\w ]+’s turns, each creature (of the [\w ]+’s choice )?"
    r"(?:in a (\d+)-foot Emanation originating from the [\w ]+|within (\d+) feet of it) "
    r"takes \d+ \((\d+d\d+)\) (\w+) damage( unless the [\w ]+ has the Incapacitated condition)?"
    r"[.,](.*)"
)
_EMANATES = re.compile(
    r"The [\w ]+ emanates an aura in a (\d+)-foot Emanation "
    r"while it doesn’t have the Incapacitated condition\. "
)
_LINGERER = re.compile(
    r"any (creature|enemy) that starts its turn (?:in the aura|within (\d+) feet of the [\w-]+"
    r"|in a (\d+)-foot Emanation originating from the [\w-]+)"
)
_EXPLODES = re.compile(r"The [\w ]+ explodes when it dies\. ")


def read_aura(passage: Passage, draft: Draft) -> bool:
    effect = _burning(passage, draft) or _lingering(passage, draft) or _burst(passage, draft)
    if effect:
        draft.data.setdefault("traits", {})[id_of(passage.name)] = effect
    return bool(effect)


def _burning(passage: Passage, draft: Draft) -> Data | None:
    if not (found := _BURNING.fullmatch(passage.text)):
        return None
    edge, chosen, radius, within, dice, kind, unless, rest = found.groups()
    burn = [{"damage": dice, "type": kind.lower()}]
    among = {"among": "target.enemy"} if chosen else {}
    trigger = {
        "on": f"turn_{edge}",
        "when": "not self.incapacitated" if unless else "not self.dead",
        "ops": {"each": "other", "feet": int(radius or within), **among, "ops": burn},
    }
    effect: Data = {"triggers": trigger}
    draft.keep(passage.name, rest, effect)
    return effect


def _lingering(passage: Passage, draft: Draft) -> Data | None:
    aura = _EMANATES.match(passage.text)
    save = SAVE.fullmatch(passage.text, aura.end() if aura else 0)
    who = save and _LINGERER.fullmatch(save[3])
    if not (save and who and (feet := who[2] or who[3] or (aura and aura[1]))):
        return None
    effect: Data = {}
    effect["zone"] = {
        "area": f"{feet}-foot emanation",
        "affects": "enemies" if who[1] == "enemy" else "others",
        **({"when": "not self.incapacitated"} if aura else {}),
        "triggers": {"on": "turn_start", "ops": save_op(save, passage.name, effect, draft)},
    }
    return effect


def _burst(passage: Passage, draft: Draft) -> Data | None:
    opening = _EXPLODES.match(passage.text)
    save = opening and SAVE.fullmatch(passage.text, opening.end())
    if not (save and (aim := read_aim(save[3])).understood and "range" in aim.fields):
        return None
    effect: Data = {}
    each = save_op(save, passage.name, effect, draft, aim.when)
    blast = {"each": "other", "feet": aim.fields["range"], "ops": each}
    return effect | {"triggers": {"on": "death", "ops": blast}}
