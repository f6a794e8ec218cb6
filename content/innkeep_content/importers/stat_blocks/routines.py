"""Multiattack, and other passages that only use the creature's other powers."""

import re
from itertools import product

from innkeep_content.limits import LONGEST_ID
from innkeep_rules.vocabulary import title

from .draft import COUNTS, Data, Draft, id_of
from .passages import Passage

MOST_VARIANTS = 12

_COUNT = f"({'|'.join(COUNTS)})"
_OPENING = re.compile(
    r"The [\w ’-]+? (?:(moves up to half its Speed), and it (?=makes)|(?=makes |uses ))"
)
_JOIN = re.compile(r"(?:,? and |, )?(?:it )?(?:makes )?")
_ANY = re.compile(rf"{_COUNT} (?:other )?attacks, using (.+?) in any combination")
_NAMED = re.compile(rf"{_COUNT} (.+?) attacks?\b")
_USES = re.compile(
    r"(?:uses|can use) (?:either )?(.+?)( twice)?(?: if available)?(?=,? and makes|$)"
)
_SWAP = re.compile(r"It can replace (one|two) attacks? with (?:a use of (.+?)|an? (.+?) attack)\.$")
_CASTING = re.compile(r"\([A-Z]\) |Spellcasting to cast | \(level \d version\)")

Routine = list[tuple[str, int]]
"""Powers, and how often each is used."""


def read_routine(passage: Passage, base: Data, draft: Draft) -> bool:
    """Each choice that the passage offers becomes a power of its own."""
    first, _, rest = passage.text.partition(". ")
    opening = _OPENING.match(first)
    if not opening:
        return False
    ways = re.split(r",? or (?:it )?(?=makes|uses)", first[opening.end() :].removesuffix("."))
    options = [_routines(way, draft) for way in ways]
    if not all(options):
        return False
    routines = [routine for option in options for routine in option]
    swaps = _swaps(rest, routines[0], draft)
    usual = dict(routines[0])
    for place, routine in enumerate((routines + swaps)[:MOST_VARIANTS]):
        power = base | _as_power(routine, draft, moving=bool(opening[1]))
        if not swaps:
            draft.keep(passage.name, rest, power)
        novel = next((key for key, _ in routine if key not in usual), routine[0][0])
        if place:
            key = f"{id_of(passage.name)}-{novel}"[:LONGEST_ID]
            draft.add_power(f"{passage.name} ({title(novel)})", power, key)
        else:
            draft.add_power(passage.name, power)
    _allow_mixing(passage, routines, draft)
    return True


def _as_power(routine: Routine, draft: Draft, *, moving: bool) -> Data:
    used = [draft.powers[key] for key, _ in routine]
    reach = max(each.get("range", 5) for each in used)
    ops = [{"use": key} | ({"times": n} if n > 1 else {}) for key, n in routine]
    if moving:
        stride = max(draft.data.get("speed", 30), draft.data.get("fly", 0)) // 2
        close = {"move": "approach", "feet": "speed // 2", "when": f"distance > {reach}"}
        return {"range": reach + stride // 5 * 5, "ops": [close, *ops]}
    farthest = max(each.get("long_range", 0) for each in used)
    return {"range": reach, **({"long_range": farthest} if farthest > reach else {}), "ops": ops}


def _routines(text: str, draft: Draft) -> list[Routine]:
    steps: list[Routine] = []
    at = 0
    while at < len(text):
        at = joined.end() if (joined := _JOIN.match(text, at)) else at
        if found := _ANY.match(text, at) or _NAMED.match(text, at):
            names, times = found[2], COUNTS[found[1]]
        elif found := _USES.match(text, at):
            names, times = found[1], 2 if found[2] else 1
        else:
            return []
        steps.append([(key, times) for key in _known(names, draft)])
        at = found.end()
    return [list(routine) for routine in product(*steps[:6])] if 0 < len(steps) <= 6 else []


def _known(names: str, draft: Draft) -> list[str]:
    """The ids of the powers in a list, or none if any is unknown."""
    if names in ("melee", "ranged"):
        return [key for key, power in draft.powers.items() if _is_at_will(power, names)][:4]
    keys = []
    for name in re.split(r",? (?:or|and) |, ", _CASTING.sub("", names))[:4]:
        forms = (
            id_of(name),
            f"{id_of(name)}s",
            id_of(name).removesuffix("s"),
            *_ending_in(name, draft),
        )
        keys.append(next((form for form in forms if form in draft.powers), ""))
    return keys if all(keys) else []


def _ending_in(name: str, draft: Draft) -> list[str]:
    """A stinger is the Tail Stinger, if nothing else could be meant."""
    keys = [key for key in draft.powers if key.endswith(f"-{id_of(name)}")]
    return keys * (len(keys) == 1)


def _is_at_will(power: Data, kind: str) -> bool:
    return "uses" not in power and any(op.get("attack") == kind for op in power.get("ops", ()))


def _swaps(text: str, routine: Routine, draft: Draft) -> list[Routine]:
    if not (found := _SWAP.match(text)):
        return []
    (key, times), *others = routine
    left = times - COUNTS[found[1]]
    kept = [(key, left)] * (left > 0) + others
    return [[*kept, (other, 1)] for other in _known(found[2] or found[3], draft)]


def _allow_mixing(passage: Passage, routines: list[Routine], draft: Draft) -> None:
    """Where any of those that it names will do, they can also be made one by one."""
    counts = {routine[0][1] if len(routine) == 1 else 0 for routine in routines}
    if passage.name != "Multiattack" or len(counts) > 1 or (count := counts.pop()) < 2:
        return
    named = {routine[0][0] for routine in routines}
    attacks = [
        key
        for key, power in draft.powers.items()
        if key.removesuffix("-thrown") in named and power.get("activation") == "attack"
    ]
    if attacks and (len(named) == 1 or "in any combination" in passage.text):
        when = " or ".join(attacks)
        draft.modify("multiattack", {"stat": "attacks", "floor": count, "when": when})
