"""Pasted stat blocks, all of our own invention."""

import pytest

from innkeep_content import built_in_rules
from innkeep_content.importers.stat_blocks import Unread, read_stat_block
from innkeep_rules.kernel import Refused

HEADER = """Bog Lurker
Large Monstrosity, Unaligned
AC 13  Initiative +3 (13)
HP 45 (6d10 + 12)
Speed 20 ft., Swim 40 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 16 +3 +5 Dex 12 +1 +1 Con 14 +2 +2
Int 6 −2 −2 WIS 12 +1 +1 Cha 14 +2 +2
Skills Animal Handling +3, Stealth +5, Survival +4
Immunities Acid; Prone
Senses Passive Perception 11
CR 3 (XP 1 ,100; PB +2)
"""
BITE = "Bite. Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3) Piercing damage"
PIERCING = {"damage": "1d8 + 3", "type": "piercing"}

OLDER = """**Ash Hound**
*Medium fiend, neutral evil*
**Armor Class** 14 (natural armor)
**Hit Points** 30 (4d8 + 12)
**Speed** 40 ft.
|STR|DEX|CON|INT|WIS|CHA|
|:---:|:---:|:---:|:---:|:---:|:---:|
|15 (+2)|12 (+1)|16 (+3)|5 (-3)|10 (+0)|6 (-2)|
**Saving Throws** Con +5
**Damage Resistances** cold; bludgeoning, piercing, and slashing from nonmagical attacks
**Condition Immunities** charmed
**Challenge** 1/2 (100 XP)
### Actions
***Multiattack.*** The hound makes two attacks: one with its bite and one with its claws.
***Bite.*** Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6+2) piercing
damage. If the target is a creature, it must succeed on a DC 12 Strength saving throw or be
knocked prone.
***Claw.*** Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) fire damage.
***Cinders (Recharge 6).*** The hound exhales ash in a 15-foot cone. Each creature in that area
must make a DC 13 Dexterity saving throw, taking 7 (2d6) fire damage on a failed save, or half as
much damage on a successful one.
"""


def read(text):
    return read_stat_block(text, built_in_rules().catalogue)


def powers(*passages):
    return read("\n".join([HEADER, "Actions", *passages])).data["powers"]


def test_the_header_gives_the_numbers_and_makes_up_an_odd_bonus():
    assert read(HEADER) == (
        "bog-lurker",
        {
            "name": "Bog Lurker",
            "type": "monstrosity",
            "size": "large",
            "body": [],
            "cr": 3,
            "xp": 1100,
            "proficiency": 2,
            "ac": 13,
            "hp": 45,
            "speed": 20,
            "swim": 40,
            "initiative": 3,
            "scores": [16, 12, 14, 6, 12, 14],
            "saves": ["str"],
            "skills": ["animal-handling", "survival"],
            "expertise": ["stealth"],
            "immunities": ["acid", "prone"],
            "traits": {"listed-bonus": {"modifiers": [{"stat": "survival", "bonus": 1}]}},
        },
        [],
    )


@pytest.mark.parametrize(
    ("rider", "op"),
    [
        (" plus 2 (1d4) Ac-\nid damage.", {"damage": "1d4", "type": "acid"}),
        (
            ". If the target is a Small or smaller creature, it has the Prone condition.",
            {"apply": "prone", "when": "target_size <= 1"},
        ),
        (
            ", and the target has the Blinded condition until the end of the lurker's next turn.",
            {"apply": "blinded", "duration": "until end of your next turn"},
        ),
        (
            ", and the target has the Grappled condition (escape DC 17).",
            {"apply": "grappling-hold", "amount": 17},
        ),
    ],
)
def test_an_attack_keeps_its_rider(rider, op):
    bite = powers(BITE + rider)["bite"]
    hit = bite["ops"][0]["hit"]
    assert (hit[0], hit[-1], bite.get("note")) == (PIERCING, op, None)


def test_a_save_halves_only_its_damage():
    assert powers(
        "Mud Spray (Recharge 5–6). Dexterity Saving Throw: DC 12, each creature in a 20-\n"
        "foot Cone. Failure: 7 (1d8 + 3) Piercing damage, and the target has the Prone "
        "condition. Success: Half damage only."
    )["mud-spray"] == {
        "uses": {"recharge": 5},
        "area": "20-foot cone",
        "range": 20,
        "ops": [{"save": "dex", "dc": 12, "half": [PIERCING], "fail": [{"apply": "prone"}]}],
    }


