"""The lie of the land, worked out once for each catalogue."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar
from zlib import crc32

from innkeep_rules.kernel import SURVEYS, Catalogue, Names, per_catalogue
from innkeep_rules.vocabulary import TICK, title

from .schema import NPCS, ROOMS, as_written, region_of, system

T = TypeVar("T")


class Post(NamedTuple):
    """A place for one NPC. Where on its round it is follows from the time alone."""

    name: str
    npc: str
    route: tuple[str, ...]
    stay: int
    """In seconds."""

    @property
    def home(self) -> str:
        return self.route[0]

    def room_at(self, time: int) -> str:
        return self.route[self._stop_at(time) % len(self.route)]

    def moves_after(self, time: int) -> int | None:
        return (self._stop_at(time) + 1) * self.stay - self._lead if self.route[1:] else None

    def _stop_at(self, time: int) -> int:
        return (time + self._lead) // self.stay

    @property
    def _lead(self) -> int:
        """So that they do not all set off at once."""
        return crc32(f"{self.home}/{self.name}".encode()) * TICK % self.stay


@per_catalogue
def rooms_in_play(catalogue: Catalogue) -> frozenset[str]:
    """Not those of a pack that has been removed, which the catalogue still answers for."""
    return frozenset(catalogue[ROOMS])


@per_catalogue
def npcs_in_play(catalogue: Catalogue) -> frozenset[str]:
    return frozenset(catalogue[NPCS])


@per_catalogue
def rooms_by_name(catalogue: Catalogue) -> dict[str, str]:
    rooms = catalogue[ROOMS].items()
    uses = Counter(room.name for _, room in rooms)
    return Names(
        (room.name if uses[room.name] == 1 else f"{room.name} ({as_written(key)})", key)
        for key, room in rooms
    )


def region_name(room: str) -> str:
    return title(region_of(room))


def exits_of(catalogue: Catalogue, room: str) -> dict[str, str]:
    rooms = rooms_in_play(catalogue)
    return {way: to for way, to in catalogue[ROOMS][room].exits.items() if to in rooms}


def way_to(catalogue: Catalogue, room: str, other: str) -> str:
    """The label of the exit, if there is one."""
    return next((way for way, to in exits_of(catalogue, room).items() if to == other), "")


def posts_in(catalogue: Catalogue, room: str) -> list[Post]:
    """Of every NPC that is ever there."""
    return _posts(catalogue).get(room, [])


def hostile_posts_in(catalogue: Catalogue, room: str) -> list[Post]:
    return [post for post in posts_in(catalogue, room) if catalogue[NPCS][post.npc].hostile]


@per_catalogue
def _posts(catalogue: Catalogue) -> dict[str, list[Post]]:
    posts: dict[str, list[Post]] = {}
    for home, room in catalogue[ROOMS].items():
        for place, key in enumerate(room.npcs):
            if npc := catalogue[NPCS].get(key):
                route = (home, *(each for each in npc.wanders if each in rooms_in_play(catalogue)))
                name = f"{key}/{room.npcs[:place].count(key)}"
                for stop in set(route):
                    posts.setdefault(stop, []).append(
                        Post(name, key, route, npc.wander_ticks * TICK)
                    )
    return posts


@per_catalogue
def gateways(catalogue: Catalogue) -> list[str]:
    """Where one arrives in each land, which is rooms joined by exits. The newest comes first."""
    rooms = catalogue[ROOMS]
    joined: dict[str, list[str]] = {key: [] for key in rooms}
    for key in rooms:
        for other in exits_of(catalogue, key).values():
            joined[key].append(other)
            joined[other].append(key)
    order, found = {key: place for place, key in enumerate(rooms)}, []
    seen: set[str] = set()
    for key in reversed(order):
        if key not in seen:
            seen.update(land := dict(spread(key, joined.__getitem__)))
            found.append(min(land, key=lambda each: (*_unfitness(catalogue, each), order[each])))
    # A room by itself is the GM's to send people to, unless it says otherwise.
    return [key for key in found if joined[key] or rooms[key].start] or found[:1]


def _unfitness(catalogue: Catalogue, key: str) -> tuple[bool, bool]:
    return not catalogue[ROOMS][key].start, bool(hostile_posts_in(catalogue, key))


def spread(start: T, next_to: Callable[[T], Iterable[T]]) -> Iterator[tuple[T, T | None]]:
    """Each place, nearest first, with the one before it on a shortest way there."""
    yield start, None
    seen, edge = {start}, deque([start])
    while edge:
        place = edge.popleft()
        for other in next_to(place):
            if other not in seen:
                seen.add(other)
                edge.append(other)
                yield other, place


def route_to(is_goal: Callable[[str], bool], places: Iterable[tuple[str, str | None]]) -> list[str]:
    """From a `spread` to its nearest goal, without the start. It is empty if there is none."""
    before: dict[str, str | None] = {}
    for place, previous in places:
        before[place] = previous
        if is_goal(place):
            route = [place]
            while step := before[route[-1]]:
                route.append(step)
            return route[-2::-1]
    return []


@system.plugs(SURVEYS, "world")
def survey(catalogue: Catalogue) -> None:
    gateways(catalogue)
    rooms_by_name(catalogue)
    catalogue.names(NPCS)
