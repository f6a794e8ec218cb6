"""Whom a spell is aimed at, from the words before its first roll."""

import re

from innkeep_content.importers.stat_blocks.draft import COUNTS, Data

from .prose import is_scenery

_AREA = re.compile(
    r"(?P<feet>[1-9]\d{0,2})[- ]foot(?:[- ]radius|-long)?(?:,? (?P<across>\d{1,3})-foot[- ]?"
    r"(?P<way>wide|high|tall))? (?P<form>sphere|cylinder|cone|cube|line|square|emanation)"
)
_OLDER_LINE = re.compile(r"line (\d+) feet long and (\d+) feet wide")
_ALL_INSIDE = re.compile(
    r"each creature in (?:an?|the|that) (?:area|sphere|cylinder|cone|cube|line|square|emanation)"
    r"(?: originating from you| centered on (?:that point|a point(?: you choose)? within range))? $"
)
_SEVERAL = re.compile(rf"up to ({'|'.join(COUNTS)}) creatures(?= of your choice)")
_ONLY = re.compile(r"(?<=choose a )(?:humanoid|beast)")


def read_aim(opening: str, reach: str) -> Data | None:
    """A power's fields, or None if the opening has any rule that they would not hold."""
    opening = _OLDER_LINE.sub(r"\1-foot-long, \2-foot-wide line", opening)
    if area := _AREA.search(opening):
        rest, inside = _ALL_INSIDE.subn("", opening.replace(area[0], area["form"], 1))
        return _area(area, reach) if inside and is_scenery(rest) else None
    fields: Data = {}
    if several := _SEVERAL.search(opening):
        fields["count"] = COUNTS[several[1]]
    if only := _ONLY.search(opening):
        says = f"The target must be a {only[0].title()}."
        fields["requires"] = {"when": f"target.{only[0]}", "says": says}
    rest = _ONLY.sub("", _SEVERAL.sub("", opening))
    is_clear = reach != "self" and is_scenery(rest) and not re.search(r"creatures|targets", rest)
    return fields if is_clear else None


def _area(found: re.Match[str], reach: str) -> Data | None:
    feet, form = int(found["feet"]), found["form"]
    wide = f", {found['across']} feet wide" * (found["way"] == "wide" and found["across"] != "5")
    starts_at_caster = form in ("cone", "line", "emanation")
    if reach != "self":
        return None if starts_at_caster else {"area": f"{feet}-foot {form}"}
    return {
        "area": f"{feet}-foot {form}{wide}{' from self' * (not starts_at_caster)}",
        "range": feet,
    }