def test_each_choice_in_a_multiattack_is_a_power():
    found = powers(
        "Multiattack. The lurker makes three Bite attacks. It can replace one attack with a "
        "Tail attack.",
        f"{BITE}.",
        f"{BITE.replace('Bite', 'Tail')}.",
    )
    assert found["multiattack"]["ops"] == [{"use": "bite", "times": 3}]
    assert found["multiattack-tail"]["ops"] == [{"use": "bite", "times": 2}, {"use": "tail"}]


def test_a_spell_list_has_its_levels_uses_and_dc_and_points_out_an_unknown_spell():
    reading = read(
        f"{HEADER}Actions\nSpellcasting. The lurker casts these, using Charisma (spell save DC "
        "13):\nAt Will: Mud Ball\n2/Day Each: Fireball (level 4 version), Bless"
    )
    assert reading.data["powers"] == {
        "fireball": {"like": "spells.fireball", "cast_at": 4, "uses": {"max": 2}},
        "bless": {"like": "spells.bless", "cast_at": 1, "uses": {"max": 2}},
    }
    assert reading.data["traits"]["spellcasting"] == {"modifiers": [{"stat": "dc", "bonus": 1}]}
    assert reading.unread == [Unread("Mud Ball", "Mud Ball")]


def test_what_is_not_understood_is_kept_and_never_half_applied():
    rider = "If the target is wet, it has the Prone condition."
    reading = read(f"{HEADER}Traits\nReek. It smells of peat.\nActions\n{BITE}. {rider}")
    bite = reading.data["powers"]["bite"]
    assert (bite["ops"][0]["hit"], bite["note"]) == ([PIERCING], rider)
    assert reading.unread == [Unread("Bite", rider), Unread("Reek", "It smells of peat.")]
    assert reading.data["note"] == "The table plays Reek."


def test_a_2014_block_in_markdown_is_read_too():
    _, data, unread = read(OLDER)
    found = data["powers"]
    assert (data["ac"], data["cr"], data["xp"], data["saves"]) == (14, 0.5, 100, ["con"])
    assert (data["resistances"], data["immunities"]) == (["cold"], ["charmed"])
    assert found["multiattack"]["ops"] == [{"use": "bite"}, {"use": "claw"}]
    assert found["bite"]["ops"][0]["hit"] == [
        {"damage": "1d6 + 2", "type": "piercing"},
        {"save": "str", "dc": 12, "fail": [{"apply": "prone"}]},
    ]
    assert found["cinders"]["ops"][0]["half"] == [{"damage": "2d6", "type": "fire"}]
    assert data["traits"]["nonmagical-attacks"]["modifiers"][0]["grant"] == "resistance"
    assert unread == []


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "begins with the creature's name"),
        ("A shopping list", "needs its Armor Class"),
        (HEADER.replace("Dex 12", "Dex"), "six scores"),
        (HEADER.replace("HP 45", "HP 0"), "hp does not work"),
        (HEADER.replace("HP 45", "HP " + "9" * 5000), "at most 9 digits"),
        (HEADER * 100, "at most 12,000 characters"),
    ],
    ids=["empty", "prose", "score", "hp", "digits", "long"],
)
def test_text_that_is_no_stat_block_is_refused_with_the_reason(text, says):
    with pytest.raises(Refused, match=says):
        read(text)


def test_the_header_gives_every_speed_but_one_that_needs_another_form():
    speeds = "Burrow 10 ft., Climb 30 ft. (bear form only), Swim"
    data = read(HEADER.replace("Swim", speeds)).data
    assert [data.get(way) for way in ("speed", "burrow", "climb", "swim")] == [20, 10, None, 40]


def test_only_the_attacks_that_a_multiattack_names_can_be_made_one_by_one():
    actions = """Actions
Multiattack. The lurker makes two Claw attacks.
Claw. Melee Attack Roll: +5, reach 5 ft. Hit: 6 (1d6 + 3) Slashing damage.
Mud (Recharge 6). Ranged Attack Roll: +5, range 20/40 ft. Hit: 6 (1d6 + 3) Acid damage.
"""
    modifiers = read(f"{HEADER}\n{actions}").data["traits"]["multiattack"]["modifiers"]
    assert modifiers == [{"stat": "attacks", "floor": 2, "when": "claw"}]


