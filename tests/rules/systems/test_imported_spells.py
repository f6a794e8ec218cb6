from pathlib import Path

import pytest

from innkeep_rules.systems.advancement import LevelGained, LevelUpAtOnce
from tests.character_files import imported

CLERIC = Path(__file__).parents[4] / "shared" / "data" / "characters" / "beyond-cleric-4.json"


@pytest.mark.skipif(not CLERIC.exists(), reason="the public character files are absent")
def test_cantrips_that_are_kept_as_text_leave_no_room_for_more(table):
    name = imported(CLERIC.read_bytes(), table).sheet.creature.name

    table.play(name, LevelUpAtOnce())

    headings = dict(table.last(LevelGained).log)
    assert "Spells" in headings
    assert "Cantrips" not in headings
