"""A world in which Mira has just come to the Acre, and may sleep as often as she likes."""

from innkeep_rules.systems import areas, farming, inventory, seasons
from tests.rules.world.exploring import World


class Farmstead(World):
    def __init__(self, rules, seed=1):
        super().__init__(rules)
        self.reloading = True
        self.set(sleep_minutes=0, seed=seed)
        self.explorer("Mira")

    def set(self, **options):
        self.gm(seasons.SetCalendar(**options))

    def give(self, item, count=1, who="Mira"):
        self.gm(inventory.GiveItem(targets=[who], item=item, count=count))

    def sleep(self, nights=1, who="Mira"):
        for _ in range(nights):
            if self.today.festival:
                self.wait(hours=1)
            self.tap(who, areas.Sleep())

    def work(self, *jobs, who="Mira", plot=""):
        for job in jobs:
            self.tap(who, farming.WorkPlot(job=job, seed="leek-seeds", page="farm", about=plot))

    @property
    def today(self):
        return self.gm(seasons.ShowCalendar())[0].today

    @property
    def clock(self):
        return "{}:{:02}".format(*divmod(self.today.minute, 60))

    @property
    def page(self):
        self.look("Mira", page="farm")
        return self.last(farming.FarmShown)

    def place(self, who="Mira"):
        room = self.look(who, page="map").name
        return room, self.last(areas.AreaShown).view.tokens[0].space.corner
