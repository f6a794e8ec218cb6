"""A scene's map as its GM sees it, and as its players do."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Self

from innkeep_rules.grid import Board, MapView, Marking, Square, Terrain, Token
from innkeep_rules.kernel import READ, Event, Intent, Socket, System, Turn, Viewer, only_with
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems import fights, positions, scenes, turns, vitals, zones

system = System(__package__, module="Maps", serves=is_dnd)

MARKINGS = Socket[str, Callable[[Turn], Iterable[tuple[Marking, Iterable[Square]]]]]()
"""What is drawn on the map, each with those of its squares that players know of."""

_IN_A_WORD = {"healthy": 1.0, "bloodied": 0.5}
_FOG = str.maketrans("012", "#-.")


class ShowMap(Intent):
    policy = READ

    at: str = ""
    """A square or a creature to look at."""
    whole: bool = False


class MapShown(Event):
    journalled = False

    view: MapView
    for_players: MapView | None
    """What takes the place of `view` for anyone but a GM."""
    full: bool = False
    """Whether it was asked for, and does not just go with something else."""
    centre: Square | None = None
    whole: bool = False

    def shown_to(self, viewer: Viewer) -> Self:
        view = self.view if viewer.gm else self.for_players or self.view
        return self.but(view=view, for_players=None)


@system.handles
def show_map(turn: Turn, intent: ShowMap) -> None:
    shown = _shown(turn, positions.board_here(turn))
    centre = positions.square_named(turn, intent.at) if intent.at else None
    turn.emit(shown.but(full=True, centre=centre, whole=intent.whole))


def show(turn: Turn, *extra: Marking) -> None:
    """Add the picture to this card, in place of any earlier one. With no map, it does nothing."""
    if board := positions.board(turn):
        events = turn.chapters[-1].events
        events[:] = [event for event in events if not isinstance(event, MapShown)]
        turn.emit(_shown(turn, board, *extra))


def _shown(turn: Turn, board: Board, *extra: Marking) -> MapShown:
    marked = [each for source in turn.registry[MARKINGS].values() for each in source(turn)]
    marked += [(marking, marking.squares) for marking in extra]
    known, lit = positions.known(turn), positions.in_sight(turn)
    tokens, markings = _tokens(turn, positions.unseen(turn)), [marking for marking, _ in marked]
    whole = _view(board, tokens, markings, known, lit)
    seeming = positions.disguise(turn)
    board, known, lit = seeming.board, seeming.over(known), seeming.over(lit)
    filtered = _view(
        board,
        [_at_a_glance(token) for token in tokens if not token.unseen],
        _as_far_as_known(board, known, marked),
        known,
        lit,
    )
    return MapShown(view=whole.but(for_gm=True), for_players=filtered)


def _view(
    board: Board, tokens: list[Token], markings: list[Marking], known: int, lit: int
) -> MapView:
    """Validation would go over every wall again."""
    fog = () if known == positions.EVERYWHERE else _fog(board.width, board.height, known, lit)
    return MapView(board=board, tokens=tuple(tokens), markings=tuple(markings), fog=fog)


@system.hears
@only_with(positions.Battlefield)
def go_with_the_turn_card(turn: Turn, _event: fights.TurnOffered) -> None:
    show(turn)


@system.after
@only_with(positions.Battlefield)
def go_with_a_move(turn: Turn) -> None:
    if positions.board(turn) and turn.policy.undoable:
        events = turn.chapters[-1].events
        moved = any(isinstance(event, positions.Moved | zones.ZoneLaid) for event in events)
        if moved and not any(isinstance(event, MapShown) for event in events):
            show(turn)


def _tokens(turn: Turn, unseen: set[str]) -> list[Token]:
    current, tokens = turn.get(turns.Round, turn.scene).current, []
    for creature in scenes.at_table(turn):
        if space := positions.space_of(turn, creature.id):
            health = vitals.health(turn, creature.id)
            tokens.append(
                Token(
                    name=creature.name,
                    space=space,
                    side="party" if creature.owner else "enemy",
                    health=min(1, (health.hp or 0) / (health.max or 1)),
                    state=health.word,
                    current=creature.id == current,
                    unseen=creature.id in unseen,
                )
            )
    return tokens


def _at_a_glance(token: Token) -> Token:
    return token if token.side == "party" else token._replace(health=_IN_A_WORD.get(token.state, 0))


def _as_far_as_known(
    board: Board, known: int, marked: Sequence[tuple[Marking, Iterable[Square]]]
) -> list[Marking]:
    def shown(squares: Iterable[Square]) -> tuple[Square, ...]:
        explored = positions.among(board, known, squares)
        return tuple((x, y) for x, y in explored if board.rows[y][x] != Terrain.SOLID)

    trimmed = (each._replace(squares=shown(squares)) for each, squares in marked)
    return [marking for marking in trimmed if marking.squares]


@lru_cache(maxsize=16)
def _fog(width: int, height: int, known: int, lit: int) -> tuple[str, ...]:
    # Read as hexadecimal, the two rows of bits add up to 0, 1 or 2 for each square.
    levels, count = int(f"{known:b}", 16) + int(f"{lit:b}", 16), width * height
    squares = f"{levels:0{count}x}"[::-1].translate(_FOG)
    return tuple(squares[start : start + width] for start in range(0, count, width))
