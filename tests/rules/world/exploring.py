"""A table whose characters explore. Ticks roll their own dice, so no story turns on one."""

from innkeep_rules.systems import world
from tests.table import GM, Table


def high(sides):
    return sides


class World(Table):
    def __init__(self, rules):
        super().__init__(rules, reloading=False)
        self.wall -= self.wall % 3

    def explorer(self, name, hp=50, **numbers):
        self.character(name, hp=hp, **{"scores": "18 10 10 10 10 10", "gear": "Maul"} | numbers)
        self.look(name)

    def tap(self, who, intent):
        return self.play(who, intent, high)

    def look(self, who, **options):
        self.tap(who, world.Explore(**options))
        return self.last(world.RoomShown)

    def glance(self, who):
        """The card, with no tap."""
        return next(e for e in self.tap(who, world.ShowRoom()) if isinstance(e, world.RoomShown))

    def go(self, who, *rooms):
        for room in rooms:
            self.tap(who, world.Go(room=room))
        return self.last(world.RoomShown)

    def npcs(self, who):
        return {each.glance.creature.name: each for each in self.glance(who).npcs}

    def id_of(self, who, npc):
        return self.npcs(who)[npc].glance.creature.id

    def talk(self, who, npc):
        self.tap(who, world.Talk(npc=self.id_of(who, npc)))
        return self.last(world.Said)

    def assault(self, who, npc):
        self.tap(who, world.Queue(target=self.id_of(who, npc)))

    def ticks(self, count=1):
        self.wait(3 * count)

    def until(self, kind):
        for _ in range(50):
            self.ticks()
            if self.all(kind):
                return self.last(kind)
        raise AssertionError(f"no {kind.__name__}")

    def gm(self, intent):
        return self.tap(GM, intent)

    def timers(self):
        return [row for rows in self.disk.values() for row in rows.values() if row.due is not None]
