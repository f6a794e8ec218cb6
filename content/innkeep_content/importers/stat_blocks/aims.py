"""Whom a saving throw is forced on: its range, its area and its limits."""

import re
from typing import NamedTuple

from .clauses import CONDITION
from .draft import Data
from .outcomes import SIZE, size_limit

_AREA = re.compile(
    r"(?i)in an? (\d+)-foot(?:-long|-radius)?(?:, (\d+)-foot-(wide|high))? "
    r"(cone|line|sphere|cube|cylinder|emanation)"
)
_WITHIN = re.compile(r"within (\d+) feet(?: of (?:it|the [\w-]+))?")
_PLAIN = re.compile(
    r"\b(?:one|each|creature|enemy|centered on a point|(?:that )?the [\w -]+? can see"
    r"|originating from (?:a point|the [\w-]+(?: fiend)?)|in the [\w -]+’s space|of its choice)\b"
)
_LIMITS = (
    (r"(?:that is )?(Charmed|Grappled) by the [\w-]+", "target.my-{}", "{} by it"),
    (rf"that has the ({CONDITION}) condition", "target.{}", "{}"),
    (rf"({CONDITION})(?= creature)", "target.{}", "{}"),
    (r"(?<=one )(Humanoid|Beast)", "target.{}", "a {}"),
    (r"(?:that|and) isn’t an (Undead)", "not target.{}", "no {}"),
    (r"that can (see) the [\w-]+", "not self.unseen", "able to {} it"),
)


class Aim(NamedTuple):
    fields: Data
    """The power's."""
    when: str
    """Which of those in an area must save."""
    understood: bool


def read_aim(who: str) -> Aim:
    area, within = _AREA.search(who), _WITHIN.search(who)
    several = who.startswith("each")
    fields: Data = {}
    if area:
        wide = f", {area[2]} feet wide" * (area[3] == "wide" and area[2] != "5")
        fields = {"area": f"{area[1]}-foot {area[4].lower()}{wide}", "range": int(area[1])}
    elif several:
        fields["area"] = f"{within[1]}-foot emanation" if within else "creatures that the GM names"
    if within:
        fields["range"] = int(within[1])
    if several and re.search("enemy|of its choice", who):
        fields["tags"] = ["selective"]

    limits, rest = _limits(_WITHIN.sub("", _AREA.sub("", who)))
    understood = not _PLAIN.sub("", rest).strip()
    if several:
        return Aim(fields, " and ".join(limits), understood)
    if limits:
        says = {when: f"The target must be {what}." for when, what in limits.items()}
        fields["requires"] = [{"when": when, "says": says[when]} for when in limits]
    return Aim(fields, "", understood)


def _limits(who: str) -> tuple[dict[str, str], str]:
    """Each condition with what it asks of the target, and the words that are left."""
    limits = {}
    if size := re.search(SIZE, who, re.IGNORECASE):
        limits[size_limit(size[1])] = size[0]
        who = who.replace(size[0], "")
    for words, when, what in _LIMITS:
        if found := re.search(words, who, re.IGNORECASE):
            limits[when.format(found[1].lower())] = what.format(found[1])
            who = who.replace(found[0], "")
    return limits, who
