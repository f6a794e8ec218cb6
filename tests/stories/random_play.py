"""Seeded games of random intents, legal or not, for properties that must hold in every game."""

from random import Random

from innkeep_rules.grid import Board, Door, name_of
from innkeep_rules.kernel import Refused
from innkeep_rules.systems import (
    atlas,
    effects,
    fights,
    inventory,
    powers,
    rests,
    rolling,
    vitals,
    zones,
)
from innkeep_rules.systems.creatures import MONSTERS, Creature
from innkeep_rules.systems.magic import SPELLS
from innkeep_rules.systems.scenes import Scene
from innkeep_rules.systems.stats import FEATURES
from innkeep_rules.systems.suggestions import Suggest
from innkeep_rules.systems.turns import Round
from tests.table import GM

DURATIONS = [None, "10s", "2 rounds", "until end of its next turn", "until short rest"]
SIDE = 9
CHOICES = ["wolf", "prone", "push", "str"]


def seat_a_party(table, seed):
    chance, catalogue = Random(seed), table.rules.catalogue
    features = [f.name for f in catalogue[FEATURES].values() if not f.managed]
    weapons = [item.name for item in catalogue[inventory.ITEMS].values() if item.weapon]
    for name, classes in (
        ("Ada", "Wizard 9"),
        ("Bo", "Paladin 5 / Warlock 3"),
        ("Cy", "Rogue 4/Druid 5"),
    ):
        armed = ", ".join(chance.sample(weapons, 3))
        table.character(
            name,
            classes,
            hp=60,
            scores="16 14 14 16 14 16",
            spells=", ".join(chance.sample(list(catalogue.names(SPELLS)), 14)),
            features=", ".join(chance.sample(features, 6)),
            gear=f"{armed}, 20 arrows, Boots of Speed, Flame Tongue, Wand of Magic Missiles",
            masteries=armed,
        )
    if seed % 2:
        _lay_a_map(table, chance)


def _lay_a_map(table, chance):
    rows = ["".join(chance.choices(".,#o_O", [20, 3, 2, 1, 1, 1], k=SIDE)) for _ in range(SIDE)]
    board = Board(name="Ruin", rows=rows, walls=[(3, 0, 3, 4)], doors=[Door((3, 4, 3, 5))])
    table.play(GM, atlas.KeepMap(board=board))
    table.play(GM, atlas.UseMap(name="Ruin", fog=chance.random() < 0.5))


def _square(chance):
    return name_of((chance.randrange(SIDE), chance.randrange(SIDE)))


def random_move(table, chance):
    """Who acts, and what they ask for."""
    if table.waiting and chance.random() < 0.85:
        cue = table.record(powers.Prompt, table.scene).cue
        shown = table.play(GM, powers.ShowOffers(cue=cue))[0]
        choice = chance.choice([*shown.choices, None])
        picked = {"creature": choice.creature.id, "power": choice.power} if choice else {}
        return GM, powers.Answer(cue=cue, **picked)
    here = [table.record(Creature, each).name for each in table.record(Scene, table.scene).seated]
    begun = table.record(Round, table.scene).current
    actor = table.current if begun and chance.random() < 0.9 else chance.choice(here)
    target, catalogue = chance.choice(here), table.rules.catalogue
    if chance.random() < 0.5:
        names = table.play(actor, Suggest(topic="power", typed=chance.choice("abcdefghmprsw")))[
            0
        ].names
        aimed = [target, *chance.sample(here, chance.choice([0, 0, 0, 2]))]
        aimed = [_square(chance)] if chance.random() < 0.15 else aimed
        return actor, powers.Act(
            power=chance.choice([*names, ""]),
            kind="power",
            targets=aimed,
            choice=chance.choice(CHOICES),
            tags=chance.choice([[]] * 8 + [["ready"], ["nonlethal"]]),
            preview=False,
            end_turn=chance.random() < 0.3,
        )
    gear = chance.choice(["Boots", "Flame", "Wand", "Arrow"])
    handle = chance.choice([inventory.Equip, inventory.Attune, inventory.Drop, inventory.Take])
    player = chance.choice(list(table.players))
    return chance.choice([
        *[(GM, fights.NextTurn())] * 6,
        *[(player, fights.JoinFight())] * 3,
        (GM, fights.AddMonsters(monster=chance.choice(list(catalogue.names(MONSTERS))))),
        (GM, chance.choice([fights.SetAuto(), fights.LetBotPlay(), fights.EndFight()])),
        (GM, chance.choice([fights.RemoveFighter(target=target), fights.NextTurn()])),
        (GM, vitals.GiveDamage(targets=[target], amount="3d6", type="fire")),
        (GM, chance.choice([
            vitals.Fall(targets=[target], feet=40), rests.PassTime(duration="1 minute")
        ])),
        (GM, vitals.GiveHealing(targets=[player], amount="60", revive=True)),
        (GM, effects.GiveEffect(
            targets=[target],
            effect=chance.choice(["Poison", "Exhaustion", "Stunned", "Prone", "Heroic", "Hearth"]),
            duration=chance.choice(DURATIONS),
        )),
        (actor, powers.Move(to=chance.choice(["away", "stand", target]))),
        (actor, powers.Move(to=chance.choice([_square(chance), "north", "se 10"]))),
        (GM, zones.MakeAura(targets=[target], name="Heat", feet=10, damage="1d4", effect="Prone")),
        (actor, rests.Rest(kind=chance.choice(["short", "long"]), wait=True)),
        (actor, rolling.RollDice(dice="dex save", dc=15)),
        (actor, handle(item=gear)),
        (actor, inventory.Hand(item=gear, to=target)),
    ])  # fmt: skip


def seeded(seed):
    dice = Random(seed)
    return lambda sides: dice.randint(1, sides)


def attempt(table, who, intent, seed):
    """Play with seeded dice. False if it was refused."""
    try:
        table.play(who, intent, seeded(seed))
    except Refused:
        return False
    return True
