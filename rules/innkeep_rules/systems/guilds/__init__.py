"""Guilds, their spells and pools, the XP that the world gives, and what a race means there."""

from . import keepsakes
from .commands import ChangeGuild, Permit, SetAllowances, ShowGuilds
from .levels import at_own_rate, award_xp, earning
from .races import embody, regeneration
from .schema import GUILDS, RESOURCES, Guild, system
from .showing import GuildLine, GuildShown, GuildsShown, Member
from .state import Allowance, GuildJoined, GuildLeft, GuildXpGained, LeaveWanted, Progress
from .traits import Gauge, gauges

__all__ = [
    "GUILDS",
    "RESOURCES",
    "Allowance",
    "ChangeGuild",
    "Gauge",
    "Guild",
    "GuildJoined",
    "GuildLeft",
    "GuildLine",
    "GuildShown",
    "GuildXpGained",
    "GuildsShown",
    "LeaveWanted",
    "Member",
    "Permit",
    "Progress",
    "SetAllowances",
    "ShowGuilds",
    "at_own_rate",
    "award_xp",
    "earning",
    "embody",
    "gauges",
    "keepsakes",
    "regeneration",
    "system",
]
