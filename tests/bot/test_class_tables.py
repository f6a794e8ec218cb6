"""Every class, built through the commands, against 5e-bits."""

import json
from pathlib import Path

import pytest

from innkeep_content import built_in_rules
from innkeep_rules.kernel import fold
from innkeep_rules.systems.advancement import class_features

DATA = Path(__file__).parents[3] / "shared/data/5e-bits"
CATALOGUE = built_in_rules().catalogue

pytestmark = pytest.mark.skipif(not DATA.exists(), reason="../shared is absent")

MISCOPIED = {
    "druid-7": {"cantrips_known": 3},
    "druid-16": {"cantrips_known": 4},
    **{
        f"wizard-{level}": {"prepared_spells": count}
        for level, count in enumerate((18, 19, 21, 22, 23, 24, 25), start=14)
    },
}
"""What the SRD's tables say (p41, p77) where 5e-bits differs."""

POOLS = {
    "rage_count": "rage",
    "channel_divinity_charges": "channel-divinity-{}",
    "wild_shape_uses": "wild-shape",
    "second_wind_uses": "second-wind",
    "focus_points": "focus-points",
    "favored_enemies": "favored-enemy",
    "sorcery_points": "sorcery-points",
}


def theirs(name):
    return json.loads((DATA / f"5e-SRD-{name}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("key", CATALOGUE.entries["classes"])
async def test_each_class_grows_from_1_to_20_as_its_table_says(inn, key):
    rows = {row["index"]: row for row in theirs("Levels")}
    card = await inn.pick(
        inn.player, await inn.slash(inn.player, "char create", name="Ada"), key.title()
    )
    await inn.click(
        inn.player, await inn.click(inn.player, card, "Choose the rest for me"), "Finish"
    )
    for level in range(1, 21):
        if level > 1:
            await inn.slash(inn.player, "char levelup", choose_for_me=True)
        sheet = (await inn.inspect("Ada"))["sheet"]
        file = json.loads(await (await inn.slash(inn.player, "char export")).attachments[0].read())
        row = rows[f"{key}-{level}"]
        magic = row.get("spellcasting", {}) | MISCOPIED.get(row["index"], {})
        slots = {n: count for n in range(1, 10) if (count := magic.get(f"spell_slots_level_{n}"))}

        assert sheet["proficiency"] == row["prof_bonus"], level
        assert {p["slot"]: p["max"] for p in sheet["pools"] if "slot" in p} == slots, level
        assert len(file["career"]["cantrips"][key]) == magic.get("cantrips_known", 0), level
        assert len(file["career"]["prepared"][key]) == magic.get("prepared_spells", 0), level
        own, columns = {p["id"]: p["max"] for p in sheet["pools"]}, row.get("class_specific", {})
        for column in POOLS.keys() & columns:
            assert own.get(POOLS[column].format(key), 0) == columns[column], (level, column)
        if "weapon_mastery" in columns:
            assert len(file["block"]["masteries"]) == columns["weapon_mastery"], level


def test_all_232_class_features_come_at_their_levels():
    listed = [
        (
            fold(row.get("subclass", row["class"])["name"]),
            int(row["level"]["name"].split()[-1]),
            fold(row["name"]),
        )
        for row in theirs("Features")
    ]
    ours = [
        (fold(each.owner), each.level, fold(each.name.split(" (")[0]))
        for each in class_features(CATALOGUE)
    ]

    assert len(listed) == 232
    assert sorted(ours) == sorted(listed)
