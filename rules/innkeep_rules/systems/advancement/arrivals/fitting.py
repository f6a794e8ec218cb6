"""Dressing an adapted character, and holding the sheet that results against the file's numbers."""

from collections.abc import Iterator

from innkeep_rules.kernel import Turn, fold
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems import creatures, pools
from innkeep_rules.systems.advancement import figures
from innkeep_rules.systems.advancement.transfer import add_oddment
from innkeep_rules.systems.creatures import Build
from innkeep_rules.systems.inventory import ITEMS, Inventory, holding
from innkeep_rules.vocabulary import StatBlock

from .adapting import Adaptation


def outfit(turn: Turn, me: str, adapted: Adaptation) -> None:
    """Weapons go in the belt, where they work, as those of any new character do."""
    for key, thing in adapted.gear:
        if key is None:
            add_oddment(turn, me, thing.name, thing.count)
            continue
        holding.gain(turn, me, key, thing.count)
        item = turn.catalogue[ITEMS][key]
        held = [each for each in turn.get(Inventory, me).items if each.item == key][-1]
        worn = thing.equipped and not item.weapon and not holding.room_for(turn, me, held)
        attuned = thing.attuned and item.attunement
        if worn or attuned:
            holding.update(turn, me, held.but(equipped=worn, attuned=attuned))
    holding.pay(turn, me, -adapted.dossier.copper)


def fitted(turn: Turn, adapted: Adaptation) -> tuple[StatBlock, list[str]]:
    """The block whose sheet shows the file's numbers, and where the rules here gave others."""
    trial = turn.trial()
    me = creatures.add(trial, adapted.dossier.name, adapted.block).id
    outfit(trial, me, adapted)
    known, remarks = figures.figures(trial, me), []
    for name, wanted in _numbers(adapted):
        if name not in known or (found := known[name].read()) == wanted:
            continue
        if not figures.settle(trial, me, known[name], wanted):
            remarks.append(
                f"{name} is {wanted} by the file, but the rules here hold it at {found}."
            )
        elif name != figures.MAX_HP:
            remarks.append(f"{name} is {wanted}, as in the file. The rules here gave {found}.")
    counted = {fold(each.name): each.uses.max for each in adapted.dossier.features if each.uses}
    remarks += [
        f"Uses of {pool.name}: {counted[fold(pool.name)]} by the file, and {pool.max} here."
        for pool in pools.readings(trial, me)
        if counted.get(fold(pool.name), pool.max) != pool.max
    ]
    return trial.get(Build, me).block, remarks


def _numbers(adapted: Adaptation) -> Iterator[tuple[str, int]]:
    """Each comes after those that it depends on."""
    dossier = adapted.dossier
    yield from zip(map(str.title, ABILITIES.values()), dossier.scores, strict=True)
    yield figures.MAX_HP, dossier.max_hp
    yield "AC", dossier.ac
    yield "Speed", dossier.speed
    yield "Initiative", dossier.initiative
    for ability, bonus in dossier.save_bonuses.items():
        yield f"{ABILITIES[ability].title()} save", bonus
    for name, strike in adapted.strikes.items():
        for attack in (name, f"{name} (thrown)"):
            yield attack, strike.bonus
            yield f"{attack} damage", strike.extra