def test_the_header_gives_flight_and_senses():
    header = HEADER.replace("Swim", "Fly").replace("Senses", "Senses Blindsight 30 ft.;")
    data = read(header).data
    assert (data["speed"], data["fly"], data["senses"]) == (20, 40, {"blindsight": 30})


@pytest.mark.parametrize(
    ("who", "fields"),
    [
        (
            "each creature in a 60-foot-long, 10-foot-wide Line",
            {"area": "60-foot line, 10 feet wide", "range": 60},
        ),
        (
            "each enemy in a 10-foot-radius Sphere centered on a point within 90 feet",
            {"area": "10-foot sphere", "range": 90, "tags": ["selective"]},
        ),
        (
            "one creature Grappled by the lurker",
            {
                "range": 5,
                "requires": [
                    {"when": "target.my-grappled", "says": "The target must be Grappled by it."}
                ],
            },
        ),
    ],
)
def test_a_save_knows_whom_it_is_aimed_at(who, fields):
    text = f"Ooze. Strength Saving Throw: DC 12, {who}. Failure: 7 (1d8 + 3) Piercing damage."
    assert powers(text)["ooze"] == fields | {"ops": [{"save": "str", "dc": 12, "fail": [PIERCING]}]}


def test_a_trait_that_calls_for_a_save_nearby_is_an_aura():
    reading = read(
        f"{HEADER}Traits\nReek. Constitution Saving Throw: DC 9, any enemy that starts its turn "
        "within 15 feet of the lurker. Failure: 7 (1d8 + 3) Piercing damage."
    )
    save = {"save": "con", "dc": 9, "fail": [PIERCING]}
    assert reading.data["traits"]["reek"]["zone"] == {
        "area": "15-foot emanation",
        "affects": "enemies",
        "triggers": {"on": "turn_start", "ops": save},
    }


def older(traits="", actions=""):
    return read(OLDER.replace("### Actions", f"{traits}\nActions") + actions).data


def test_2014_spells_use_slots_or_daily_uses_and_keep_their_casting_times():
    data = older(
        "Spellcasting. The hound is a 3rd-level spellcaster. Its spellcasting ability is Wisdom "
        "(spell save DC 10).\nCantrips (at will): light\n1st level (4 slots): bless, shield\n"
        "2nd level (1 slot): aid\nInnate Spellcasting. It knows these:\n2/day each: misty step"
    )
    assert (data["slots"][:3], data["spells"]) == ([4, 1, 0], ["light", "bless", "shield", "aid"])
    step = {"like": "spells.misty-step", "cast_at": 2, "uses": {"max": 2}}
    assert data["powers"]["misty-step"] == step


def test_2014_breath_weapons_share_one_recharge():
    data = older(
        actions="Breath Weapons (Recharge 5-6). The hound uses one of the following breath "
        "weapons.\nSoot Breath. The hound exhales soot in a line that is 30 feet long and 10 feet "
        "wide. Each creature in that line must succeed on a DC 11 Strength saving throw or be "
        "pushed 15 feet away from the hound."
    )
    assert data["pools"] == {"breath-weapons": {"recharge": 5}}
    assert data["powers"]["soot-breath"] == {
        "cost": {"breath-weapons": 1},
        "area": "30-foot line, 10 feet wide",
        "range": 30,
        "ops": [{"save": "str", "dc": 11, "fail": [{"move": "push", "feet": 15}]}],
    }


def test_a_2014_weapon_in_two_hands_is_an_attack_of_its_own():
    found = older(
        actions="Poker. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) "
        "fire damage, or 7 (1d8 + 3) piercing damage if used with two hands."
    )["powers"]
    assert found["poker"]["ops"][0]["hit"] == [{"damage": "1d6 + 2", "type": "fire"}]
    assert found["poker-two-hands"]["ops"][0]["hit"] == [PIERCING]


@pytest.mark.parametrize(
    "pasted",
    [
        OLDER.replace("\n", "\r\n").replace(" ", "\xa0"),
        "".join(f"> {line}" for line in OLDER.splitlines(keepends=True)),
        OLDER.replace("15-foot", "15-\xad\u2010foot"),
        OLDER.replace("knocked prone.", "knocked prone"),
    ],
    ids=["windows", "quoted", "pdf", "no full stop"],
)
def test_the_way_that_a_block_was_copied_changes_nothing(pasted):
    assert read(pasted) == read(OLDER)
