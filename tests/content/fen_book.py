"""A small book of our own, in the shape of Open5e's files."""

import json

from innkeep_content import built_in
from innkeep_content.reading import read_pack

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")


def row(model, pk, **fields):
    return {"model": f"api_v2.{model}", "pk": pk, "fields": {"document": "fen"} | fields}


def spell(name, desc, **fields):
    usual = {"level": 1, "school": "evocation", "casting_time": "action", "range_text": "60 feet"}
    usual |= {"duration": "instantaneous", "classes": ["srd_wizard"]}
    return row("spell", f"fen_{name}", name=name, desc=desc, **usual | fields)


def item(name, desc, **fields):
    return row("magicitem", f"fen_{name}", name=name, desc=desc, rarity="rare", **fields)


def action(name, desc, kind="ACTION", **fields):
    fields |= {"parent": "fen_ogre", "action_type": kind}
    return row("creatureaction", f"fen_ogre_{name}_{kind}", name=name, desc=desc, **fields)


def book(edition="5e-2014", **files):
    scores = {f"ability_score_{name}": 14 for name in ABILITIES}
    ogre = {"size": "large", "type": "giant", "armor_class": 13, "hit_points": 44, "walk": 30.0}
    ogre |= {"challenge_rating": "3.000", "saving_throw_wisdom": 4, "saving_throw_strength": None}
    credit = {"author": "A. Reed", "publisher": "marsh-press", "licenses": ["cc-by-40"]}
    return {
        "Document": [row("document", "fen", name="The Fen Book", gamesystem=edition, **credit)],
        "Creature": [row("creature", "fen_ogre", name="Ogre", **ogre, **scores)],
        "CreatureAction": [
            action(
                "Oar",
                "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 9 (2d6 + 2) cold "
                "damage.",
            ),
            action("Oar", "The ogre makes one Oar attack.", "LEGENDARY_ACTION"),
        ],
        "CreatureActionAttack": [row("creatureactionattack", "fen_ogre_oar", to_hit_mod=19)],
        "CreatureTrait": [
            row(
                "creaturetrait",
                "fen_ogre_magic",
                parent="fen_ogre",
                name="Innate Spellcasting",
                desc="Its spellcasting ability is Wisdom.\n\n* At will: _fireball_, _shatter_",
            )
        ],
        "Spell": [
            spell(
                "Fireball",
                "Marsh gas flares. Each creature in a 10-foot-radius sphere centered on a point "
                "within range must make a Dexterity saving throw. A creature takes 2d4 fire damage "
                "on a failed save, or half as much damage on a successful one.",
                higher_level="The damage increases by 2d4 for each slot level above 1st.",
                damage_roll="9d9",
            )
        ],
        "MagicItem": [item("Ring of Reeds", "You gain a +2 bonus to AC while wearing this ring.")],
    } | files


def files_of(documents):
    return {f"{name}.json": json.dumps(rows).encode() for name, rows in documents.items() if rows}


def laid(files):
    base = built_in()
    return base.under(read_pack("fen", files, base.registry.domains))
