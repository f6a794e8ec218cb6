"""What follows `Hit:` or `Failure:`, as ops. Reading stops at the first unknown sentence."""

import re

from innkeep_rules.vocabulary import SIZES

from .clauses import CLAUSES, DAMAGE, Cause, damage
from .draft import Data

SIZE = rf"({'|'.join(SIZES)}) or smaller"
_GUARD = re.compile(
    rf"if (?:the )?target is (?:a )?(?:{SIZE}(?: creature)?|creature)"
    r"( and the [\w ]+ moved \d+\+ feet straight toward it immediately before the hit)?, "
)
_JOIN = re.compile(r"(?:,? (?:and|plus) |, )?(?:the target’s |the target |its |it )?")
_DRAINS = re.compile(
    r"(?:,? and |\. )(?:the target’s|if the target is a creature, its) hit point maximum "
    r"decreases by an amount equal to the "
    r"(?:\w+ )?damage taken(, and the [\w ]+ regains hit points equal to that amount)?"
    r"(?:, short of a dc (\d+) (\w{3})\w+ save)?"
)
_THINNED = re.compile(rf", or {DAMAGE} if the swarm has half of its hit points or fewer")


def read_outcome(text: str, save: Data, name: str) -> tuple[list[Data], str]:
    """The ops, and the text that is left. `save` is the one that was failed, if any."""
    lowered, cause = text.lower(), Cause(name, save)
    ops: list[Data] = []
    at = 0
    # Opening damage is kept even if the rest of its sentence is unknown, unless that replaces it.
    while blow := re.compile(rf"(?:,? plus )?{DAMAGE}(?!,? if)").match(lowered, at):
        ops += damage(blow, cause)
        at = blow.end()
    if ops and (drain := _DRAINS.match(lowered, at)):
        ops[-1]["then"] = [{"apply": "life-drained", "amount": "damage", "adds": True}]
        ops[-1]["then"] += [{"heal": "damage", "to": "self"}] * bool(drain[1])
        if drain[2]:
            ops[-1]["then"] = [{"save": drain[3], "dc": int(drain[2]), "fail": ops[-1]["then"]}]
        at = drain.end()
    if len(ops) == 1 and (fewer := _THINNED.match(lowered, at)):
        ops[0]["when"] = "not self.bloodied"
        ops.append(damage(fewer, cause)[0] | {"when": "self.bloodied"})
        at = fewer.end()
    while at < len(text) and (sentence := _sentence(lowered, at, cause)):
        more, at = sentence
        ops += more
    rest = text[at:].strip(" ,—")
    return ops, rest if rest.strip(" ,.—") else ""


def size_limit(size: str) -> str:
    return f"target_size <= {list(map(str, SIZES)).index(size.lower())}"


def _sentence(text: str, at: int, cause: Cause) -> tuple[list[Data], int] | None:
    conditions = []
    if guard := _GUARD.match(text, at):
        conditions = [size_limit(guard[1])] if guard[1] else []
        conditions += ["self.run-up"] * bool(guard[2])
        at = guard.end()
    ops: list[Data] = []
    while text[at : at + 1] not in ("", "."):
        start = joined.end() if (joined := _JOIN.match(text, at)) else at
        known = ((hit, make) for words, make in CLAUSES if (hit := words.match(text, start)))
        found, make = next(known, (None, None))
        if not (found and make and (made := make(found, cause))):
            return None
        ops += made
        at = found.end()
    for op in ops:
        if when := " and ".join(conditions + ([op["when"]] if "when" in op else [])):
            op["when"] = when
    return ops, at + len(". ")
