"""Rooms, those who live in them, and the tick that moves them."""

from . import regenerating, tick
from .aggro import is_threatened
from .census import CensusTaken, TakeCensus
from .customs import CustomsShown, SetCustoms, account_of
from .earnings import Earned, allowance, earn
from .errands import Task
from .exploring import Barred, Explore, Exploring, Go, Handle, explorer, out_of_a_fight
from .fighting import Queue
from .geography import spread
from .moves import AimAsked, FightShown, KnacksShown
from .overseeing import (
    Announce,
    Announced,
    Bar,
    BarChanged,
    Overseen,
    ResetRoom,
    SpawnNpcs,
    Teleport,
)
from .pages import OFFERS, ChoicesEnded, ChoicesShown, PackShown, Place, PlacesShown, main_page
from .paging import PAGES, Leaf, ShowRoom
from .populace import Passed
from .presence import WelcomedBack, present_here, present_until, tell_later
from .repute import ReputeChanged, markup
from .rounds import Balked
from .routes import BARRIERS, destinations, obstacle, way_towards
from .schema import NPCS, ROOMS, Counts, Gold, Ticks, missing, system
from .spawning import Appeared
from .spoils import Beaten
from .state import Arrived, Aside, Tapped
from .talking import MakeAmends, Said, Talk
from .viewing import NotInTheWorld, RoomShown, Sighting, WorldOffered, room_here
from .walking import Halted, arrive, leave_the_world, set_off
from .withdrawing import Withdrew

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
    "Barred",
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
    "KnacksShown",
    "Leaf",
    "MakeAmends",
    "NotInTheWorld",
    "Overseen",
    "PackShown",
    "Passed",
    "Place",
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
    "account_of",
    "allowance",
    "arrive",
    "destinations",
    "earn",
    "explorer",
    "is_threatened",
    "leave_the_world",
    "main_page",
    "markup",
    "missing",
    "obstacle",
    "out_of_a_fight",
    "present_here",
    "present_until",
    "regenerating",
    "room_here",
    "set_off",
    "spread",
    "system",
    "tell_later",
    "tick",
    "way_towards",
]
