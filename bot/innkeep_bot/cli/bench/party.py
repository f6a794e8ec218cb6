"""The level 5 characters of the benchmark's fights, as `/char quick` takes them."""

from typing import Any

PARTY: dict[str, dict[str, Any]] = {
    "Fighter": {
        "scores": "18 14 14 8 10 12",
        "features": "Extra Attack, Defense, Second Wind, Action Surge",
        "gear": "Chain Mail, Shield, Longsword +1, 4 Javelins, 2 Potion of Healing",
        "masteries": "Longsword, Javelin",
    },
    "Barbarian": {
        "scores": "18 14 16 8 10 8",
        "features": "Extra Attack, Rage, Unarmored Defense (Barbarian)",
        "gear": "Greatsword, 4 Handaxes, Potion of Healing",
        "masteries": "Greatsword, Handaxe",
    },
    "Rogue": {
        "scores": "10 18 14 14 10 8",
        "features": "Sneak Attack, Cunning Action, Alert",
        "gear": "Studded Leather Armor, Rapier, 2 Daggers, Shortbow, 20 Arrows",
        "masteries": "Rapier, Shortbow",
    },
    "Wizard": {
        "scores": "8 14 14 18 12 10",
        "features": "Arcane Recovery",
        "spells": "Fire Bolt, Fireball, Mage Armor, Magic Missile, Misty Step, Sleep",
        "slots": "4/3/999",
        "gear": "Quarterstaff, 2 Daggers, Potion of Healing",
    },
}
OGRES = 6
"""With the party, a fight of ten."""

EFFECTS = {"Blessing": "attack +1d4, save +1d4", "Ward": "ac +1, hp +9000, resist cold"}
"""Every creature in the fight has both."""
