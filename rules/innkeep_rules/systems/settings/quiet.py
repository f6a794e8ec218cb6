"""Quiet hours, in which no deadline runs."""

import re
from bisect import bisect_right
from math import inf

from innkeep_rules.kernel import Model, Refused, Value

DAY = 86_400

_TIME = r"(\d{1,2})(?:[:.]([0-5]\d))? ?([ap]m)?"
_HOURS = re.compile(rf"{_TIME} ?(?:-|–|to) ?{_TIME}")


class TimeZone(Model):
    """A zone as plain numbers, since the rules have no calendar."""

    name: str = "UTC"
    offsets: tuple[tuple[int, int], ...] = ((0, 0),)
    """Each wall time at which the clocks change, and the seconds east of UTC from then on."""

    def offset_at(self, wall: int) -> tuple[int, float]:
        """The offset, and for how many more seconds it holds."""
        place = max(1, bisect_right(self.offsets, wall, key=lambda change: change[0]))
        holds = self.offsets[place][0] - wall if place < len(self.offsets) else inf
        return self.offsets[place - 1][1], holds


class QuietHours(Value):
    start: int
    end: int
    """Both in seconds after local midnight."""

    def after(self, zone: TimeZone, wall: int, seconds: int) -> int:
        """The wall time by which `seconds` have passed outside these hours."""
        while True:
            offset, holds = zone.offset_at(wall)
            to_start, to_end = (
                (edge - wall - offset - 1) % DAY + 1 for edge in (self.start, self.end)
            )
            step = int(min(to_start, to_end, holds))
            if to_start < to_end:
                if seconds < step:
                    return wall + seconds
                seconds -= step
            wall += step


def read_hours(typed: str) -> QuietHours | None:
    text = " ".join(typed.casefold().split())
    if text in ("off", "none"):
        return None
    if found := _HOURS.fullmatch(text):
        start, end = _time_of_day(*found.groups()[:3]), _time_of_day(*found.groups()[3:])
        if start is not None and end is not None and (start - end) % DAY >= 3600:
            return QuietHours(start=start, end=end)
    raise Refused(
        f"“{typed}” will not do for quiet hours. Try 23:00-08:00, 11pm-8am or off, "
        "and leave at least an hour of the day."
    )


def _time_of_day(hour: str, minute: str | None, half: str | None) -> int | None:
    if int(hour) > (12 if half else 24):
        return None
    hours = int(hour) % 12 + 12 * (half == "pm") if half else int(hour) % 24
    return 3600 * hours + 60 * int(minute or 0)
