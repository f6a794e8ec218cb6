"""Passages that begin with an attack roll or a saving throw."""

import re

from innkeep_rules.rulesets.d20 import ABILITIES

from .draft import Data, Draft, id_of
from .outcomes import SIZE, read_outcome, size_limit
from .passages import Passage

_FEET = r"(?:ft\.?|feet\.?)"
_ATTACK = re.compile(
    r"(?:Melee|Ranged|Melee or Ranged) Attack Roll: ([+-]\d+)(?: to hit)?(?: \(([^)]*)\))?, "
    rf"(?=r)(?:reach (\d+) {_FEET})?(?: or )?(?:range (\d+)(?:/(\d+))? {_FEET})? Hit: (.*)"
)
_SAVE = re.compile(
    rf"(?i)({'|'.join(ABILITIES.values())}) Saving Throw: DC (\d+),? ?([^.]*)\. (.*)"
)
_RIDING_SAVE = re.compile(
    r"(?i)(?:If the target is a creature, it|,? and the target) "
    r"is subjected to the following effect\. (.*)"
)
_LABEL = re.compile(r"((?:First |Second |Subsequent )?(?:Failures?|Success)[\w ]*): ")
_AREA = re.compile(
    r"(?i)in an? (\d+)-foot(?:-long|-radius)?(?:, \d+-foot-\w+)? "
    r"(cone|line|sphere|cube|cylinder|emanation)"
)
_PLAIN_AIM = re.compile(
    r"\b(?:one|each|creature|enemy|centered on a point|(?:that )?the [\w -]+? can see"
    r"|originating from (?:a point|the [\w-]+(?: fiend)?)|in the [\w -]+’s space)\b"
)
_LIMBS = re.compile(r"\(escape DC \d+\) (from [\w ’]+)")
_IMMUNE = re.compile(r"The target is immune to this .* for (?:the next )?24 hours\.")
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
    hit = _read_hit(outcome, passage, power, draft)
    if aside and "if the target doesn’t have all its Hit Points" in aside:
        when = f"{key} and target.hurt"
        draft.modify("scent-of-blood", {"stat": "attack", "grant": "advantage", "when": when})
    else:
        draft.keep(name, aside or "", power)

    roll = {"bonus": int(bonus), "hit": hit}
    if reach:
        ops: list[Data] = [{"attack": "melee", **roll}]
        if any("self.run-up" in op.get("when", "") for op in hit):
            # With no map, closing in on a creature that is apart is a run of 30 ft.
            begins = {"apply": "run-up", "to": "self", "when": "charging"}
            ops = [begins, *ops, {"remove": "run-up", "to": "self"}]
        draft.add_power(name, power | {"range": int(reach), "ops": ops})
    if near:
        power |= {"range": int(near)} | ({"long_range": int(far)} if far else {})
        power["ops"] = [{"attack": "ranged", **roll}]
        if reach:
            name, key = f"{name} ({'thrown' if far else 'ranged'})", f"{key}-thrown"
        draft.add_power(name, power, key)
    return True


def read_save(passage: Passage, base: Data, draft: Draft) -> bool:
    found = _SAVE.search(passage.text)
    if not found or passage.section == "reaction":
        return False
    power = dict(base)
    draft.keep(passage.name, passage.text[: found.start()], power)
    _read_aim(found[3], passage, power, draft)
    power["ops"] = [_save_op(found, passage, power, draft)]
    draft.add_power(passage.name, power)
    return True


def _read_hit(outcome: str, passage: Passage, power: Data, draft: Draft) -> list[Data]:
    riding = _RIDING_SAVE.search(outcome)
    save = riding and _SAVE.fullmatch(riding[1])
    hit, rest = read_outcome(outcome[: riding.start()].strip() if riding and save else outcome)
    draft.keep(passage.name, rest, power)
    if limbs := _LIMBS.search(outcome):
        draft.keep(passage.name, f"It grapples {limbs[1]}.", power)
    return [*hit, _save_op(save, passage, power, draft)] if save else hit


def _read_aim(who: str, passage: Passage, power: Data, draft: Draft) -> None:
    rest = who
    if area := _AREA.search(who):
        power |= {"area": f"{area[1]}-foot {area[2].lower()}", "range": int(area[1])}
    elif who.startswith("each"):
        power["area"] = "creatures that the GM names"
    if within := re.search(r"within (\d+) feet", who):
        power["range"] = int(within[1])
    if size := re.search(SIZE, who, re.IGNORECASE):
        says = f"The target must be {size[0]}."
        power["requires"] = [{"when": size_limit(size[1]), "says": says}]
    for part in (area, within, size):
        rest = rest.replace(part[0], "") if part else rest
    if _PLAIN_AIM.sub("", rest).strip():
        draft.keep(passage.name, f"{who}.", power)


def _save_op(found: re.Match[str], passage: Passage, power: Data, draft: Draft) -> Data:
    save = {"save": found[1][:3].lower(), "dc": int(found[2])}
    op: Data = dict(save)
    opening, *parts = _LABEL.split(found[4])
    draft.keep(passage.name, opening, power)
    for label, written in zip(parts[::2], parts[1::2], strict=True):
        text = rest = written.strip()
        if label == "Failure":
            op["fail"], rest = read_outcome(text, save)
        elif label == "Success" and re.match(r"Half damage(?: only)?[.,]", text):
            failing = op.pop("fail", [])
            op["half"] = [step for step in failing if "damage" in step]
            op["fail"] = [step for step in failing if "damage" not in step]
            rest = re.sub(r"Half damage(?: only)?[.,]", "", text)
        elif label == "Success" and _IMMUNE.fullmatch(text):
            op["success"], rest = [inured(passage.name)], ""
        if rest.strip():
            draft.keep(passage.name, f"{label}: {rest.strip()}", power)
    return {key: value for key, value in op.items() if value != []}


def inured(name: str) -> Data:
    """A day's immunity to one creature's power."""
    shrug = {"on": "failing", "when": f"save and source and {id_of(name)}"}
    effect = {"name": f"Immune to {name}"[:60], "per_source": True}
    triggers = shrug | {"ops": {"amend": "succeed"}}
    return {"apply": effect | {"triggers": triggers}, "duration": "24 hours"}
