"""Rooms, those who live in them, and the tick that moves them."""

from . import regenerating, tick
from .aggro import is_threatened
from .census import CensusTaken, TakeCensus
from .earnings import Earned, allowance, earn
from .errands import Task
from .exploring import Explore, Exploring, Go, Handle, explorer, out_of_a_fight
from .fighting import Queue
from .moves import AimAsked, FightShown, Knack, KnacksShown
from .overseeing import (
    Announce,
    Announced,
    Bar,
    BarChanged,
    CustomsShown,
    Overseen,
    ResetRoom,
    SetCustoms,
    SpawnNpcs,
    Teleport,
)
from .pages import OFFERS, ChoicesEnded, ChoicesShown, PackShown, PlacesShown
from .populace import Passed
from .presence import WelcomedBack, present_here, present_until, tell_later
from .reckoning import Beaten, Withdrew
from .repute import ReputeChanged, markup
from .rounds import Balked
from .schema import NPCS, ROOMS, Counts, Gold, Ticks, missing, system
from .spawning import Appeared
from .state import Arrived, Aside, Tapped
from .talking import MakeAmends, Said, Talk
from .viewing import PAGES, NotInTheWorld, RoomShown, ShowRoom, Sighting, WorldOffered, room_here
from .walking import BARRIERS, Halted, arrive, destinations, leave_the_world, obstacle, set_off

__all__ = [
    "BARRIERS",
    "NPCS",
    "OFFERS",
    "PAGES",
    "ROOMS",
    "AimAsked",
    "Announce",
    "Announced",
    "Appeared",
    "Arrived",
    "Aside",
    "Balked",
    "Bar",
    "BarChanged",
    "Beaten",
    "CensusTaken",
    "ChoicesEnded",
    "ChoicesShown",
    "Counts",
    "CustomsShown",
    "Earned",
    "Explore",
    "Exploring",
    "FightShown",
    "Go",
    "Gold",
    "Halted",
    "Handle",
    "Knack",
    "KnacksShown",
    "MakeAmends",
    "NotInTheWorld",
    "Overseen",
    "PackShown",
    "Passed",
    "PlacesShown",
    "Queue",
    "ReputeChanged",
    "ResetRoom",
    "RoomShown",
    "Said",
    "SetCustoms",
    "ShowRoom",
    "Sighting",
    "SpawnNpcs",
    "TakeCensus",
    "Talk",
    "Tapped",
    "Task",
    "Teleport",
    "Ticks",
    "WelcomedBack",
    "Withdrew",
    "WorldOffered",
    "allowance",
    "arrive",
    "destinations",
    "earn",
    "explorer",
    "is_threatened",
    "leave_the_world",
    "markup",
    "missing",
    "obstacle",
    "out_of_a_fight",
    "present_here",
    "present_until",
    "regenerating",
    "room_here",
    "set_off",
    "system",
    "tell_later",
    "tick",
]
