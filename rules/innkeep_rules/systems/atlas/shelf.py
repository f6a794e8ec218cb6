"""The maps that a server keeps."""

from itertools import count

from pydantic import Field

from innkeep_rules.grid import Board
from innkeep_rules.kernel import (
    GM_DESK,
    TOPICS,
    ForGms,
    Intent,
    Refused,
    Suggest,
    Turn,
    choose,
    fold,
)
from innkeep_rules.systems import positions

from .state import ATLAS, Atlas, Listing, SavedMap, system

MOST_MAPS = 100
"""Limit on maps: saved maps on a server."""
LONGEST_NAME = 60


class Chosen(Intent):
    """A saved map, by the name that was typed or the key that a button holds."""

    policy = GM_DESK

    name: str = ""
    key: str = ""


class ListMaps(Intent):
    policy = GM_DESK


class PreviewMap(Chosen):
    pass


class RemoveMap(Chosen):
    """By name it only asks, since a part of a name can match a map that was not meant."""


class KeepMap(Intent):
    policy = GM_DESK

    board: Board = Field(exclude=True, repr=False)
    """It goes into a record, so the journal needs no copy."""
    remarks: tuple[str, ...] = ()


class SaveMap(Intent):
    policy = GM_DESK

    name: str = ""
    replace: bool = False


class MapsListed(ForGms):
    journalled = False

    maps: tuple[Listing, ...]


class MapPreviewed(ForGms):
    journalled = False

    key: str
    board: Board
    remarks: tuple[str, ...] = ()


class MapSaved(ForGms):
    name: str


class RemovalAsked(ForGms):
    journalled = False

    listing: Listing


class MapRemoved(ForGms):
    name: str


def listing_of(turn: Turn, chosen: Chosen) -> Listing:
    maps = turn.get(Atlas, ATLAS).maps
    if chosen.key:
        if found := next((each for each in maps if each.key == chosen.key), None):
            return found
        raise Refused("That map has been removed. /atlas list shows those that are left.")
    if not maps:
        raise Refused("No map is saved yet. Bring one in with /atlas upload.")
    return choose(chosen.name, {each.name: each for each in maps}, "saved map")


@system.plugs(TOPICS, "map")
def saved_names(turn: Turn, _ask: Suggest) -> list[str]:
    return [each.name for each in turn.get(Atlas, ATLAS).maps] if turn.caller.gm else []


@system.handles
def list_maps(turn: Turn, _intent: ListMaps) -> None:
    turn.emit(MapsListed(maps=turn.get(Atlas, ATLAS).maps))


@system.handles
def preview_map(turn: Turn, intent: PreviewMap) -> None:
    key = listing_of(turn, intent).key
    turn.emit(MapPreviewed(key=key, board=turn.get(SavedMap, key).board))


@system.handles
def keep_map(turn: Turn, intent: KeepMap) -> None:
    """A name that is taken gets a number, so that an upload never costs a map."""
    name = wanted = intent.board.name
    numbers = count(2)
    while _named(turn, name):
        suffix = f" {next(numbers)}"
        name = wanted[: LONGEST_NAME - len(suffix)] + suffix
    board = intent.board.but(name=name)
    turn.emit(MapPreviewed(key=_shelve(turn, board), board=board, remarks=intent.remarks))


@system.handles
def save_map(turn: Turn, intent: SaveMap) -> None:
    board = positions.board_here(turn)
    name = " ".join(intent.name.split()) or board.name
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refused(f"Give this map a name, of up to {LONGEST_NAME} characters.")
    earlier = _named(turn, name)
    if earlier and not intent.replace:
        raise Refused(f"“{earlier.name}” is already saved. Use another name, or replace:True.")
    _shelve(turn, board.but(name=name), earlier.key if earlier else "")


@system.handles
def remove_map(turn: Turn, intent: RemoveMap) -> None:
    listing = listing_of(turn, intent)
    if not intent.key:
        turn.emit(RemovalAsked(listing=listing))
        return
    turn.put(ATLAS, Atlas(maps=tuple(_all_but(turn, listing.key))))
    turn.erase(listing.key)
    turn.emit(MapRemoved(name=listing.name))


def _named(turn: Turn, name: str) -> Listing | None:
    return next((m for m in turn.get(Atlas, ATLAS).maps if fold(m.name) == fold(name)), None)


def _all_but(turn: Turn, key: str) -> list[Listing]:
    return [each for each in turn.get(Atlas, ATLAS).maps if each.key != key]


def _shelve(turn: Turn, board: Board, key: str = "") -> str:
    maps = _all_but(turn, key)
    if len(maps) >= MOST_MAPS:
        raise Refused(f"A server can keep {MOST_MAPS} maps. Make room with /atlas remove.")
    key = key or turn.new_id("map")
    maps.append(Listing(key, board.name, board.width, board.height))
    turn.put(ATLAS, Atlas(maps=tuple(sorted(maps, key=lambda each: fold(each.name)))))
    turn.put(key, SavedMap(board=board))
    turn.emit(MapSaved(name=board.name))
    return key
