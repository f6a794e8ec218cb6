"""/bag stash."""

from innkeep_rules.kernel import GM_COMMAND, READ, Event, Intent, Refused, Turn
from innkeep_rules.systems import inventory, ledger, scenes
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.inventory import Bag, Goods, Inventory
from innkeep_rules.systems.ledger import Party

from .state import check_at_leisure, system


class ShowStash(Intent):
    policy = READ


class UseStash(Intent):
    put: str = ""
    take: str = ""
    actor: str = ""


class NameParty(Intent):
    policy = GM_COMMAND

    name: str


class StashShown(Event):
    journalled = False

    party: str
    bag: Bag


class StashUsed(ledger.Explaining):
    creature: Creature
    put: tuple[Goods, ...]
    taken: tuple[Goods, ...]

    def why(self, holder: str) -> str:
        what = "Swapped" if self.put and self.taken else "Stashed" if self.put else "Taken out"
        return f"{what} by {self.creature.name}"


class PartyNamed(ledger.Explaining):
    name: str

    def why(self, holder: str) -> str:
        return f"Joined the stash of {self.name}"


@system.handles
def show_stash(turn: Turn, _intent: ShowStash) -> None:
    bag = inventory.bag_of(turn, ledger.stash_here(turn))
    turn.emit(StashShown(party=turn.get(Party, turn.scene).name, bag=bag))


@system.handles
def use_stash(turn: Turn, intent: UseStash) -> None:
    me, stash = scenes.own_character(turn, intent.actor, borrowed=True), ledger.stash_here(turn)
    check_at_leisure(turn, me, "the stash")
    inventory.check_able(turn, me)
    scenes.seat(turn, me.id)
    put = _move_all(turn, intent.put, me.id, stash, "in the bag")
    taken = _move_all(turn, intent.take, stash, me.id, "in the stash")
    if not (put or taken):
        raise Refused("Name what to put in or take out, as in put:2 Daggers, 5 gp.")
    turn.emit(StashUsed(creature=me, put=tuple(put), taken=tuple(taken)))


@system.handles
def name_party(turn: Turn, intent: NameParty) -> None:
    """What the channel kept for itself goes along. Another party's stash stays that party's."""
    party = Party(name=" ".join(intent.name.split()))
    if not party.name:
        raise Refused("Give the party a name.")
    old, was_named = ledger.stash_here(turn), turn.get(Party, turn.scene).name
    turn.put(turn.scene, party)
    stash = ledger.stash_here(turn)
    if not turn.get(Party, stash).name:
        turn.put(stash, party)
    if not was_named:
        kept = turn.get(Inventory, old)
        items = [Goods(key=held.key, name=held.name, count=held.count) for held in kept.items]
        for goods in [*items, Goods(copper=kept.copper)] if kept.copper else items:
            inventory.move(turn, goods, old, stash)
    turn.emit(PartyNamed(name=party.name))
    show_stash(turn, ShowStash())


def _move_all(turn: Turn, typed: str, source: str, destination: str, where: str) -> list[Goods]:
    moved = []
    for name, count in inventory.listed(typed):
        moved.append(goods := inventory.held_goods(turn, source, name, count, where))
        inventory.move(turn, goods, source, destination)
    return moved
