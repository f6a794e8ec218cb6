import json
from pathlib import Path

import pytest

from innkeep_content import over_built_in
from innkeep_content.importers.triggers import (
    document_of,
    read_traps,
    traps_in_file,
    typed_document,
)
from innkeep_rules.kernel import Refused
from innkeep_rules.systems.traps import TRIGGERS, Trap
from innkeep_rules.vocabulary import ops

SAMPLES = Path(__file__).parents[3] / "shared" / "samples" / "triggers"

ALERT = {"type": "AlertGamemaster", "args": {"message": "Clang."}}
ALWAYS = {"type": "AlwaysTrue"}
REACTIONS = [
    {"type": "ApplyDamage", "args": {"amount": 4}},
    {"type": "ApplyDamage", "args": {"amount": "2d6", "type": "fire", "save": "dex", "dc": 13}},
    ALERT,
    {"type": "MoveEntity", "args": {"square": "D4"}},
    {"type": "RevealArea", "args": {"squares": "B2:C4"}},
    {"type": "SpawnEntity", "args": {"monster": "skeleton", "count": 2, "square": "E5"}},
    {"type": "Op", "args": {"apply": "poisoned", "duration": "1 minute"}},
    {"type": "Op", "args": {"save": ["con"], "dc": "12", "fail": [{"apply": "prone"}]}},
]
EVENTS = (
    "ENTER_TILE LEAVE_TILE ENTER_ROOM LEAVE_ROOM STEP DAMAGE TURN_START TURN_END DEATH REST "
    "INTERACTION CHAIN"
)


def bell(**changes):
    return {"event_type": "REST", "label": "Bell", "condition": ALWAYS, "reaction": ALERT} | changes


def read(document):
    (trap,) = read_traps(document, "Unnamed")
    return trap


def chain(length):
    return bell(event_type="CHAIN", next_trigger=chain(length - 1) if length > 1 else None)


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="../shared is absent")
def test_the_sample_loads_as_content_and_exports_as_it_was_written():
    trap = over_built_in([SAMPLES]).catalogue[TRIGGERS]["dart-trap"]

    assert document_of(trap) == json.loads((SAMPLES / "dart-trap.json").read_text())


@pytest.mark.parametrize("event", EVENTS.split())
def test_each_event_makes_the_round_trip(event):
    assert document_of(read(bell(event_type=event))) == bell(event_type=event)


def test_every_reaction_and_setting_makes_the_round_trip_through_a_pack(tmp_path):
    check = {"type": "SkillCheck", "skill": "Sleight of Hand", "dc": 15}
    document = {
        "event_type": "INTERACTION",
        "label": "Chest",
        "once": True,
        "when": "self.bloodied",
        "condition": check,
        "on_success": True,
        "reactions": REACTIONS,
        "next_trigger": chain(9) | {"cooldown": 2, "condition": check},
        "squares": "B2",
        "hidden": False,
        "affects": "party",
    }
    (tmp_path / "chest.json").write_text(json.dumps([document, bell()]))

    loaded = over_built_in([tmp_path]).catalogue[TRIGGERS]

    assert loaded["chest-1"] == read(document)
    assert read(document_of(loaded["chest-1"])) == read(document)
    assert document_of(read(document)) | {"next_trigger": None} == document | {"next_trigger": None}


def test_a_check_lets_its_reactions_fire_on_a_failure_unless_it_says_on_success():
    check = {"type": "PerceptionCheck", "dc": 13}
    alert = ops.Alert(alert="Clang.")

    assert read(bell(condition=check)).ops == (ops.Check(check="perception", dc=13, fail=alert),)
    assert read(bell(condition=check | {"on_success": True})).test.success == (alert,)


def test_names_and_numbers_may_be_written_loosely():
    loose = {"type": "apply_damage", "args": {"amount": 4.0}}

    assert read(bell(event_type="exit tile", reaction=loose)) == read(
        bell(event_type="LEAVE_TILE", reaction=REACTIONS[0])
    )


def test_a_check_that_no_condition_can_say_is_exported_as_an_op():
    check = {"check": ["athletics", "acrobatics"], "dc": 12, "fail": {"damage": 1}}
    trap = Trap(name="Ledge", on="enter", ops=check)

    assert read(document_of(trap)) == trap


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"event_type": "SNEEZE"}, "event_type.*SNEEZE.*ENTER_TILE"),
        ({"cooldwn": 3}, "cooldwn: .*did you mean cooldown"),
        ({"cooldown": -1}, "cooldown: "),
        ({"reaction": []}, "needs a “reaction”"),
        ({"on_success": True}, "“on_success” needs a check"),
        ({"condition": {"type": "SkillCheck", "dc": 9}}, "condition: SkillCheck needs a “skill”"),
        ({"condition": {"type": "SkillCheck", "skill": "Luck", "dc": 9}}, "condition.skill: "),
        ({"reaction": {"type": "ApplyDamage", "args": {}}}, "reaction.args.amount: it is missing"),
        ({"reaction": {"type": "ApplyDamage", "args": {"amount": "2q"}}}, "reaction.args.amount: "),
        ({"reaction": {"type": "ApplyDamage", "args": {"amount": -4}}}, "cannot be negative"),
        ({"reaction": {"type": "Op", "args": {"heal": 1, "temp": 1}}}, "reaction.args.temp: "),
        ({"next_trigger": bell()}, "next_trigger.event_type: .*CHAIN"),
        ({"next_trigger": chain(10)}, "next_trigger: a chain holds at most 10"),
    ],
)
def test_a_fault_names_its_field(changes, fault):
    with pytest.raises(Refused, match=fault):
        read(bell(**changes))


@pytest.mark.parametrize("data", [b"", b"[]", b"7", b"[" * 100_000, b"\xff\xfe\x00"])
def test_a_file_that_holds_no_trigger_is_refused(data):
    with pytest.raises(Refused):
        traps_in_file("pit.json", data)


def test_typed_lines_say_what_the_json_does():
    lines = """damage 4
        Damage 2d6 Fire, Dexterity 13 half
        alert Clang.
        move to D4
        reveal B2:C4
        spawn 2 Skeleton at E5
        apply Poisoned for 1 minute
        {"save": "con", "dc": 12, "fail": {"apply": "prone"}}

        then if Animal Handling 12 success
        say It purrs."""

    trap = read(typed_document("Den", "REST", "perception DC 13", lines))

    assert document_of(trap)["reactions"] == REACTIONS
    assert trap.test.dc == "13"
    assert trap.next.ops == (
        ops.Check(check="animal-handling", dc=12, success=ops.Narrate(narrate="It purrs.")),
    )


def test_a_check_that_the_other_party_rolls_is_exported_whole():
    check = {"check": "str", "dc": 12, "roller": "target", "fail": {"damage": 1}}
    trap = read(bell(reaction={"type": "Op", "args": check}))

    assert read(document_of(trap)) == trap
