"""What the party has seen of the map, and whom it sees now."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from innkeep_rules.grid import Board, Space, Square
from innkeep_rules.kernel import UNSEEN, Socket, Turn, momentary, only_with
from innkeep_rules.systems import scenes, stats
from innkeep_rules.systems.creatures import Creature

from .ground import board_here, space_of, walls
from .layout import layout
from .state import Battlefield, Fog, Lurkers, Memory, system

EVERYWHERE = -1
"""As a set of squares."""

LIT = Socket[str, Callable[[Turn], dict[str, int]]]()
"""For each creature that has not light enough everywhere, the squares where it has."""


def set_fog(turn: Turn, on: bool) -> None:
    turn.put(turn.scene, turn.get(Fog, turn.scene).but(on=on))
    if not on:
        turn.put(turn.scene, Memory.blank)


def reveal(turn: Turn, squares: Iterable[Square]) -> None:
    fog = turn.get(Fog, turn.scene)
    revealed = int(fog.revealed, 16) | bits_of(board_here(turn), squares)
    turn.put(turn.scene, fog.but(revealed=f"{revealed:x}"))


def conceal(turn: Turn, squares: Iterable[Square]) -> None:
    """The party forgets them, as far as they are out of its sight."""
    fog, kept = turn.get(Fog, turn.scene), ~bits_of(board_here(turn), squares)
    known, revealed = (f"{int(each, 16) & kept:x}" for each in (fog.known, fog.revealed))
    turn.put(turn.scene, fog.but(known=known, revealed=revealed))


def bits_of(board: Board, squares: Iterable[Square]) -> int:
    digits = bytearray(b"0" * board.width * board.height)
    for x, y in filter(board.holds, squares):
        digits[y * board.width + x] = ord("1")
    return int(digits[::-1], 2)


def has_square(board: Board, bits: int, square: Square) -> bool:
    return board.holds(square) and bool(bits >> (square[1] * board.width + square[0]) & 1)


def has_part_of(board: Board, bits: int, space: Space) -> bool:
    (x, y, size), width = space, board.width
    return x < width and bool(bits >> (y * width + x) & _block(width, min(size, width - x), size))


@lru_cache(maxsize=256)
def _block(width: int, across: int, down: int) -> int:
    return sum(((1 << across) - 1) << row * width for row in range(down))


def among(board: Board, bits: int, squares: Iterable[Square]) -> list[Square]:
    """Those that are in a set. To ask for each by itself would copy the set each time."""
    width, on_the_map = board.width, filter(board.holds, squares)
    if bits == EVERYWHERE:
        return list(on_the_map)
    digits = f"{bits:0{width * board.height}b}"[::-1]
    return [(x, y) for x, y in on_the_map if digits[y * width + x] == "1"]


@momentary
def in_sight(turn: Turn) -> int:
    fog = turn.get(Fog, turn.scene)
    if not fog.on:
        return EVERYWHERE
    seen, around = int(fog.revealed, 16), walls(turn)
    lit = {key: bits for found in turn.registry[LIT].values() for key, bits in found(turn).items()}
    placed = layout(turn)
    for creature in placed.party:
        seen |= around.seen_from(placed.spaces[creature]) & lit.get(creature, EVERYWHERE)
    return seen


def known(turn: Turn) -> int:
    return in_sight(turn) | int(turn.get(Fog, turn.scene).known, 16)


def evident(turn: Turn, maker: str, squares: frozenset[Square]) -> frozenset[Square]:
    """The party knows where its own areas lie, and of any other only what is in sight."""
    if not turn.get(Fog, turn.scene).on or turn.get(Creature, maker).owner:
        return squares
    return frozenset(among(board_here(turn), in_sight(turn), squares))


def list_as_hiding(turn: Turn, monster: str, hiding: bool) -> None:
    listed = turn.get(Lurkers, turn.scene).ids
    if hiding != (monster in listed):
        others = [each for each in listed if each != monster and turn.get(Creature, each).id]
        turn.put(turn.scene, Lurkers(ids=tuple([*others, monster] if hiding else others)))


def is_hiding(turn: Turn, creature: str) -> bool:
    return "hidden" in stats.profile(turn, creature).tags


@momentary
def unseen(turn: Turn) -> set[str]:
    """The monsters that are hiding, or out of the party's sight."""
    return unseen_among(turn, turn.get(scenes.Scene, turn.scene).seated)


@system.plugs(UNSEEN, "fog")
@only_with(Lurkers, Fog)
def unseen_among(turn: Turn, creatures: Iterable[str]) -> set[str]:
    scene = turn.slices(turn.scene)
    lurkers, foggy = scene[Lurkers].ids, scene[Fog].on
    if not (lurkers or foggy):
        return set()
    monsters = [each for each in creatures if not turn.get(Creature, each).owner]
    found = {each for each in monsters if each in lurkers and is_hiding(turn, each)}
    if monsters and foggy and (laid := turn.get(Battlefield, turn.scene).board):
        seen = in_sight(turn)
        found.update(
            each
            for each in monsters
            if (space := space_of(turn, each)) and not has_part_of(laid, seen, space)
        )
    return {each for each in found if "located" not in stats.profile(turn, each).tags}


@system.after
@only_with(Fog)
def remember_what_is_seen(turn: Turn) -> None:
    fog = turn.get(Fog, turn.scene)
    if fog.on and turn.policy.undoable and (now := f"{known(turn):x}") != fog.known:
        turn.put(turn.scene, fog.but(known=now))
