import pytest

from innkeep_rules.grid import Terrain, name_of
from innkeep_rules.systems import atlas, maps, positions, powers
from tests.table import GM, Table


class MapTable(Table):
    def lay(self, columns=20, rows=12, fog=False, **squares):
        """A blank map, with creatures on these squares."""
        self.play(GM, atlas.LayBlankMap(columns=columns, rows=rows, fog=fog))
        for square, name in squares.items():
            self.place(name, square)

    def place(self, name, square):
        self.play(GM, atlas.Place(targets=[name], square=square))

    def paint(self, squares, terrain):
        self.play(GM, atlas.Paint(squares=squares, terrain=Terrain[terrain.upper()]))

    def build_wall(self, squares, side):
        self.play(GM, atlas.EditWalls(part="wall", change="add", squares=squares, side=side))

    def move(self, who, to, dice=(), **options):
        return self.play(who, powers.Move(to=to, **options), dice)

    def square(self, name):
        return name_of(self.record(positions.Spot, self[name].creature.id).at)

    def view(self, viewer):
        return self.play(GM, maps.ShowMap())[0].shown_to(viewer).view


@pytest.fixture
def table():
    return MapTable()
