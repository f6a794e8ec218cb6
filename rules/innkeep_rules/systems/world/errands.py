"""What NPCs ask of a character, and how far it has got."""

from collections.abc import Iterator

from innkeep_rules.kernel import Record, Refused, Turn, Value
from innkeep_rules.systems import inventory
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.inventory import ITEMS, ItemsMoved

from . import earnings, repute
from .customs import account_of
from .geography import npcs_in_play
from .schema import NPCS, Errand


class Errands(Record):
    """By the NPC that asked."""

    slain: dict[str, dict[str, int]] = {}
    """For each that is open, how many of each NPC."""
    dropped: dict[str, dict[str, int]] = {}
    """For each that is open, how many of each item have dropped for it, outside the daily cap."""
    done: tuple[str, ...] = ()


class Windfalls(Record):
    """The NPCs whose errands have paid an account outside its daily cap."""

    npcs: tuple[str, ...] = ()


class Need(Value):
    name: str
    slay: bool
    have: int
    wanted: int


class Task(Value):
    giver: str
    needs: tuple[Need, ...]

    @property
    def is_met(self) -> bool:
        return all(need.have >= need.wanted for need in self.needs)


def on_offer(turn: Turn, me: str, npc: str) -> Errand | None:
    errand = turn.catalogue[NPCS][npc].errand if npc in npcs_in_play(turn.catalogue) else None
    return errand if errand and (errand.repeats or npc not in turn.get(Errands, me).done) else None


def tasks(turn: Turn, me: str) -> dict[str, Task]:
    """Those that are open, by the NPC that asked."""
    return {
        npc: Task(
            giver=turn.catalogue[NPCS][npc].name, needs=tuple(_needs(turn, me, errand, slain))
        )
        for npc, slain in turn.get(Errands, me).slain.items()
        if (errand := on_offer(turn, me, npc))
    }


def claim_a_drop(turn: Turn, me: str, item: str) -> bool:
    """Whether an open errand asks for more of it than has dropped for it. If so, it is counted."""
    errands = turn.get(Errands, me)
    for npc in errands.slain:
        errand, dropped = on_offer(turn, me, npc), errands.dropped.get(npc, {})
        if errand and dropped.get(item, 0) < errand.bring.get(item, 0):
            counted = dropped | {item: dropped.get(item, 0) + 1}
            turn.put(me, errands.but(dropped=errands.dropped | {npc: counted}))
            return True
    return False


def take_on(turn: Turn, me: str, npc: str) -> None:
    errands = turn.get(Errands, me)
    turn.put(me, errands.but(slain={npc: {}, **errands.slain}))


def count_a_kill(turn: Turn, me: str, victim: str) -> None:
    for npc, slain in turn.get(Errands, me).slain.items():
        errand, errands = on_offer(turn, me, npc), turn.get(Errands, me)
        if errand and slain.get(victim, 0) < errand.slay.get(victim, 0):
            counted = slain | {victim: slain.get(victim, 0) + 1}
            turn.put(me, errands.but(slain=errands.slain | {npc: counted}))


def complete(turn: Turn, me: Creature, npc: str, errand: Errand) -> None:
    """One that does not repeat is outside the cap, but a new character is no way to repeat it."""
    reward, giver = errand.reward, turn.catalogue[NPCS][npc].name
    xp, copper, account = reward.xp, round(100 * reward.gold), account_of(turn, me.id)
    capped = errand.repeats or npc in turn.get(Windfalls, account).npcs
    if capped and earnings.must_wait(turn, me.id, xp, copper, sum(reward.items.values())):
        raise Refused(f"{me.name} is at today's limit on earnings. {giver} can pay tomorrow.")
    errands, reason = turn.get(Errands, me.id), f"Errand for {giver}"
    slain, dropped = (
        {key: counts for key, counts in tally.items() if key != npc}
        for tally in (errands.slain, errands.dropped)
    )
    turn.put(me.id, Errands(slain=slain, dropped=dropped, done=tuple(sorted({*errands.done, npc}))))
    for goods in inventory.use_up(turn, me.id, errand.bring):
        turn.emit(ItemsMoved(how="removed", giver=me, goods=goods, reason=reason))
    for item, promised in reward.items.items():
        if count := earnings.find(turn, me.id, promised) if capped else promised:
            (goods,) = inventory.goods_of(turn, {item: count})
            inventory.grant(turn, me.id, goods)
            turn.emit(ItemsMoved(how="granted", taker=me, goods=goods, reason=reason))
    if capped:
        earnings.earn(turn, me.id, xp, copper, reason)
    else:
        earnings.pay(turn, me.id, xp, copper, reason)
        turn.put(account, Windfalls(npcs=(*turn.get(Windfalls, account).npcs, npc)))
    repute.mark(turn, me.id, -1)


def _needs(turn: Turn, me: str, errand: Errand, slain: dict[str, int]) -> Iterator[Need]:
    npcs, items = turn.catalogue[NPCS], turn.catalogue[ITEMS]
    for key, wanted in errand.slay.items():
        yield Need(name=npcs[key].name, slay=True, have=slain.get(key, 0), wanted=wanted)
    for key, wanted in errand.bring.items():
        have = inventory.count_of(turn, me, key)
        yield Need(name=items[key].name, slay=False, have=have, wanted=wanted)
