"""Monsters' reaches, areas and senses against Open5e's prose, read without the importer."""

import re

from innkeep_rules.vocabulary import ops, parts_of, read_area
from tests.content.test_figures import BLOCKS, actions, creatures, pytestmark

__all__ = ["pytestmark"]

SETTLED = {"werebear": {"climb": 0}}
"""It climbs only as a bear."""

OTHERWISE = {"water-elemental.whelm"}
"""Creatures cannot share squares, so “in its space” is written as next to it."""


def test_speeds_and_senses_agree():
    differences = {}
    for key, block in BLOCKS.items():
        ours = {way: getattr(block, way) for way in ("fly", "swim", "climb", "burrow")}
        ours["walk"] = block.speed
        for sense in ("blindsight", "darkvision", "truesight"):
            ours[f"{sense}_range"] = block.senses.get(sense, 0)
        if wrong := {f: feet for f, feet in ours.items() if feet != (creatures()[key][f] or 0)}:
            differences[key] = wrong
    assert differences == SETTLED


def test_every_reach_and_range_agrees():
    theirs, ours = {}, {}
    for key, name, row in actions():
        roll = row["desc"].partition("Hit:")[0]
        if "Attack Roll:" not in roll:
            continue
        spans = re.findall(r"(?:reach|range) (\d+)(?:/(\d+))?", roll)
        theirs[key, name] = [(int(near), int(far) if far else None) for near, far in spans]
        powers = filter(None, map(BLOCKS[key].powers.get, (name, f"{name}-thrown")))
        ours[key, name] = [(power.range, power.long_range) for power in powers]
    assert len(theirs) > 400
    assert {k: (v, theirs[k]) for k, v in ours.items() if v != theirs[k]} == {}


def test_every_saves_area_and_range_agrees():
    compared, differences = 0, set()
    for key, name, row in actions():
        aim = re.match(r"\w+ Saving Throw: DC \d+, ([^.]+)", row["desc"])
        if not aim:
            continue
        power, who = BLOCKS[key].powers[name], aim[1]
        form = re.search("Cone|Line|Sphere|Cylinder|Emanation|Cube", who)
        sizes = [int(feet) for feet in re.findall(r"(\d+)-foot(?!-high)", who)]
        within = re.search(r"within (\d+) feet", who)
        shape = read_area(power.area or "")
        theirs = form and (form[0].lower().replace("cylinder", "sphere"), *[*sizes, 5][:2])
        compared += 1
        if (
            theirs != (shape and shape[:3])
            or (within and power.range != int(within[1]))
            or (form and ("selective" in power.tags) != ("enemy" in who))
        ):
            differences.add(f"{key}.{name}")
    assert compared > 150
    assert differences == OTHERWISE


def test_every_push_and_pull_agrees():
    differences = set()
    for key, name, row in actions():
        theirs = re.findall(r"\b(push|pull)\w* [^.]*?(\d+) feet straight", row["desc"])
        moves = (op for op in parts_of(BLOCKS[key].powers.get(name)) if isinstance(op, ops.Move))
        if not {*theirs} <= {(op.move, op.feet) for op in moves}:
            differences.add(f"{key}.{name}")
    assert differences == set()
