"""A saving throw and what follows each of its labels, as one op."""

import re

from innkeep_rules.kernel import slug
from innkeep_rules.rulesets.d20 import ABILITIES

from .clauses import CONDITION
from .draft import LONGEST_NAME, Data, Draft
from .outcomes import read_outcome

SAVE = re.compile(rf"(?i)({'|'.join(ABILITIES.values())}) Saving Throw: DC (\d+),? ?([^.]*)\. (.*)")

_LABEL = re.compile(r"((?:First |Second |Subsequent )?(?:Failures?|Success)[\w ]*): ")
_HALF = re.compile(r"Half damage(?: only)?[.,]")
_IMMUNE = re.compile(r"The target is immune to th.* for (?:the next )?24 hours\.")
_FIRST_STAGE = re.compile(
    rf"(?i)The target has the ({CONDITION}) condition(?:( until the end of its next turn, "
    r"(?:at which point|when) it repeats the save)|(?: and|\. The target) repeats the save at the "
    r"end of its next turn if it is still \1, ending the effect on itself on a success)\."
)
_INSTEAD = re.compile(r",? instead of the \w+ condition,?")


def save_op(found: re.Match[str], name: str, owner: Data, draft: Draft, when: str = "") -> Data:
    """What is not understood goes in the note of `owner`, the power or trait that it is for."""
    save = {"save": found[1][:3].lower(), "dc": int(found[2])}
    op: Data = dict(save)
    opening, *parts = _LABEL.split(found[4])
    draft.keep(name, opening, owner)
    texts = dict(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))
    if stages := _staged(texts, save, name):
        op["fail"] = stages
        texts = {label: text for label, text in texts.items() if "Failure" not in label}
    for label, text in texts.items():
        rest = text
        if label == "Failure":
            op["fail"], rest = read_outcome(text, save, name)
        elif label == "Success" and (half := _HALF.match(text)):
            failing = op.pop("fail", [])
            op["half"] = [step for step in failing if "damage" in step]
            op["fail"] = [step for step in failing if "damage" not in step]
            rest = text[half.end() :]
        elif label == "Success" and _IMMUNE.fullmatch(text):
            op["success"], unprotected = inured(name)
            when, rest = " and ".join(filter(None, (when, unprotected))), ""
        if rest.strip():
            draft.keep(name, f"{label}: {rest.strip()}", owner)
    return {key: value for key, value in (op | {"when": when}).items() if value not in ([], "")}


def inured(name: str) -> tuple[list[Data], str]:
    """A day's immunity to one creature's power, and the condition that a target lacks it."""
    title = f"Immune to {name}"[:LONGEST_NAME]
    immunity = {"apply": {"name": title, "per_source": True}, "duration": "24 hours"}
    return [immunity], f"not target.my-{slug(title)}"


def _staged(texts: dict[str, str], save: Data, name: str) -> list[Data]:
    """A first failure that leads to a second save, and to worse."""
    first = _FIRST_STAGE.fullmatch(texts.get("First Failure") or texts.get("Failure", ""))
    worse, rest = read_outcome(_INSTEAD.sub("", texts.get("Second Failure", "")), save, name)
    if not (first and worse) or rest:
        return []
    condition, ends = first[1].lower(), {"remove": "this"}
    again = save | {"fail": [*worse, ends], "success": ends}
    effect = {
        "name": f"Onset of {name}"[:LONGEST_NAME],
        "includes": condition,
        "needs": f"self.{condition}",
        "triggers": {"on": ["turn_end", "rest"], "ops": again},
    }
    return [{"apply": effect}]
