"""Figures in Open5e's srd-2014 that are not those of SRD 5.1, by the key of their row."""

from typing import Any

from innkeep_rules.rulesets.d20 import ABILITIES

_RECHARGES = {
    4: "air-elemental_whirlwind blink-dog_teleport water-elemental_whelm",
    5: """clay-golem_haste dragon-turtle_steam-breath ettercap_web giant-spider_web
        gibbering-mouther_blinding-spittle gorgon_petrifying-breath nalfeshnee_horror-nimbus
        stone-golem_slow storm-giant_lightning-strike""",
    6: """ankheg_acid-spray dust-mephit_blinding-breath ghost_possession ice-devil_wall-of-ice
        ice-mephit_frost-breath steam-mephit_steam-breath vrock_spores""",
}
_AFTER_A_REST = """chain-devil_animate-chains cloaker_phantasms duergar_enlarge duergar_invisibility
    giant-octopus_ink-cloud knight_leadership octopus_ink-cloud"""
_WITH_NO_SAVES = "camel draft-horse elephant mule pony riding-horse warhorse"

_FIELDS: dict[str, dict[str, Any]] = {
    **{
        key: {"uses_type": "recharge", "uses_param": face}
        for face, keys in _RECHARGES.items()
        for key in keys.split()
    },
    **{key: {"uses_type": "recharge_after_rest"} for key in _AFTER_A_REST.split()},
    **{
        key: {f"saving_throw_{a}": None for a in ABILITIES.values()}
        for key in _WITH_NO_SAVES.split()
    },
    "chain-devil": {"challenge_rating": 8},
    "cult-fanatic": {"hit_points": 33},
    "elf-drow": {"challenge_rating": 0.25},
    "giant-elk": {"armor_class": 14},
    "gnome-deep-svirfneblin": {"challenge_rating": 0.5},
    "ice-devil": {"damage_immunities_display": "cold, fire, poison"},
    "mummy-lord": {"damage_vulnerabilities_display": "fire"},
    "wight": {
        "damage_resistances_display": "necrotic; bludgeoning, piercing, and slashing from "
        "nonmagical attacks that aren't silvered",
        "damage_immunities_display": "poison",
        "condition_immunities_display": "exhaustion, poisoned",
    },
    "zombie": {"damage_immunities_display": "poison"},
}
_WORDS = dict.fromkeys(("kraken_bite", "kraken_tentacle"), ("+7 to hit", "+17 to hit"))

_OF_A_SUBCLASS_ONLY = {
    "cleric": """arcane-eye blink confusion dimension-door disguise-self dominate-beast
        dominate-person gust-of-wind identify magic-weapon mirror-image modify-memory nondetection
        plant-growth polymorph sleet-storm speak-with-animals suggestion tree-stride""",
    "druid": """create-food-and-water divination dream gaseous-form mirror-image passwall
        spider-climb""",
    "warlock": """blink calm-emotions clairvoyance detect-thoughts dominate-beast dominate-person
        hallow plant-growth seeming sending telekinesis""",
}
_OF_THE_PALADIN = """create-food-and-water daylight detect-evil-and-good detect-magic
    detect-poison-and-disease dispel-evil-and-good find-steed geas locate-creature locate-object
    magic-circle magic-weapon purify-food-and-drink raise-dead remove-curse zone-of-truth"""
"""Open5e gives the Paladin no spells. These two leave out those that are built in."""


def corrected(key: str, fields: dict[str, Any]) -> dict[str, Any]:
    book, _, key = key.partition("_")
    if book != "srd":
        return fields
    if key in _WORDS:
        return fields | {"desc": str(fields.get("desc", "")).replace(*_WORDS[key])}
    if isinstance(listed := fields.get("classes"), list):
        wrong = [f"srd_{name}" for name, keys in _OF_A_SUBCLASS_ONLY.items() if key in keys.split()]
        missing = ["srd_paladin"] * (key in _OF_THE_PALADIN.split() and "srd_paladin" not in listed)
        return fields | {"classes": [each for each in listed if each not in wrong] + missing}
    return fields | _FIELDS.get(key, {})
