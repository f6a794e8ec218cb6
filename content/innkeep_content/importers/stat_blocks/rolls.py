"""Passages that begin with an attack roll or a saving throw."""

import re

from .aims import read_aim
from .draft import Data, Draft, id_of
from .older_traits import with_run_up
from .outcomes import read_outcome
from .passages import Passage
from .saves import SAVE, save_op

_FEET = r"(?:ft\.?|feet\.?)"
_ATTACK = re.compile(
    r"(?:Melee|Ranged|Melee or Ranged) Attack Roll: ([+-]\d+)(?: to hit)?(?: \(([^)]*)\))?, "
    rf"(?=r)(?:reach (\d+) {_FEET})?(?: or )?(?:range (\d+)(?:/(\d+))? {_FEET})? Hit: (.*)"
)
_RIDING_SAVE = re.compile(
    r"(?i)(?:If the target is a (?:creature|(Humanoid)|(non-Undead creature|creature that isn’t an "
    r"Undead)( or elf)?)"
    r", it|,? and the target) (?:is subjected to the following effect"
    r"|must make the following saving throw)\. (.*)"
)
_EDGES = {
    r"if the target doesn’t have all its Hit Points": ("scent-of-blood", "target.hurt"),
    r"if the target is Grappled by the [\w ]+": ("firm-grip", "target.my-grappled"),
}
ONCE_A_ROUND = re.compile(
    r"(?:Failure or Success: )?The [\w -]+ can’t take this action again until the start of its "
    r"next turn\."
)


def read_attack(passage: Passage, base: Data, draft: Draft) -> bool:
    found = _ATTACK.fullmatch(passage.text)
    if not found:
        return False
    bonus, aside, reach, near, far, outcome = found.groups()
    name, key = passage.name, id_of(passage.name)
    power = {"activation": "attack", **base}
    hit = _read_hit(outcome, name, power, draft)
    for words, (trait, when) in _EDGES.items():
        if re.fullmatch(f"with Advantage {words}", aside or ""):
            keys = [key, f"{key}-thrown"] if reach and near else [key]
            either = " or ".join(f"{each} and {when}" for each in keys)
            draft.modify(trait, {"stat": "attack", "grant": "advantage", "when": either})
            break
    else:
        draft.keep(name, aside or "", power)

    roll = {"bonus": int(bonus), "hit": hit}
    if reach:
        ops: list[Data] = [{"attack": "melee", **roll}]
        if any("self.run-up" in op.get("when", "") for op in hit):
            ops = with_run_up(*ops)
        draft.add_power(name, power | {"range": int(reach), "ops": ops})
    if near:
        power |= {"range": int(near)} | ({"long_range": int(far)} if far else {})
        power["ops"] = [{"attack": "ranged", **roll}]
        if reach:
            name, key = f"{name} ({'thrown' if far else 'ranged'})", f"{key}-thrown"
        draft.add_power(name, power, key)
    return True


def read_save(passage: Passage, base: Data, draft: Draft) -> bool:
    found = SAVE.search(passage.text)
    if not found or passage.section == "reaction":
        return False
    aim = read_aim(found[3])
    power = base | aim.fields
    if "Grappled by" in found[3]:
        reaches = (each["range"] for each in draft.powers.values() if "-hold" in str(each))
        power.setdefault("range", max(reaches, default=5))
    draft.keep(passage.name, passage.text[: found.start()], power)
    if not aim.understood:
        draft.keep(passage.name, f"{found[3]}.", power)
    power["ops"] = [save_op(found, passage.name, power, draft, aim.when)]
    draft.add_power(passage.name, power)
    return True


def _read_hit(outcome: str, name: str, power: Data, draft: Draft) -> list[Data]:
    riding = _RIDING_SAVE.search(outcome)
    save = riding and SAVE.fullmatch(riding[4])
    plain = outcome[: riding.start()].strip() if riding and save else outcome
    hit, rest = read_outcome(plain, {}, name)
    draft.keep(name, rest, power)
    if not (riding and save):
        return hit
    limits = ("target.humanoid", "not target.undead", "not target.trance")
    when = " and ".join(limit for n, limit in enumerate(limits, 1) if riding[n])
    return [*hit, save_op(save, name, power, draft, when)]
