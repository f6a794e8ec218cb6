"""Where creatures stand: on a map's squares or, with none, engaged or apart."""

from .cover import cover_between, cover_from
from .engagement import distance, engage, near_enemies, neighbours, part, withdraw
from .fog import EVERYWHERE, conceal, has_square, in_sight, known, reveal, set_fog, unseen
from .footing import Footing
from .ground import typed_square, square_named, board, board_here, is_on_the_map, obstacles, size_of, space_of, spaces, walls
from .placing import alter, free_square, is_free, lay, put
from .state import (
    APART,
    HAZARDS,
    NEAR,
    OBSTACLES,
    Battlefield,
    Fog,
    Gait,
    Moved,
    Obstacle,
    Position,
    Relaid,
    Spot,
    Stepped,
    system,
)
from .travelling import Travelling, halt

__all__ = ['cover_between', 'cover_from', 'distance', 'engage', 'near_enemies', 'neighbours', 'part', 'withdraw', 'EVERYWHERE', 'conceal', 'has_square', 'in_sight', 'known', 'reveal', 'set_fog', 'unseen', 'Footing', 'typed_square', 'square_named', 'board', 'board_here', 'is_on_the_map', 'obstacles', 'size_of', 'space_of', 'spaces', 'walls', 'alter', 'free_square', 'is_free', 'lay', 'put', 'APART', 'HAZARDS', 'NEAR', 'OBSTACLES', 'Battlefield', 'Fog', 'Gait', 'Moved', 'Obstacle', 'Position', 'Relaid', 'Spot', 'Stepped', 'system', 'Travelling', 'halt']
