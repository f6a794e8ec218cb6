"""Respawns and wandering. Both are worked out for a room when it is seen, and at no other time."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from typing import Self

from innkeep_rules.kernel import Event, Turn, Viewer
from innkeep_rules.systems import scenes, turns
from innkeep_rules.systems.creatures import Creature

from . import spawning
from .geography import Post, posts_in, way_to
from .presence import present_here
from .schema import NPCS
from .spawning import Appeared, Posts
from .state import Denizen


class Passed(Event):
    """Someone has come into a room or gone out of it."""

    journalled = False

    creature: Creature
    coming: bool
    way: str = ""
    witnesses: tuple[int | None, ...]
    """The members who are there to see it."""

    def shown_to(self, viewer: Viewer) -> Self | None:
        return self if viewer.user in self.witnesses else None


def cross(turn: Turn, creature: str, room: str) -> None:
    """Move a creature, and the scene with it."""
    who, old = turn.get(Creature, creature), turn.get(scenes.Seat, creature).scene
    if left := scenes.room_of(old):
        turn.enter(old)
        _show(turn, who, coming=False, way=way_to(turn.catalogue, left, room))
    turn.enter(scenes.room_key(room))
    _show(turn, who, coming=True)
    scenes.seat(turn, creature)


def populate(turn: Turn) -> None:
    room = scenes.room_of(scene := turn.scene)
    posts = posts_in(turn.catalogue, room)
    wanted = {(post.home, post.name) for post in posts}
    for creature in spawning.npcs_here(turn):
        denizen = turn.get(Denizen, creature.id)
        if denizen.post and (denizen.home, denizen.post) not in wanted:
            spawning.remove(turn, creature)
    for post in posts:
        state, due_in = _state(turn, post), post.room_at(turn.now)
        if holder := state.held.get(post.name):
            was_in = scenes.room_of(turn.get(scenes.Seat, holder).scene)
            if was_in != due_in and room in (was_in, due_in) and not turns.in_fight(turn, holder):
                cross(turn, holder, due_in)
                turn.enter(scene)
        elif due_in == room and state.back_at.get(post.name, 0) <= turn.now:
            _fill(turn, post, state)


def changes(turn: Turn, posts: Iterable[Post]) -> Iterator[int]:
    """When these NPCs may next come or go."""
    for post in posts:
        times = (_state(turn, post).back_at.get(post.name), post.moves_after(turn.now))
        yield from (time for time in times if time and time > turn.now)


def reset(turn: Turn) -> None:
    """Everyone who is here, or dead and due back here, starts afresh."""
    for creature in spawning.npcs_here(turn):
        spawning.remove(turn, creature)
    turn.put(turn.scene, Posts(held=turn.get(Posts, turn.scene).held))


def _fill(turn: Turn, post: Post, state: Posts) -> None:
    npc = turn.catalogue[NPCS][post.npc]
    denizen = Denizen(npc=post.npc, home=post.home, post=post.name, hostile=npc.hostile)
    key = "c" + blake2b(f"{post.home}/{post.name}/{turn.now}".encode(), digest_size=8).hexdigest()
    creature = spawning.spawn(turn, spawning.block_of(turn, npc), denizen, key)
    waiting = {name: time for name, time in state.back_at.items() if name != post.name}
    filled = Posts(held=state.held | {post.name: key}, back_at=waiting)
    turn.put(scenes.room_key(post.home), filled)
    if not turn.attended:  # One who walks in on it has not seen it arrive.
        turn.emit(Appeared(creature=creature))


def _show(turn: Turn, who: Creature, *, coming: bool, way: str = "") -> None:
    if witnesses := [each.owner for each in present_here(turn) if each.id != who.id]:
        turn.emit(Passed(creature=who, coming=coming, way=way, witnesses=tuple(witnesses)))


def _state(turn: Turn, post: Post) -> Posts:
    return turn.get(Posts, scenes.room_key(post.home))
