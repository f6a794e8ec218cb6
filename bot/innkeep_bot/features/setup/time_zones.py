"""From the name of a time zone to the plain numbers that the rules keep."""

from bisect import bisect_left
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from innkeep_rules.kernel import choose
from innkeep_rules.systems.settings import TimeZone

WEEK = 7 * 86_400
WEEKS_AHEAD = 20 * 52


@cache
def zone_names() -> dict[str, str]:
    """By how they are typed. The first call reads hundreds of files."""
    names = (name for name in available_timezones() if "/" in name or name == "UTC")
    return {name.replace("_", " "): name for name in sorted(names)}


def time_zone(typed: str, now: int) -> TimeZone:
    zone = ZoneInfo(choose(typed.replace("_", " "), zone_names(), "time zone"))

    def offset(wall: int) -> int:
        return int((datetime.fromtimestamp(wall, zone).utcoffset() or timedelta()).total_seconds())

    offsets = [(0, offset(now))]
    for week in range(now, now + WEEKS_AHEAD * WEEK, WEEK):
        if (then := offset(week + WEEK)) != offsets[-1][1]:
            seconds = range(week, week + WEEK + 1)
            change = bisect_left(seconds, True, key=lambda wall: offset(wall) != offsets[-1][1])
            offsets.append((seconds[change], then))
    return TimeZone(name=zone.key, offsets=offsets)
