"""What a GM types into the form, as a document in the JSON shape."""

import json
import re
from typing import Any

from innkeep_rules.kernel import Refused
from innkeep_rules.vocabulary import DAMAGE_TYPES

from .reactions import ANY_OP, word

_CHECK = re.compile(
    r"(?P<skill>[a-z -]+?) (?:dc )?(?P<dc>\d+)(?P<success>,? (?:on )?success)?", re.IGNORECASE
)
_THEN = re.compile(r"then(?: if (.+))?", re.IGNORECASE)
_TYPES = "|".join(DAMAGE_TYPES)
_LINES = {
    "ApplyDamage": rf"damage (?P<amount>.+?)(?: (?P<type>{_TYPES}))?"
    r"(?:,? (?P<save>[a-z]{3,12}) (?:dc )?(?P<dc>\d+) (?:for )?half)?",
    "AlertGamemaster": r"alert (?P<message>.+)",
    "MoveEntity": r"move (?:to )?(?P<square>\S+)",
    "RevealArea": r"reveal (?P<squares>.+)",
    "SpawnEntity": r"spawn (?:(?P<count>\d+) )?(?P<monster>.+?)(?: at (?P<square>\S+))?",
}
_OPS = (
    r"apply (?P<apply>.+?)(?: for (?P<duration>.+))?",
    r"heal (?P<heal>.+)",
    r"say (?P<narrate>.+)",
)
_EXAMPLES = (
    "damage 2d6 fire, dex 13 half · alert Your words · move D4 · reveal B2:C4 · "
    "spawn 2 Skeleton at D4 · apply Poisoned for 1 minute · heal 1d4 · say Your words · then"
)


def typed_document(label: str, event: str, condition: str, reactions: str) -> dict[str, Any]:
    """One reaction to a line. `then`, or `then if` and a check, starts the next trigger."""
    first = link = {"event_type": event, "label": label, **_new_link(condition)}
    for line in filter(None, (" ".join(each.split()) for each in reactions.splitlines())):
        if then := _THEN.fullmatch(line):
            link = link.setdefault("next_trigger", _new_link(then[1] or ""))
        else:
            link["reactions"].append(_reaction(line))
    return first


def _new_link(condition: str) -> dict[str, Any]:
    condition = " ".join(condition.split())
    if condition.casefold() in ("", "always"):
        return {"reactions": []}
    if not (check := _CHECK.fullmatch(condition)):
        raise Refused(
            f"Write a check like “Perception 13” or “Arcana 15 success”, not “{condition}”."
        )
    written = {"type": "SkillCheck", "skill": check["skill"], "dc": check["dc"]}
    return {"condition": written, "on_success": bool(check["success"]), "reactions": []}


def _reaction(line: str) -> dict[str, Any]:
    if line.startswith("{"):
        try:
            return {"type": ANY_OP, "args": json.loads(line)}
        except (ValueError, RecursionError) as error:
            raise Refused(
                f"“{line[:100]}” is not an op in JSON: {error}. Mend that line."
            ) from error
    for kind, pattern in (*_LINES.items(), *((ANY_OP, each) for each in _OPS)):
        if found := re.fullmatch(pattern, line, re.IGNORECASE):
            args = {key: value for key, value in found.groupdict().items() if value}
            return {
                "type": kind,
                "args": args | ({"apply": word(args["apply"])} if "apply" in args else {}),
            }
    raise Refused(f"“{line[:100]}” is not a reaction. Write one to a line, like these: {_EXAMPLES}")
