from typing import get_args

import pytest

from innkeep_bot.cli.reference import pages
from innkeep_bot.cli.reference.figures import Figure, figures
from innkeep_rules.systems.characters import making
from innkeep_rules.vocabulary import formulas, terms
from tests.manual import ROOT, spans

SAVED = ROOT / "docs/reference"


async def test_the_generated_pages_are_those_of_the_code():
    written = await pages()
    saved = {path.relative_to(SAVED).as_posix(): path for path in SAVED.rglob("*.md")}
    generated = {name: saved[name].read_text("utf-8") for name in written.keys() & saved.keys()}

    assert [name for name in written if written[name] != generated.get(name)] == [], "make docs"
    assert [name for name, text in written.items() if "*Not described.*" in text] == []


def test_a_limit_is_the_value_of_its_constant(monkeypatch):
    monkeypatch.setattr(making, "MOST_CHARACTERS", 1234)

    limit = Figure("characters", "Characters of one member on a server", "1,234")
    assert limit in figures("Limit on")


@pytest.mark.parametrize(
    "words",
    [
        get_args(terms.Moment),
        get_args(terms.Grant),
        terms.STATS - {*terms.SKILLS, *terms.DAMAGE_TYPES, *terms.ABILITIES.values()},
        terms.STATES - {*terms.SIZES, *get_args(terms.CreatureType)},
        formulas.NAMES - {*terms.ABILITIES, *terms.ABILITIES.values()},
    ],
    ids=["moments", "grants", "stats", "states", "names"],
)
def test_the_page_of_words_has_all_but_those_that_follow_a_pattern(words):
    patterned = {
        *(f"{each}_{test}" for each in terms.ABILITIES for test in ("save", "check")),
        *(f"{each}_damage" for each in terms.DAMAGE_TYPES),
    }

    assert set(words) - patterned - set(spans("docs/reference/words.md")) == set()
