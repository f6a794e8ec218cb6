"""Small characters in the shapes of Foundry and D&D Beyond."""

import json

from innkeep_content.importers.characters import read_character
from innkeep_rules.kernel import Caller
from innkeep_rules.systems import advancement
from tests.table import Table

PLAYER = Caller(user=7)
ABILITIES = ("str", "dex", "con", "int", "wis", "cha")


def previewed(document, table=None):
    data = document if isinstance(document, bytes) else json.dumps(document).encode()
    table = table or Table(reloading=False)
    table.play(PLAYER, read_character(data))
    return table.last(advancement.ImportShown)


def imported(document, table):
    shown = previewed(document, table)
    table.play(PLAYER, advancement.AcceptImport(cue=shown.cue))
    table.players[shown.sheet.creature.name] = PLAYER
    return shown


def attacks(sheet):
    return {each.name: (each.bonus, each.damage[0][0]) for each in sheet.attacks if each.damage}


def saves(sheet):
    return [each.save for each in sheet.abilities]


def item(kind, name, *changes, **system):
    effect = {"name": name, "transfer": True, "changes": [
        {"key": f"system.{key}", "mode": mode, "value": value} for key, mode, value in changes
    ]}  # fmt: skip
    return {"_id": name, "type": kind, "name": name, "system": system, "effects": [effect]}


def foundry_class(name, die, *rolls, **system):
    hit_points = {"type": "HitPoints", "value": dict(enumerate(rolls, start=1))}
    return item("class", name, levels=len(rolls), hitDice=die, advancement=[hit_points], **system)


def foundry(*more, **attributes):
    """Fighter 3 / Artificer 2 with Str 16, Dex 14, Con 14 and Int 16, in a breastplate."""
    scores = zip(ABILITIES, (16, 14, 14, 16, 10, 8), strict=True)
    blade = {"base": {"number": 1, "denomination": 8, "types": ["slashing"]}}
    return {
        "name": "Mira",
        "type": "character",
        "ownership": {"secret-user": 3},
        "system": {
            "abilities": {
                a: {"value": n, "proficient": int(a in ("str", "con"))} for a, n in scores
            },
            "attributes": {"ac": {"calc": "default"}, "hp": {"max": None}} | attributes,
            "details": {"originalClass": "Fighter", "xp": {"value": 7000}},
            "traits": {"weaponProf": {"value": ["mar"]}, "armorProf": {"value": ["med", "hvy"]}},
            "currency": {"gp": 10, "sp": 5},
        },
        "items": [
            foundry_class(
                "Artificer",
                "d8",
                "avg",
                3,
                spellcasting={"progression": "artificer", "ability": "int"},
            ),
            foundry_class("Fighter", "d10", "max", "avg", 9),
            item(
                "equipment",
                "Breastplate",
                equipped=True,
                type={"value": "medium"},
                armor={"value": 14, "dex": 2},
            ),
            item("weapon", "Longsword", type={"value": "martialM"}, damage=blade),
            item(
                "weapon", "Moon, Cutter", type={"value": "martialM"}, damage=blade, magicalBonus=1
            ),
            item(
                "feat",
                "Spark",
                uses={"max": "@prof", "per": "sr"},
                description={"value": "<p>It glows.</p>"},
            ),
            item("spell", "Gear Storm", level=1, preparation={"prepared": True}),
            item("spell", "Cure Wounds", level=1, preparation={"prepared": True}),
            *more,
        ],
    }


def modifier(kind, sub_type, value=None, component=0, **more):
    return {"type": kind, "subType": sub_type, "value": value, "componentId": component, **more}


def beyond_class(name, level, die, features, **more):
    listed = [
        {"definition": {"id": key, "name": feature, "requiredLevel": since}}
        for key, (feature, since) in features.items()
    ]
    definition = {"name": name, "hitDice": die}
    return {"level": level, "definition": definition, "classFeatures": listed, **more}


def beyond(*feats, **fields):
    """Paladin 6 / Sorcerer 2 with Str 16, Dex 12, Con 14 and Cha 16, in plate."""
    paladin = {1: ("Proficiencies", 1), 2: ("Aura of Protection", 6), 3: ("Later", 9)}
    sorcerer = {4: ("Proficiencies", 1), 5: ("Thick Hide", 1)}
    maul = {"name": "Maul", "filterType": "Weapon", "categoryId": 2, "damageType": "Bludgeoning"}
    ring = {"name": "Ring of Protection", "canAttune": True, "grantedModifiers": [
        modifier("bonus", "armor-class", 1), modifier("bonus", "saving-throws", 1),
    ]}  # fmt: skip
    trained = ("wisdom-saving-throws", "charisma-saving-throws", "heavy-armor", "martial-weapons")
    return {
        "name": "Mira",
        "username": "secret-user",
        "campaign": {"dmUsername": "secret-user"},
        "stats": [{"id": key, "value": n} for key, n in enumerate((16, 12, 14, 8, 10, 16), 1)],
        "baseHitPoints": 48,
        "currencies": {"pp": 1},
        "classes": [
            beyond_class("Sorcerer", 2, 6, sorcerer),
            beyond_class("Paladin", 6, 10, paladin, isStartingClass=True),
        ],
        "modifiers": {
            "class": [
                *(modifier("proficiency", each, component=1) for each in trained),
                modifier("bonus", "saving-throws", component=2, statId=6),
                modifier("bonus", "armor-class", 5, component=3),
                modifier("proficiency", "constitution-saving-throws", component=4),
                modifier("bonus", "hit-points-per-level", 1, component=5),
            ],
            "feat": feats,
        },
        "inventory": [
            {"equipped": True, "definition": {"name": "Plate", "armorClass": 18, "armorTypeId": 3}},
            {"id": 9, "definition": maul | {"damage": {"diceCount": 2, "diceValue": 6}}},
            {"equipped": True, "isAttuned": True, "definition": ring},
        ],
    } | fields
